"""A program of the time of format 3. It must keep running, changed only by the upgrade steps in CHANGELOG.md.

It uses what docs/core.md promises beyond the earlier programs, and relies on no wording, no kind of line and no layout
of a save.
"""

from pathlib import Path

from pycore import Match, RuleError, Tables

HERE = Path(__file__).parent


def is_refused(call, /, *args, **arguments):
    try:
        call(*args, **arguments)
    except RuleError:
        return True
    return False


def begun(*parties, **options):
    match = Match.start(parties or ("green", "red"), **options)
    assert match.do("edit_party", party="red", hp=20, max_hp=30) is True
    return match


def red_hp(match):
    return match.snapshot()["parties"]["red"]["hp"]


def copy_of(match):
    return Match.from_json(match.to_json())


def steps_that_change_nothing():
    match = begun()
    assert match.would_change("damage", amount=1)
    match.do("damage", amount=1)
    match.undo()
    assert match.do("correct", damage=0) is False
    assert (match.step_count, match.undone_count, bool(match.redo_label)) == (1, 1, True)
    assert is_refused(match.do, "rename_party", party="red", name="GREEN")


def amendments():
    match = begun()
    match.do("damage", amount=4, by="red", cause="Fireball")
    hit = match.last_step.number
    match.do("take_off", amount=1)
    match.do("amend", step=hit, amount=6, by="green")
    story = match.story()
    assert (match.snapshot()["damage"], story.dealt["red"], story.dealt["green"]) == (5, 0, 5)
    assert [*story.causes.values()] == [5]
    match.do("hurt_party", party="red", amount=5)
    match.do("amend", step=match.step_count, amount=0)
    assert red_hp(match) == 20


def rules_and_order():
    match = begun("green", "red", "blue")
    match.do("set_rules", ceasefire=True, fouls=True, multiplayer=True)
    match.do("set_order", parties=["blue", "green", "red"])
    assert (match.snapshot()["ceasefire"], match.snapshot()["turn"]) == (1, "blue")
    match.do("leave", party="red")
    assert match.story().rounds[0].left == ["red"]


def conditions():
    match = begun(pieces="table")
    match.do("set_party_condition", party="green", condition="soaked", pieces=2, lasts="turn")
    (held,) = match.conditions()["green"]
    assert (held.name, held.pieces, bool(held.until), held.is_unsure) == ("soaked", 2, True, False)
    match.do("end_turn")
    assert (match.conditions()["green"], match.conditions_given()) == ([], ["soaked"])
    match.do("start_breaker", possibility=1)
    (held,) = match.conditions()["red"]
    assert held.is_unsure
    match.do("rule_out", party="red", condition=held.name)
    assert match.conditions()["red"] == []


def in_place_of_positions():
    match = begun(pieces="table", sheets="trust")
    match.do("correct_breaker", possibility=20, chosen="green")
    match.do("edit_party", party="green", luck=0, attack=0, neuroticism=0, intelligence=0)
    match.do("roll_and_take_down")
    assert (match.prompt.id, match.prompt.default) == ("mode", "plain")
    match.answer("plain")
    match.answer(19)
    assert (match.prompt.id, match.prompt.parties) == ("counts", ("red",))
    match.answer({"red": 3})
    assert (red_hp(match), match.prompt.id) == (17, "who_was_hit")
    assert "red" in [target.answer for target in match.prompt.targets]
    match.answer("nobody")
    assert match.prompt is None


def a_foul():
    match = begun("green", "red", "blue", fouls=True)
    match.do("correct_breaker", possibility=16)
    match.do("penalty", party="red")
    assert (match.prompt.id, match.prompt.default) == ("victim", None)
    match.answer("blue")
    assert match.snapshot()["parties"]["red"]["penalties"] == 1


def one_way_back():
    match = begun(pieces="table", sheets="trust")
    match.do("start_breaker", possibility=2)
    match.answer(1)
    match.back()
    assert (match.answer_count, match.prompt.previous) == (0, 1)
    match.redo()
    match.answer(5)
    assert match.mend("hurt_party", party="red", amount=4) is True
    match.undo()
    assert (red_hp(match), match.step_count, match.can_reopen) == (20, 2, True)
    match = copy_of(match)
    match.redo()
    assert red_hp(match) == 16
    match.do("end_round")
    match.mend("hurt_party", party="red", amount=1)
    match.undo(keep_entries=True)
    assert (match.prompt, match.last_step.command, red_hp(match)) == (None, "hurt_party", 15)


def dice_at_once():
    match = begun(tables=Tables().with_text("forecast", "2d6\n2-5 rain\n6-9 clear\n10-12 fog"))
    match.do("start_breaker", possibility=10)
    assert match.prompt.total
    assert [key.answer for key in match.keypad().keys][1] == {"2d6": "6-9"}
    match.answer({"2d6": 11})
    assert match.snapshot()["weather"] == "fog"


def copies():
    home = begun(identity="friday")
    away = copy_of(home.without_history())
    away.writer = "phone"
    away.note_arrival()
    assert (away.identity, away.revision, away.begins_late, away.unlogged_count) == ("friday", home.revision, True, 1)
    for amount in (1, 2, 3):
        away.do("damage", amount=amount)
    assert (away.steps_since_arrival, away.steps_after(2)) == (3, 2)
    assert (away.compare(home).relation, home.compare(away).relation) == ("ahead", "behind")
    joined = away.without_history(last=1).with_log_of(home)
    assert [step.command for step in joined.log()] == ["edit_party", "elsewhere", "damage"]
    assert (joined.unlogged_count, joined.begins_late) == (2, False)
    home.do("end_turn")
    meeting = home.meet(away)
    assert (meeting.relation, meeting.shared, meeting.ours, meeting.theirs) == ("parted", 1, 1, 3)
    assert home.in_place_of(away).compare(away).relation == "ahead"
    assert home.rematch(identity="saturday").compare(home).relation == "unrelated"
    dated, undated = Match.start(["green", "red"]), Match.start(["green", "red"])
    dated.tell_by_date(1_790_000_000)
    assert dated.identity != undated.identity


def own_words():
    book = Tables.from_json((HERE / "tables.json").read_text(encoding="utf-8"))
    assert book.spelled("st. elmo's fire") == "St. Elmo's Fire"
    assert book.row("causes", "fireball")["amount"] == 4
    assert book.with_text("conditions", book.as_text("conditions")).to_data() == book.to_data()


steps_that_change_nothing()
amendments()
rules_and_order()
conditions()
in_place_of_positions()
a_foul()
one_way_back()
dice_at_once()
copies()
own_words()
