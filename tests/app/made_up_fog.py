"""A made-up possibility, whole, in one file. test_one_definition.py runs it in a process of its own."""

import json
import re

import pytest

from annustar.app.storage import MemoryStorage
from pycore import RULINGS, Match, RuleError, SaveError, Tables, checks
from pycore.book.catalogue import Duration, Possibility
from pycore.book.rulings import add_ruling
from pycore.engine.breaker import Breaker, Kept
from pycore.engine.commands import command
from pycore.engine.controls import Button, Choice, Form, Marker, Setting
from pycore.text.phrases import Phrase, add_phrases
from pycore.text.titles import Topic
from tests.app.driver import Driver
from tests.app.test_taps import Controls

FOG = 99


class Fog(Breaker):
    possibility = Possibility(FOG, "Pea Soup", "pea-soup", Duration("Three rounds", nights=3), "A fog rolls in.")
    topics = (Topic("fanning", "Fanning the fog", "pea-soup"),)
    beside_weather = "And a fog."
    take_up_arguments = ("depth",)

    depth = Kept("depth", 1, lambda value, _: checks.number(value, "The fog's depth", 0, 9))

    def start(self, game):
        question = "{player}, roll **{dice}** for the fog's depth."
        self.depth = yield from game.roll_for("fog", game.state.god_token, 4, question)
        game.tell("fog_falls", depth=self.depth)

    def at_nightfall(self, game):
        self.depth += 1

    def at_end(self, game):
        game.tell("fog_lifts")

    def take_up(self, game, given):
        self.depth = checks.number(given.get("depth"), "The fog's depth", 0, 6)

    @classmethod
    def settings(cls, state):
        return (Setting("depth", "Its depth", ((1, "Thin"), (6, "Thick"))),)

    def effects(self, state):
        return (f"Fog {self.depth} deep",)

    def turn_notes(self, state):
        return ["mind the fog"]

    def buttons(self, state):
        fanners = tuple(Choice(colour.capitalize(), {"party": colour}, colour) for colour in state.playing_colours)
        yield Button("Fan it", "fan_fog", form=Form("Who fans the fog?", fanners))

    def marker(self):
        return Marker("Fog", "pea-soup", self.depth)


def has_depth(state):
    if not Fog.in_effect(state).depth:
        raise RuleError("The fog is gone.")


@command("fan_fog", "fanning", has_depth)
def called_anything_at_all(game, *, party):
    fog = Fog.in_effect(game.state)
    fog.depth -= 1
    game.turn_to("fanning", is_reported=True)
    game.tell("fog_fanned", party=game.party(party).colour, spot=fog.depth)


add_phrases(
    fog_falls=Phrase("The fog is **{depth:#space}** deep.", "depth:n", "fog-depth"),
    fog_fanned=Phrase("{party} fans the fog back to {spot}.", "party spot"),
    fog_lifts=Phrase("The fog lifts."),
)
add_ruling("fog-depth", "pea-soup", "The depth is counted in spaces.", "It is made up.")


def foggy(depth):
    match = Match.start(["green", "red"])
    match.do("start_breaker", possibility=FOG)
    assert match.prompt.text == "Green, roll a d4 for the fog's depth."
    match.answer(depth)
    return match


def effects(match):
    return [effect for each in match.status().in_force for effect in each.effects]


def text_of(html):
    return " ".join(re.sub("<[^>]+>", "", html).split())


def test_it_starts_keeps_its_state_and_ends_with_its_last_night():
    match = foggy(2)
    line = match.last_step.lines[-1]
    assert (line.text, RULINGS[line.ruling].reason) == ("The fog is 2 spaces deep.", "It is made up.")
    for left in (["Fog 3 deep"], ["Fog 4 deep"], []):
        match.do("end_round")
        match.answer({})
        assert effects(match) == left
    assert "The fog lifts." in [line.text for line in match.last_step.lines]
    assert not match.allows("fan_fog")


def test_it_is_saved_undone_and_checked():
    match = foggy(2)
    match.do("fan_fog", party="red")
    text = match.to_json()
    again = Match.from_json(text)
    assert (effects(again), again.undo_label, "called_anything" in text) == (["Fog 1 deep"], "fanning", False)
    again.undo()
    assert effects(again) == ["Fog 2 deep"]
    data = json.loads(text)
    data["state"]["breakers"][0][2]["depth"] = 10
    with pytest.raises(SaveError, match="The fog's depth"):
        Match.from_json(json.dumps(data))


def test_it_can_take_a_face_of_the_d20_and_come_with_breaker_true():
    tables = Tables().after("correct_table", {"table": "breaker", "row": 4, "result": "pea soup"})
    match = Match.start(["green", "red"], tables=Tables.from_json(tables.to_json()))
    match.do("start_breaker")
    for answer in (20, 1, 4, 3, None):
        match.answer(answer)
    assert Match.from_json(match.to_json()).snapshot()["breakers"] == [20, FOG]


def press(driver, region, label):
    (button,) = [each for each in re.findall("<button.*?</button>", driver.regions[region]) if text_of(each) == label]
    ((do, args),) = Controls(button).taps
    driver.tap(do, **args)


def test_the_page_shows_it_and_its_button_works():
    storage = MemoryStorage()
    driver = Driver(storage).start().tap("start_breaker", possibility=FOG).tap("answer", value=1)
    assert "Pea Soup" in text_of(driver.regions["heading"])
    assert "The fog is 1 space deep." in text_of(driver.regions["lines"])
    driver = Driver(storage).tap("carry_on")
    assert driver.says("in-force") == "Pea Soup Breaker in effect: ends in 3 nights Fog 1 deep."
    assert "And a fog." in driver.regions["sky"]
    press(driver, "controls", "Fan it")
    assert "Who fans the fog?" in driver.regions["panel-body"]
    press(driver, "panel-body", "Red")
    assert "Fanning the fog" in driver.regions["heading"]
    assert "Fog, Green&#39;s start" in driver.regions["picture"]
    press(driver, "bar", "Continue")
    assert "Red fans the fog back to Green&#39;s start." in text_of(driver.regions["go"])
    assert "Fan it" not in driver.regions["controls"]


def test_it_can_be_taken_up_in_the_page():
    driver = Driver(MemoryStorage()).start().tap("show", panel="breakers")
    assert re.search(
        rf'<fieldset data-for="{FOG}" hidden disabled>\s*<label[^>]*><span>Its depth', driver.regions["panel-body"]
    )
    assert "Fog 6 deep" in driver.tap("correct_breaker", possibility=FOG, depth=6).regions["in-force"]
