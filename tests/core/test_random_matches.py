"""Random play holds the invariants."""

import json
import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pycore import RULINGS, Match
from pycore.text.phrases import PHRASES
from tests.core.playing import FOUR, as_in_the_page, random_answer, random_match, random_move

SEEDS = st.integers(0, 2**32)


def everything(match):
    return match.snapshot(), match.prompt, match.open_lines(), match.undo_label, match.redo_label


class Table(RuleBasedStateMachine):
    @initialize(order=st.permutations(FOUR), count=st.integers(2, 4), ceasefire=st.booleans())
    def sit_down(self, order, count, ceasefire):
        self.match = Match.start(order[:count], ceasefire=ceasefire)

    @rule(seed=SEEDS)
    def play(self, seed):
        dice = random.Random(seed)
        for _ in range(12):
            random_move(self.match, dice)
            self.holds_together()

    @precondition(lambda self: self.match.prompt)
    @rule(seed=SEEDS)
    def answer_and_go_back(self, seed):
        before = everything(self.match)
        self.match.answer(random_answer(self.match, random.Random(seed)))
        if self.match.prompt:
            self.match.back()
            assert everything(self.match) == (*before[:-1], "the answers taken back")

    @precondition(lambda self: self.match.step_count and not self.match.prompt)
    @rule(steps=st.integers(1, 8))
    def undo_and_redo(self, steps):
        seen = []
        for _ in range(min(steps, self.match.step_count)):
            seen.append(everything(self.match))
            self.match.undo()
        for expected in reversed(seen):
            self.match.redo()
            assert everything(self.match) == expected

    @precondition(lambda self: self.match.undo_label)
    @rule()
    def undo(self):
        self.match.undo()

    @rule()
    def reload(self):
        again = Match.from_json(self.match.to_json())
        assert (everything(again), again.to_json()) == (everything(self.match), self.match.to_json())
        self.match = again

    @invariant()
    def holds_together(self):
        state = self.match.snapshot()
        self.figures_are_in_range(state)
        self.nothing_is_left_behind(state)

    def figures_are_in_range(self, state):
        assert json.loads(json.dumps(state)) == state
        assert 0 <= state["damage"] <= 20
        assert state["ceasefire"] in (None, *range(13))
        assert all(0 <= (party["hp"] or 0) <= (party["max_hp"] or 0) for party in state["parties"].values())
        assert all(creature["hp"] > 0 for creature in state["creatures"])
        assert len(state["breakers"]) < 2 or (len(state["breakers"]), state["breakers"][0]) == (2, 20)

    def nothing_is_left_behind(self, state):
        in_effect, kinds = set(state["breakers"]), {creature["kind"] for creature in state["creatures"]}
        signs = {
            2: "ophanim" in kinds,
            9: "angel" in kinds,
            16: any(party["controller"] != colour for colour, party in state["parties"].items()),
            17: state["tornado"] is not None,
            20: state["chosen"] is not None,
        }
        assert {number for number, sign in signs.items() if sign} <= in_effect
        assert max(party["actions"] for party in state["parties"].values()) <= 1 + len(in_effect & {6, 20})
        live = self.match.state
        holders = [*(piece for party in live.playing for piece in party.pieces), *live.creatures]
        assert {condition.source for holder in holders for condition in holder.conditions} <= {None, *in_effect}


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=40,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def test_a_reload_at_every_question_changes_nothing_and_every_default_is_valid():
    for seed in range(12):
        dice, match = random.Random(seed), as_in_the_page(Match.start(FOUR, ceasefire=True))
        for _ in range(250):
            random_move(match, dice)
            if prompt := match.prompt:
                again = Match.from_parts(*match.parts())
                assert everything(again) == everything(match)
                again.answer(1 if prompt.kind == "roll" else prompt.default)


def test_a_long_match_undoes_to_its_start():
    for seed in range(20):
        match = as_in_the_page(Match.from_json(random_match(seed, 500).to_json()))
        while match.undo_label:
            match.undo()
        assert match.snapshot() == Match.start(**match.options.to_data()).snapshot()


def test_every_ruling_that_the_log_cites_exists():
    assert {phrase.ruling for phrase in PHRASES.values()} - {None} <= set(RULINGS)
