"""A program of the time of format 2. It must keep running, changed only by the upgrade steps in CHANGELOG.md.

It uses what docs/core.md promises beyond format 1's program, and relies on no wording, no kind of line and no layout
of a save.
"""

import json
from pathlib import Path

from pycore import Match, NewerSaveError, RuleError, SaveError, Tables

HERE = Path(__file__).parent
TWO = ["green", "red"]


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


def reply(match, *answers):
    """Each answer is the id of the question that must be open, and a value."""
    for question, value in answers:
        assert match.prompt.id == question, (match.prompt.id, question)
        match.answer(value)


def with_hp(**options):
    match = Match.start(TWO, **options)
    match.do("edit_party", party="red", hp=20, max_hp=30)
    return match


def own_book():
    return Tables.from_json((HERE / "tables.json").read_text(encoding="utf-8"))


def boards_and_rulings():
    ours = {"roll_at_twenty": False, "companion_counts": False, "thrown_piece_saves": True}
    plain = Match.start(TWO).options
    assert (plain.ring, plain.lane, plain.pieces, plain.sheets) == (52, 5, "ask", "ask")
    assert holds(plain.rulings, **ours, nuke_rescue="none_waiting")
    others = {name: not reading for name, reading in ours.items()}
    for rescue in ("all_four", "any"):
        match = Match.start(TWO, ring=24, lane=12, rulings=others | {"nuke_rescue": rescue})
        assert holds(match.options.rulings, **others, nuke_rescue=rescue)
    match.do("place", party="red", piece=0, at="lane12")
    assert raises(RuleError, match.do, "place", party="red", piece=0, at=24)
    assert raises(RuleError, Match.start, TWO, ring=50)
    assert match.coming is None
    match.do("damage", amount=20)
    reply(match, ("breaker", 3))
    assert (match.coming.id, match.snapshot()["breakers"]) == (3, [])
    assert match.book != match.tables
    again = Match.start(TWO, tables=match.book).options
    assert (again.ring, again.lane, again.rulings) == (24, 12, match.options.rulings)
    own = Match.start(TWO, tables=own_book()).options
    assert (own.ring, own.lane, list(own.seats)) == (60, 6, ["green", "red", "blue", "yellow"])


def beginnings():
    match = with_hp(names={"red": "Foxes"}, ring=24, fouls=True)
    match.do("edit_party", party="red", luck=2, weight="light")
    match.do("start_breaker", possibility=3)
    match.do("start_breaker", possibility=2)
    match.answer(1)
    again = match.rematch()
    assert (again.options, again.step_count, again.snapshot()["breaker_count"]) == (match.options, 0, 0)
    assert holds(party(again, "red"), hp=30, max_hp=30, luck=2, weight="light")
    assert match.rematch(tables=own_book()).options.ring == 60
    for copy, count in ((match.without_history(), 0), (match.without_history(last=2), 2)):
        assert (copy.snapshot(), copy.prompt.id, copy.step_count) == (match.snapshot(), "spot", count)
    match.undo()
    assert match.without_history().story().earlier_breakers == 1


def parties():
    match = with_hp()
    match.do("hurt_party", party="red", amount=25)
    match.do("heal_party", party="red", amount=40)
    match.do("correct_hp", party="red", by=-2)
    assert party(match, "red")["hp"] == 28
    match.do("rename_party", party="red", name="Füchse")
    assert match.options.name_of("red") == "Füchse"
    match.do("rename_party", party="red", name=None)
    match.do("set_keeping", pieces="table", sheets="paper")
    assert (match.options.name_of("red"), match.options.pieces, match.options.sheets) == ("Red", "table", "paper")
    match.do("start_breaker", possibility=4)
    assert [button.command for button in match.lasting_buttons()] == ["use_sun_ball"]
    match.do("use_sun_ball", party="red")
    match.do("start_breaker", possibility=18)
    match.do("penalty", party="red")
    match.do("correct", breaker_count=5)
    story = match.story()
    assert (party(match, "red")["penalties"], story.penalties["red"], story.counted_by_hand) == (1, 1, 3)


def conditions_and_creatures():
    match = Match.start(TWO)
    match.do("start_breaker", possibility=3)
    match.do("set_party_condition", party="green", condition="blinded", until=3)
    match.do("set_condition", party="green", piece=1, condition="stunned", until=3)
    match.do("set_party_condition", party="green", condition="burning")
    assert party(match, "green")["conditions"] == ["blinded", "burning"]
    held = match.conditions()["green"]
    found = {each.name: (each.pieces, bool(each.until)) for each in held}
    assert found == {"blinded": (0, True), "burning": (0, False), "stunned": (1, True)}
    assert all(each.name in each.words for each in held)
    for _ in range(2):
        match.do("add_creature", kind="angel", at=3)
    match.do("move_creature", creature=1, at=5, facing="backward")
    first, second = match.snapshot()["creatures"]
    assert (first["name"] != second["name"], second["facing"]) == (True, "backward")
    turn = match.turn()
    assert (turn.party, turn.player, list(turn.conditions)) == ("green", "green", held)
    assert all((turn.effects, turn.reminders))
    match.do("remove_creature", creature=0)
    assert match.snapshot()["creatures"] == [second]
    match.do("end_breaker")
    match.do("set_party_condition", party="green", condition="burning", on=False)
    assert match.conditions()["green"] == []


def taking_back():
    match = Match.start(TWO)
    match.do("start_breaker", possibility=2)
    reply(match, ("quadrant", 2), ("spot", 3), ("pieces", "nobody"))
    done = match.snapshot()
    match.reopen()
    assert (match.prompt.id, match.prompt.previous) == ("pieces", "nobody")
    match.back()
    match.back()
    assert (match.prompt.id, match.prompt.previous, bool(match.redo_label)) == ("quadrant", 2, True)
    match.redo()
    assert (match.prompt, match.snapshot()) == (None, done)
    match.do("start_breaker", possibility=2)
    match.answer(4)
    match.undo()
    assert match.prompt is None
    match.redo()
    assert match.prompt.id == "spot"
    match.go_to(0)
    assert (match.step_count, match.undone_count, bool(match.redo_label)) == (0, 1, True)
    match.go_to(1)
    assert match.snapshot() == done


def entering():
    match = Match.start(TWO)
    assert match.would_change("set_weather", weather="fog")
    assert match.do("set_weather", weather="fog") is True
    assert not match.would_change("set_weather", weather="fog")
    assert match.do("set_weather", weather="fog") is False
    match.undo()
    match.do("set_weather", weather="rain")
    assert (match.step_count, match.snapshot()["weather"]) == (1, "rain")
    assert raises(RuleError, match.reopen)
    for amount in (2, 3):
        match.do("damage", amount=amount, by="green")
    match.revise(2, by="red")
    assert (match.story().dealt["red"], match.follows_night) == (5, False)
    match.do("end_round")
    assert match.turn() is None
    reply(match, ("calendar", {}))
    assert match.follows_night


def results_and_mending():
    match = with_hp(pieces="table", sheets="trust")
    match.do("start_breaker", possibility=2)
    assert (match.reports(), match.report_so_far().page) == ([], "ophanim")
    match.mend("edit_party", party="red", luck=1)
    reply(match, ("quadrant", 1), ("spot", 5))
    subject, (report,) = match.subject, match.reports()
    assert (subject.page, subject.is_reported, subject.lines) == ("ophanim", True, match.last_step.lines)
    assert all((subject.occasion, subject.title, report.steps, report.not_updated))
    assert all(isinstance(list(each), list) for each in (report.cards, report.holds, report.aids))
    assert match.report_so_far() is None
    match.mend("hurt_party", party="red", amount=4)
    assert (match.step_count, party(match, "red")["hp"]) == (2, 16)
    assert match.undo_label != match.last_step.label
    match.undo()
    assert holds(party(match, "red"), hp=20, luck=1)
    match.redo()
    assert party(match, "red")["hp"] == 16
    match.work_out(report.scope_to_work_out)
    assert match.prompt.id == "pieces"
    match.back()
    assert (match.prompt, party(match, "red")["hp"]) == (None, 16)
    assert raises(RuleError, match.mend, "end_turn")

    match = with_hp()
    match.do("start_breaker", possibility=1)
    reply(match, ("pieces", "by_hand"))
    match.do("start_breaker", possibility=8)
    reply(match, ("sheets", "by_hand"))
    assert match.prompt is None


def what_a_possibility_offers():
    match = Match.start(TWO)
    settings = {each.possibility.id: [setting.argument for setting in each.settings] for each in match.take_ups()}
    assert ("space" in settings[17], "chosen" in settings[20], 1 in settings) == (True, True, False)
    match.do("correct_breaker", possibility=17, space=20)
    (tornado,) = match.presence()
    assert (tornado.possibility.id, tornado.marker.space, list(tornado.creatures)) == (17, 20, [])
    assert {"tornado_strike", "tornado_flight"} <= {button.command for button in tornado.buttons}


def ranking():
    match = Match.start(TWO, ceasefire=True)
    assert match.ending is None
    match.do("correct", ceasefire=12)
    reply(match, ("winners", "rank"))
    assert match.prompt.home_count
    match.answer({"home": {"green": 2, "red": 2}})
    assert match.prompt.default == "yard"
    reply(match, ("furthest", 4), ("furthest", "lane1"))
    assert (match.snapshot()["winners"], bool(match.ending)) == (["red"], True)


def tables_as_text():
    book = Tables().with_text("forecast", "Skies (2d6)\n2–6 Sunny\n7+ Rain: wet, and slow")
    assert holds(book.row("forecast", 12), faces="7-12", result="rain", note="wet, and slow", confirmed=True)
    assert holds(book.to_data()["forecast"], dice=2, die=6)
    assert Tables().with_text("forecast", book.as_text("forecast")).rows("forecast") == book.rows("forecast")
    assert book.as_text("forecast").splitlines()[1].split("\t")[:2] == ["2-6", "sunny"]
    assert raises(RuleError, book.with_text, "forecast", "1-2 Sunny\n4-6 Rain")
    assert not book.without_notes().row("forecast", 12).get("note")
    assert book.with_icon("rain", "droplets").row("weathers", "rain")["icon"] == "droplets"
    assert Tables().with_tables(book, ["forecast", "weathers"]) == book


def renames_and_notes():
    book = own_book()
    weathers = book.to_data()["weathers"]
    weathers["rows"] = [row | {"name": "sleet"} if row["name"] == "hail" else row for row in weathers["rows"]]
    renamed = book.with_table("weathers", weathers, renames={"hail": "sleet"})
    assert renamed.row("forecast", 11)["result"] == "sleet"
    match = Match.start(TWO, tables=book)
    match.do("set_weather", weather="hail")
    match.do("edit_tables", tables=renamed.to_data(), renames={"weathers": {"hail": "sleet"}})
    match.do("set_wind", direction="southeast", strength="light")
    match.do("add_creature", kind="wolf", at=None)
    match.do("set_party_condition", party="red", condition="blinded")
    match.do("correct_breaker", possibility=11)
    notes = match.notes()
    assert (list(notes.weather), notes.wind) == (["sleet"], {"southeast": "Off the sea"})
    assert (list(notes.possibilities.values()), list(notes.creatures)) == (["See page 212"], ["wolf"])
    assert notes.conditions == {"blinded": "attacks miss on odd rolls"}


def files():
    written = json.loads((HERE / "tables.json").read_text(encoding="utf-8"))
    some = Tables.from_json(json.dumps(written | {"tables": {"saving_die": written["tables"]["saving_die"]}}))
    assert (some.row("saving_die")["die"], some.rows("forecast")) == (8, Tables().rows("forecast"))
    exported = (HERE / "exported-by-the-app.match.json").read_text(encoding="utf-8")
    assert Match.from_json(exported).snapshot()["breakers"] == [3]
    assert raises(NewerSaveError, Match.from_json, json.dumps(json.loads(exported) | {"format": 999}))
    assert issubclass(NewerSaveError, SaveError)


boards_and_rulings()
beginnings()
parties()
conditions_and_creatures()
taking_back()
entering()
results_and_mending()
what_a_possibility_offers()
ranking()
tables_as_text()
renames_and_notes()
files()
