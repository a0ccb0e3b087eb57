"""A program of the time of format 1. It must keep running, changed only by the upgrade steps in CHANGELOG.md.

It relies on no wording, no kind of line and no layout of a save.
"""

import json
from fractions import Fraction
from pathlib import Path

from pycore import Match, Prompt, RuleError, SaveError, Tables

HERE = Path(__file__).parent
FOUR = ["green", "yellow", "blue", "red"]


def raises(error, call, /, *args, **arguments):
    try:
        call(*args, **arguments)
    except error as raised:
        return bool(str(raised))
    return False


def holds(found, **wanted):
    return {key: found[key] for key in wanted} == wanted


def party(match, colour):
    return match.snapshot()["parties"][colour]


def piece(match, colour, number=0):
    return party(match, colour)["pieces"][number]


def reply(match, *answers):
    """Each answer is the id of the question that must be open, and a value."""
    for question, value in answers:
        assert match.prompt.id == question, (match.prompt.id, question)
        match.answer(value)


def finish(match, *faces):
    """Roll these faces, and take the default for everything else."""
    waiting = list(faces)
    while prompt := match.prompt:
        match.answer(waiting.pop(0) if prompt.kind == "roll" else prompt.default)
    assert not waiting


def texts(match):
    return [[line.text for line in step.lines] for step in match.log()]


def starting():
    plain = Match.start(["red", "green"])
    state = plain.snapshot()
    assert holds(state, round=1, turn="red", god_token="red", over=False, winners=[], paused=False, wind=None)
    assert holds(state, weather="clear", damage=0, breaker_count=0, breakers=[], shutdown=False, ceasefire=None)
    assert holds(state, chosen=None, tornado=None, creatures=[])
    assert json.loads(json.dumps(state)) == state
    red = party(plain, "red")
    assert holds(red, marks=[], crown_used=False, left=False, controller="red", actions=1, hp=None, max_hp=None)
    assert holds(red, luck=None, neuroticism=None, intelligence=None, attack=None, partner=None, looted=[])
    assert "weight" in red
    assert holds(piece(plain, "red", 3), at="yard", facing="forward", conditions=[])
    assert (plain.step_count, plain.undo_label, plain.redo_label, plain.last_step) == (0, None, None, None)
    assert (plain.prompt, plain.log(), plain.open_lines(), plain.taken_back) == (None, [], [], [])
    assert plain.tables == Tables()

    seats = ["green", "red", "yellow", "blue"]
    rules = {"ceasefire": True, "ceasefire_start": 0, "fouls": True, "multiplayer": True}
    match = Match.start(FOUR, names={"red": "Foxes"}, seats=seats, starting_token="blue", god_token="red", **rules)
    options = match.options
    assert (list(options.parties), list(options.seats)) == (["blue", "red", "green", "yellow"], seats)
    assert (options.names, options.name_of("red"), options.god_token) == ({"red": "Foxes"}, "Foxes", "red")
    assert {name: getattr(options, name) for name in rules} == rules
    assert holds(match.snapshot(), turn="blue", god_token="red", ceasefire=0)
    assert Match.start(**options.to_data()).options == options
    assert raises(RuleError, Match.start, ["green"])
    assert raises(RuleError, Match.start, FOUR, names={"red": "x" * 21})


def markers():
    match = Match.start(FOUR, ceasefire=True)
    match.do("damage", amount=4, by="red")
    match.do("damage", amount=2, by=None, at_night=True)
    match.do("mark", party="red", action="dodge")
    match.do("mark", party="red", action="running_punch")
    match.do("mark", party="red", action="sneak")
    match.do("unmark", party="red", action="dodge")
    assert party(match, "red")["marks"] == ["running_punch", "sneak"]
    match.do("mark", party="red", action="none")
    match.do("crown", party="red")
    assert holds(party(match, "red"), marks=[], crown_used=True)
    match.do("set_wind", direction="east", strength="light")
    match.do("set_weather", weather="fog")
    assert holds(match.snapshot(), damage=6, weather="fog", wind={"direction": "east", "strength": "light"})
    match.do("set_wind", direction=None, strength=None)
    match.do("pause")
    assert (match.snapshot()["paused"], match.allows("end_turn"), match.allows("resume")) == (True, False, True)
    match.do("resume")
    match.do("end_turn")
    match.do("skip_turn")
    assert holds(match.snapshot(), turn="blue", wind=None, paused=False)
    assert (match.turn().player, list(match.status().later_turns)) == ("blue", ["red"])
    match.do("end_round")
    assert (match.snapshot()["turn"], match.prompt.kind, match.prompt.default) == (None, "calendar", {})
    wind = {"direction": "south", "strength": "heavy"}
    reply(match, ("calendar", {"weather": "rain", "wind": wind, "lap": True}))
    assert holds(match.snapshot(), round=2, damage=5, weather="rain", wind=wind, ceasefire=2, god_token="red")
    story = match.story()
    assert [(each.number, each.damage, each.breakers) for each in story.rounds] == [(1, 6, []), (2, 5, [])]
    assert story.dealt == {"green": 0, "yellow": 0, "blue": 0, "red": 4, None: 2}

    assert match.status().chance_of_ending == Fraction(1, 400)
    fixed = {"round": 7, "turn": "blue", "god_token": "yellow", "damage": 20, "breaker_count": 5, "ceasefire": 9}
    match.do("correct", **fixed, crowns={"red": False})
    assert holds(match.snapshot(), **fixed)
    assert (match.status().chance_of_ending, match.status().breaker_tonight) == (0, True)
    match.do("leave", party="red")
    assert holds(party(match, "red"), left=True, crown_used=False)
    match.do("end_match", winners=["blue"])
    assert holds(match.snapshot(), over=True, winners=["blue"], turn=None)
    match.undo()
    match.do("end_match")
    assert match.prompt.default == []
    reply(match, ("winners", ["green", "blue"]))
    match.undo()
    match.do("place", party="yellow", piece=0, at="home")
    match.do("correct", ceasefire=12)
    reply(match, ("winners", "rank"), ("pieces", {}))
    assert holds(match.snapshot(), over=True, winners=["yellow"])


def pieces_sheets_and_creatures():
    match = Match.start(["green", "red"])
    for at in ("lane1", "lane5", "home", "yard", 0, 51):
        match.do("place", party="red", piece=0, at=at)
        assert piece(match, "red")["at"] == at
    match.do("place", party="red", piece=0, at=7, facing="backward")
    match.do("set_condition", party="red", piece=0, condition="stunned")
    assert holds(piece(match, "red"), at=7, facing="backward", conditions=["stunned"])
    match.do("set_condition", party="red", piece=0, condition="stunned", on=False)
    assert piece(match, "red")["conditions"] == []
    sheet = {"hp": 9, "max_hp": 30, "luck": 1, "neuroticism": -2, "intelligence": 0, "attack": 2}
    sheet |= {"weight": "heavy", "partner": 7, "looted": ["axe", "net"]}
    match.do("edit_party", party="red", **sheet)
    before = match.to_json()
    assert raises(RuleError, match.do, "edit_party", party="red", hp=31, max_hp=30)
    assert raises(RuleError, match.do, "no_such_command")
    assert raises(RuleError, match.answer, 1)
    assert match.to_json() == before
    assert holds(party(match, "red"), **sheet)
    match.do("add_creature", kind="wolf", at=None, hp=5, owner="red", weight="light")
    match.do("add_creature", kind="rat", at=3, hp=1)
    match.do("set_creature_hp", creature=0, hp=9)
    match.do("hurt_creature", creature=0, amount=2)
    match.do("move_creature", creature=0, at=12)
    match.do("set_weight", creature=0, weight="heavy")
    match.do("set_condition", creature=0, condition="airborne")
    match.do("remove_creature", creature=1)
    (wolf,) = match.snapshot()["creatures"]
    assert holds(wolf, kind="wolf", at=12, hp=7, conditions=["airborne"])


def breakers():
    match = Match.start(FOUR)
    match.do("start_breaker")
    reply(match, ("breaker", 3))
    assert holds(match.snapshot(), breakers=[3], shutdown=True, breaker_count=1, damage=1)
    (flare,) = match.status().in_force
    assert (flare.possibility.id, flare.possibility.name, flare.nights) == (3, "Solar Flare", 2)
    assert all((flare.effects, flare.ends, match.turn().effects))
    assert [each.id for each in match.story().rounds[0].breakers] == [3]
    match.do("correct_breaker", possibility=3, nights=1)
    assert match.status().in_force[0].nights == 1
    match.do("end_breaker", possibility=3)
    match.do("correct_breaker", possibility=16, direction="counter-clockwise")
    assert party(match, "green")["controller"] == "yellow"
    match.do("penalty", party="red")
    match.do("end_breaker")
    assert holds(match.snapshot(), breakers=[], breaker_count=1)

    match.do("start_breaker", possibility=1)
    assert (match.prompt.party, match.prompt.default, len(match.prompt.spaces)) == (None, {}, 52)
    assert list(match.prompt.parties) == FOUR
    reply(match, ("pieces", {"red": [{"at": 4, "facing": "backward"}, *[{"at": "home"}] * 3], "creatures": []}))
    assert (match.prompt.default, [value for value, _ in match.prompt.choices]) == (None, [0, None])
    reply(match, ("rescue", 0))
    assert piece(match, "red")["at"] == "yard"
    match.do("start_breaker", possibility=8)
    assert (list(match.prompt.fields["red"]), match.prompt.default) == (["partner"], {})
    reply(match, ("sheets", {"red": {"partner": 3}}))
    assert [party(match, colour)["partner"] for colour in FOUR] == [12, 12, 12, 3]
    match.do("start_breaker", possibility=14)
    reply(match, ("sheets", None))
    assert party(match, "red")["partner"] == 3


def tornado():
    match = Match.start(["green", "red"])
    match.do("correct_breaker", possibility=17, space=20)
    assert match.snapshot()["tornado"] == 20
    match.do("edit_party", party="red", hp=20, max_hp=20)
    match.do("set_weight", party="red", piece=0, weight="light")
    match.do("tornado_strike", party="red", piece=0)
    finish(match, 8)
    assert (party(match, "red")["hp"], piece(match, "red")["at"]) == (12, 17)
    match.do("tornado_strike", party="red", piece=None)
    finish(match, 2)
    assert party(match, "red")["hp"] == 10
    match.do("tornado_flight", party="red", piece=0, spaces=4)
    reply(match, ("sheets", None), ("flight", 4))
    assert match.prompt.default is True
    reply(match, ("goal", True), ("pieces", {}))
    assert piece(match, "red")["at"] == 19


def breaker_true():
    match = Match.start(["green", "red"])
    match.do("start_breaker", possibility=20)
    reply(match, ("meteorite", 1), ("breaker", 6), ("pieces", {}))
    assert match.prompt.default is False
    reply(match, ("enter", False))
    assert holds(match.snapshot(), breakers=[20, 6], chosen="green")
    match.do("enter_piece")
    match.do("enter_piece", piece=2)
    assert [each["at"] for each in party(match, "green")["pieces"]] == [0, "yard", 0, "yard"]
    for arguments in ({}, {"piece": 0}):
        match.do("set_condition", party="green", piece=0, condition="unconscious")
        match.do("get_up", **arguments)
        assert piece(match, "green")["conditions"] == []
    for mode, chance in (("plain", (3, 20)), ("advantage", (111, 400)), ("disadvantage", (9, 400))):
        match.do("roll_extra_action", mode=mode)
        reply(match, ("sheets", {}))
        assert match.prompt.chance == Fraction(*chance)
        match.undo()
    match.do("roll_extra_action")
    finish(match, 18)
    assert (party(match, "green")["actions"], match.allows("roll_extra_action")) == (3, False)
    match.do("edit_party", party="red", hp=20)
    match.do("place", party="red", piece=0, at=5)
    match.do("take_down")
    reply(match, ("pieces", {}))
    assert match.prompt.default == 0
    reply(match, ("take_down_piece", 2))
    assert match.prompt.default is True
    reply(match, ("hit", True))
    finish(match, 5, 4, 2)
    assert (piece(match, "green", 2)["at"], party(match, "red")["hp"]) == (4, 13)
    match.undo()
    match.do("take_down", piece=None)
    assert (match.prompt, match.allows("take_down")) == (None, False)
    match.do("correct_breaker", possibility=20, chosen="red")
    assert match.snapshot()["chosen"] == "red"
    match.do("start_breaker", possibility=20)
    reply(match, ("meteorite", 4), ("breaker", 1), ("pieces", {}))
    assert match.prompt.default is False
    reply(match, ("get_up", True))
    assert piece(match, "red")["conditions"] == []


def prompts_history_and_the_log():
    match = Match.start(["green", "red"])
    match.do("damage", amount=3, by="green")
    match.revise(by="red")
    assert (match.step_count, match.story().dealt["red"]) == (1, 3)
    assert (match.state.damage, match.state.round, match.state.turn, match.state.over) == (3, 1, "green", False)
    match.do("start_breaker", possibility=2)
    prompt = match.prompt
    assert isinstance(prompt, Prompt)
    assert (prompt.id, prompt.kind, prompt.party, prompt.sides) == ("quadrant", "roll", "green", 4)
    assert (prompt.rule, prompt.table, prompt.chance, prompt.note, prompt.subject) == (
        "ophanim",
        "quadrant",
        None,
        "",
        "",
    )
    assert prompt.text == "".join(part.text for part in prompt.parts) != ""
    assert {part.style for part in prompt.parts} == {"", "bold", "green"}
    prompt.check(4)
    assert raises(RuleError, prompt.check, 5)
    assert raises(RuleError, match.answer, 5)
    assert raises(RuleError, match.do, "end_turn")
    assert (match.allows("end_turn"), match.allows("confirm_table")) == (False, True)
    assert (bool(match.prompt), match.answer_count) == (True, 0)
    match.answer(2, by_app=True)
    assert (match.answer_count, len(match.prompt.spaces)) == (1, 12)
    assert match.prompt.signature != prompt.signature
    assert [(die.sides, die.face, die.by_app) for die in match.open_dice()] == [(4, 2, True)]
    assert any("Ophanim" in line.text for line in match.open_lines())
    match.back()
    assert match.prompt.signature == prompt.signature
    (taken,) = match.taken_back
    assert (taken.after_step, taken.round, taken.label, taken.dice) == (1, 1, match.undo_label, [[4, 2]])
    finish(match, 2, 3)
    first, step = match.log()
    assert (first.number, first.command, first.arguments) == (1, "damage", {"amount": 3, "by": "red"})
    assert (step.number, step.round, step.label) == (2, 1, match.undo_label)
    assert match.log(last=1) == [match.last_step] == [step]
    (line,) = (line for line in step.lines if line.dice)
    assert [tuple(die) for die in line.dice] == [(4, 2, False), (12, 3, False)]
    assert (line.ruling, tuple(line.spaces), tuple(line.moves), line.tone) == ("spot-roll", (16,), (), "")
    assert line.text == "".join(part.text for part in line.parts)
    (source,) = line.sources
    assert (source.table, source.row, source.says, source.standing) == ("quadrant", 2, "yellow", "stand-in")
    after = match.snapshot()
    match.undo()
    assert (match.step_count, match.redo_label, match.snapshot()["creatures"]) == (1, step.label, [])
    match.redo()
    assert (match.snapshot(), match.prompt) == (after, None)
    assert raises(RuleError, match.redo)
    assert raises(RuleError, match.back)


def correcting_tables():
    match = Match.start(["green", "red"])
    match.do("start_breaker", possibility=10)
    match.do("confirm_table", table="tornado_chart", row="light")
    match.answer(5)
    assert match.snapshot()["weather"] == "snow"
    match.do("correct_table", table="forecast", row=5, result="hail")
    assert (match.snapshot()["weather"], match.step_count) == ("hail", 1)
    assert Tables.from_json(match.tables.to_json()).row("forecast", 5) == {
        "faces": "5",
        "result": "hail",
        "confirmed": True,
    }
    own = match.tables
    match.do("edit_tables", tables=None)
    assert match.tables == Tables() != own
    match.do("edit_tables", tables=own.to_data())
    assert match.tables == own == Match.start(FOUR, tables=own).tables


def tables():
    plain, data = Tables(), Tables().to_data()
    data["forecast"] = {"die": 8, "rows": [{"faces": "1-5", "result": "Rain"}, {"faces": "6-8", "result": "fog"}]}
    own = Tables(data)
    assert len({plain, Tables(), own, Tables(json.loads(own.text))}) == 2
    assert Tables.from_json(own.to_json()) == Tables.from_file_data(json.loads(own.to_json())) == own
    assert (own.die("forecast"), own.position("forecast", 7), own.position("forecast", 9)) == (8, 1, None)
    assert [row["result"] for row in own.rows("forecast")] == ["rain", "fog"]
    assert own.names("strengths") == ["light", "moderate", "heavy"]
    assert (own.weight(), own.weight(None, "huge", "light")) == ("medium", "light")
    assert (own.has_stand_ins("forecast"), own.has_stand_ins("forecast", "epidemic")) == (False, True)
    rain, snow = plain.source("forecast", 3), plain.source("forecast", 5)
    assert (own.source("forecast", 3).says == rain.says, own.source("forecast", 5).says == snow.says) == (True, False)
    assert (own.source("forecast", 3).standing, snow.standing) == ("own", "stand-in")
    assert plain.source("breaker", 20).standing == "book"
    assert (plain.possibility_on(17).name, plain.face_of(plain.possibility_on(17))) == ("Tornado", 17)
    shown = own.shown()["forecast"]
    assert (shown["die"], len(shown["headings"]), bool(shown["title"])) == (8, 2, True)
    assert holds(shown["rows"][0], cells=["1-5", "rain"], standing="own")

    class Column:
        key, kind = "result", "colour"

    assert own.choices(Column) == FOUR
    assert raises(RuleError, own.row, "forecast", 9)
    assert raises(RuleError, Tables, {})
    assert raises(SaveError, Tables.from_json, Match.start(FOUR).to_json())


def opens_from_parts(whole, head, tables, steps, options):
    """`whole` has a question open, and no undone step."""
    for match in (Match.from_parts(head, tables, steps), Match.salvage(head, tables, steps)):
        assert (match.snapshot(), texts(match), match.tables) == (whole.snapshot(), texts(whole), whole.tables)
        assert (match.prompt.text, match.taken_back) == (whole.prompt.text, whole.taken_back)
    bare = Match.salvage(head, None, ["{"])
    assert (bare.snapshot(), bare.step_count) == (whole.snapshot(), 0)
    assert texts(Match.from_steps(options, None, [*steps[:2], "{", *steps[2:]])) == texts(whole)[:2]
    rebuilt = Match.from_steps(options, tables, steps)
    whole.undo()
    assert (rebuilt.snapshot(), texts(rebuilt)) == (whole.snapshot(), texts(whole))


def saving():
    match = Match.start(["green", "red"], names={"red": "Füchse"})
    for amount in (5, 7, 8):
        match.do("damage", amount=amount, by="red")
    match.do("end_round")
    match.answer({"weather": "rain"})
    text, parts = match.to_json(), match.parts()
    assert Match.from_json(text).to_json() == Match.from_data(json.loads(text)).to_json() == text
    assert Match.from_parts(*parts).to_json() == text
    opens_from_parts(Match.from_json(text), parts.head, parts.tables, list(parts.steps), match.options.to_data())
    for broken in ("", "[]", text[:-40], Tables().to_json()):
        assert raises(SaveError, Match.from_json, broken)
    assert raises(SaveError, Match.from_data, {})
    assert raises(SaveError, Match.from_parts, "{}", parts.tables, [])


def what_was_stored_by_the_release():
    text = (HERE / "in-the-middle-of-a-night.match.json").read_text(encoding="utf-8")
    assert Match.from_data(json.loads(text)).snapshot() == Match.from_json(text).snapshot()
    opens_from_parts(Match.from_json(text), **json.loads((HERE / "parts.json").read_text(encoding="utf-8")))


starting()
markers()
pieces_sheets_and_creatures()
breakers()
tornado()
breaker_true()
prompts_history_and_the_log()
correcting_tables()
tables()
saving()
what_was_stored_by_the_release()
