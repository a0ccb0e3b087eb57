"""Set-up, rounds, the night, and the eight sections."""

import pytest
from table import breaker, do, each, night, pieces, place

from pycore import Match, RuleError
from tests.core.playing import FOUR, asked, on_the_turn, said

OPHANIM = {"name": "Ophanim", "kind": "ophanim", "at": None, "hp": 30, "conditions": [], "facing": "forward"}


@pytest.fixture
def match():
    return Match.start(["green", "red"])


@pytest.mark.parametrize(
    ("parties", "options", "words"),
    [
        (["green"], {}, "two to four"),
        (["green", "green"], {}, "twice"),
        (["green", "purple"], {}, "purple"),
        ("green", {}, "list"),
        (FOUR, {"seats": ["green", "red"]}, "at least 4"),
        (["green", "red"], {"god_token": "blue"}, "god token"),
        (FOUR, {"names": {"green": "x" * 21}}, "20 characters"),
        (FOUR, {"ceasefire": 1}, "yes or no"),
        (FOUR, {"colour": "red"}, "colour"),
        (FOUR, {"tables": {}}, "tables"),
    ],
)
def test_a_bad_set_up_is_refused(parties, options, words):
    with pytest.raises(RuleError, match=words):
        Match.start(parties, **options)


def test_the_first_snapshot(match):
    state = match.snapshot()
    assert (state["round"], state["turn"], state["god_token"]) == (1, "green", "green")
    assert (state["wind"], state["weather"], state["ceasefire"], state["damage"]) == (None, "clear", None, 0)
    assert state["parties"]["red"]["pieces"] == [{"at": "yard", "facing": "forward", "conditions": []}] * 4


def test_turns_follow_the_turn_order_and_the_token_follows_the_seats():
    match = Match.start(["blue", "green", "red"], god_token="green")
    assert [do(match, "end_turn")["turn"] for _ in range(3)] == ["green", "red", "blue"]
    assert [match.snapshot()["god_token"], night(match)["god_token"], night(match)["god_token"]] == [
        *("red", "blue", "green")
    ]


def test_other_seats_move_the_starts_and_the_token():
    match = Match.start(FOUR, seats=["green", "red", "yellow", "blue"])
    state = breaker(match, "d20:2 d4:4 d12:1")
    assert (state["creatures"][0]["at"], state["god_token"]) == (14, "blue")


def test_the_starting_token_may_be_given_to_another():
    assert list(Match.start(FOUR, starting_token="blue").snapshot()["parties"]) == ["blue", "red", "green", "yellow"]


def test_the_night_is_nobodys_turn_and_keeps_its_order(match):
    breaker(match, "d20:5")
    do(match, "damage", amount=4)
    match.do("end_round")
    assert match.snapshot()["turn"] is None
    assert [line.kind for line in match.open_lines()] == ["round_ended", "nightfall", "ends", "mends", "token_passes"]
    assert (match.prompt.id, match.prompt.party) == ("calendar", "green")
    assert "ammunition" in match.prompt.note


def test_the_calendar_sets_weather_and_wind_and_a_breaker_replaces_them(match):
    wind = {"direction": "east", "strength": "light"}
    state = night(match, say={"calendar": [{"weather": "rain", "wind": wind}]})
    assert (state["weather"], state["wind"]) == ("rain", wind)
    assert breaker(match, "d20:10 d6:6", {"calendar": [{"weather": "snow", "wind": None}]})["weather"] == "fog"
    assert (night(match)["weather"], match.snapshot()["wind"]) == ("snow", None)


@pytest.mark.parametrize(
    "answer", [None, [], {"weather": "lava"}, {"lap": 1}, {"wind": {"direction": "east"}}, {"x": 1}]
)
def test_a_bad_calendar_is_refused(match, answer):
    match.do("end_round")
    before = match.to_json()
    with pytest.raises(RuleError):
        match.answer(answer)
    assert match.to_json() == before


def test_no_damage_stays_none(match):
    assert night(match)["damage"] == 0


def test_the_log_says_who_dealt_damage_and_what_was_lost():
    match = Match.start(["green", "red"], names={"red": "The **Foxes** {x}"})
    do(match, "damage", amount=25, by="red")
    assert said(match).startswith("The **Foxes** {x} deals 25 damage to the Annustar, now at 20. It stops at 20, so 5")
    match.revise(by=None)
    assert "Green moves the marker" in said(match)
    assert (match.step_count, match.status().breaker_tonight) == (1, True)


def test_damage_dealt_at_night_waits_for_the_next(match):
    night(match)
    assert do(match, "damage", amount=20, at_night=True)["breaker_count"] == 0
    assert "next night" in said(match)
    assert night(match, "d20:13")["breaker_count"] == 1


def test_marks_clear_at_their_own_times():
    match = Match.start(FOUR)
    for action in ("sneak", "running_punch", "dodge", "dodge"):
        do(match, "mark", party="blue", action=action)
    assert each(match.snapshot(), "marks")[2] == ["dodge", "running_punch", "sneak"]
    assert each(do(match, "end_turn"), "marks")[2] == ["dodge", "sneak"]
    assert each(do(match, "skip_turn"), "marks")[2] == []


def test_marks_can_be_cleared_singly_or_all(match):
    for action in ("dodge", "sneak"):
        do(match, "mark", party="red", action=action)
    assert each(do(match, "unmark", party="red", action="dodge"), "marks")[1] == ["sneak"]
    assert each(do(match, "mark", party="red", action="none"), "marks")[1] == []


def test_ending_the_round_is_one_step_that_passes_every_turn():
    match = Match.start(FOUR)
    do(match, "mark", party="red", action="dodge")
    state = do(match, "end_round")
    assert (state["round"], state["turn"], each(state, "marks")[3], match.step_count) == (2, "green", [], 2)


def test_wind_is_whole_or_none(match):
    assert do(match, "set_wind", direction="west", strength="heavy")["wind"]["direction"] == "west"
    with pytest.raises(RuleError, match="strength"):
        match.do("set_wind", direction="west", strength=None)
    assert do(match, "set_wind", direction=None, strength=None)["wind"] is None


def test_the_ceasefire_comes_before_a_breaker_and_the_players_name_the_winners():
    match = Match.start(FOUR, ceasefire=True, ceasefire_start=0)
    assert match.snapshot()["ceasefire"] == 0
    do(match, "correct", ceasefire=11)
    state = breaker(match, "", {"calendar": [{"lap": True}], "winners": [["red", "green"]]})
    assert (state["over"], state["winners"], state["breaker_count"]) == (True, ["green", "red"], 0)
    with pytest.raises(RuleError, match="over"):
        match.do("damage", amount=1)


def test_a_ceasefire_offers_the_ranking():
    match = Match.start(["green", "red"], ceasefire=True)
    place(match, red=["home"])
    assert do(match, "correct", say={"winners": ["rank"], "pieces": [{}]}, ceasefire=12)["winners"] == ["red"]


def test_a_party_that_leaves_takes_no_turn_holds_no_token_and_has_no_pieces():
    match = Match.start(FOUR)
    place(match, green=[5, "home"])
    state = do(match, "leave", party="green")
    assert (state["turn"], state["god_token"], pieces(state, "green", "at")) == ("yellow", "red", ["yard"] * 4)
    assert [do(match, "end_round")["god_token"] for _ in range(3)] == ["blue", "yellow", "red"]
    assert match.snapshot()["turn"] == "yellow"
    with pytest.raises(RuleError, match="left"):
        match.do("crown", party="green")


def test_night_falls_when_the_last_party_leaves_on_its_turn():
    match = Match.start(FOUR)
    do(match, "correct", turn="red")
    assert do(match, "leave", party="red")["round"] == 2


def test_the_last_party_left_brings_the_end(match):
    state = do(match, "leave", say={"winners": [["green"]]}, party="red")
    assert (state["over"], state["winners"]) == (True, ["green"])


def test_the_players_may_end_the_match(match):
    with pytest.raises(RuleError):
        match.do("end_match", winners=["blue"])
    assert do(match, "end_match", winners=["red"])["winners"] == ["red"]


def test_a_table_can_join_in_the_middle_of_a_match():
    match = Match.start(FOUR, ceasefire=True)
    markers = {"round": 14, "turn": "blue", "god_token": "red", "damage": 16, "breaker_count": 7, "ceasefire": 4}
    do(match, "correct", crowns={"blue": True}, **markers)
    state = do(match, "correct_breaker", possibility=3, nights=1)
    assert {key: state[key] for key in markers} == markers
    assert (each(state, "crown_used"), state["shutdown"]) == ([False, False, True, False], True)
    assert night(match)["breakers"] == []


@pytest.mark.parametrize(
    ("arguments", "key", "value"),
    [
        ({"possibility": 17, "space": 9}, "tornado", 9),
        ({"possibility": 20, "chosen": "red"}, "chosen", "red"),
        ({"possibility": 2}, "creatures", [OPHANIM]),
    ],
)
def test_a_running_breaker_can_be_taken_up(match, arguments, key, value):
    state = do(match, "correct_breaker", **arguments)
    assert (state[key], state["breaker_count"], state["damage"]) == (value, 0, 0)


def test_prompts_about_markers_address_the_sargent():
    match = Match.start(["green", "red"], multiplayer=True)
    do(match, "damage", amount=20)
    calendar, d20, forecast = asked(match, "end_round", [{}, 10])
    assert all(prompt.text.startswith("Red's Special Tasks Sargent, ") for prompt in (calendar, d20, forecast))


def test_the_status_says_what_bears_on_the_turn():
    match = Match.start(FOUR)
    breaker(match, "d20:20 d4:1 d20:6")
    status = match.status()
    assert on_the_turn(match) == ("two actions", "the d20, then the Take-Down", "movement doubled")
    assert [each.ends for each in status.in_force] == ["Ends at nightfall, 4 turns from now"] * 2
    assert str(status.chance_of_ending) == "1/400"
    do(match, "correct", breaker_count=5)
    assert match.status().chance_of_ending == 0


def test_the_story_counts_damage_by_round_and_by_party(match):
    do(match, "damage", amount=6, by="red")
    night(match)
    do(match, "damage", amount=30, by="green")
    night(match, "d20:7")
    do(match, "damage", amount=2)
    story = match.story()
    rounds = [(each.number, each.damage, [one.name for one in each.breakers]) for each in story.rounds]
    assert rounds == [(1, 6, []), (2, 20, ["Y7K"]), (3, 3, [])]
    assert story.dealt == {"green": 15, "red": 6, None: 2}
