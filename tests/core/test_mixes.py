"""Any mix of app and table, beside a twin that keeps everything and rolls the same dice."""

import itertools
import random
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from pycore import Match
from pycore.book.constants import MODIFIERS
from tests.core.playing import FOUR, as_in_the_page

TRUE = [("correct_breaker", {"possibility": 20, "chosen": "green"})]
TORNADO = [("correct_breaker", {"possibility": 17, "space": 6})]
IN_A_ROW = [
    *(("place", {"party": "green", "piece": piece, "at": 25}) for piece in (0, 1)),
    ("add_creature", {"kind": "wolf", "at": 26, "hp": 1}),
    ("place", {"party": "red", "piece": 0, "at": 27}),
]
"""The charge at Red pushes Green's other piece only if the wolf is still there, which the app may not know."""
SCENES = {
    **{str(number): ([], "start_breaker", {"possibility": number}) for number in range(1, 21)},
    "alternate form": ([], "start_breaker", {"possibility": 20}),
    "shards": (TRUE, "roll_extra_action", {}),
    "take-down": (TRUE, "take_down", {}),
    "take-down in a row": (TRUE + IN_A_ROW, "take_down", {"piece": 0}),
    "meteorites": (TRUE, "end_round", {}),
    "strike": (TORNADO, "tornado_strike", {"party": "red", "piece": 0}),
    "flight": (TORNADO, "tornado_flight", {"party": "red", "piece": 0, "spaces": 4}),
    "creature's flight": (TORNADO, "tornado_flight", {"creature": 0, "spaces": 3}),
}
WITH_RARE_TURNS = ("17", "take-down", "strike", "flight", "creature's flight")
"""These get every mix, since some of their branches need both a certain mix and lucky dice."""
WAYS_WITH_PIECES = ("entered", "by_hand", "declined", "on the table", "never entered")
WAYS_WITH_SHEETS = ("trust", "ask", "paper")
SHARES = ("all", "some", "none")
WAYS = (WAYS_WITH_PIECES, WAYS_WITH_SHEETS, SHARES, SHARES)
ALL_KEPT = ("entered", "trust", "all", "all")
CROWDED = 12


class Truth(NamedTuple):
    """What is on the cardboard and the paper."""

    pieces: dict
    sheets: dict
    creatures: list


def truth_of(dice):
    def place():
        return dice.choice([*range(1, CROWDED), *range(1, CROWDED), "yard", "home", "lane1"])

    def sheet():
        figures = {"hp": dice.randint(5, 20), "max_hp": 20, "weight": dice.choice(["light", "medium", "heavy"])}
        return figures | {name: dice.randint(-2, 2) for name in MODIFIERS} | {"partner": dice.choice([None, 3, 9])}

    creatures = [{"kind": "wolf", "at": dice.randrange(1, CROWDED), "hp": dice.randint(2, 12)} for _ in range(2)]
    return Truth(
        {party: [dice.randrange(1, CROWDED), place(), place(), place()] for party in FOUR},
        {party: sheet() for party in FOUR},
        creatures,
    )


def set_up(truth, *, has_pieces=True, with_hp=FOUR, with_figures=FOUR, **options):
    match = as_in_the_page(Match.start(FOUR, **options))
    for party in FOUR:
        for piece, at in enumerate(truth.pieces[party] if has_pieces else ()):
            match.do("place", party=party, piece=piece, at=at)
        kept = {
            field: value
            for field, value in truth.sheets[party].items()
            if party in (with_hp if "hp" in field else with_figures)
        }
        if kept:
            match.do("edit_party", party=party, **kept)
    for creature in truth.creatures:
        match.do("add_creature", **creature)
    return match


def share(which, dice):
    return {"all": FOUR, "some": dice.sample(FOUR, 2), "none": []}[which]


@cache
def set_ups(mix):
    """The truth, a match that keeps this mix of it, its twin, and whose figures are only on paper."""
    (pieces, sheets, hp, figures), dice = mix, random.Random(str(mix))
    truth, with_figures = truth_of(dice), share(figures, dice)
    match = set_up(
        truth,
        has_pieces=pieces != "never entered",
        with_hp=share(hp, dice),
        with_figures=with_figures,
        pieces="ask" if pieces in WAYS_WITH_PIECES[:3] else "table",
        sheets=sheets,
    )
    return truth, match, set_up(truth, sheets="trust"), set(FOUR) - set(with_figures)


def copy_for(scene, shared):
    match = as_in_the_page(shared.without_history())
    for command, arguments in SCENES[scene][0]:
        match.do(command, **arguments)
    return match


def mixes_for(scene):
    """A third of them, in which any three of the four choices meet in every way. The scenes take the thirds in turn."""
    mixes, third = list(itertools.product(*WAYS)), list(SCENES).index(scene) % 3
    if scene in WITH_RARE_TURNS:
        return mixes
    return [mix for mix in mixes if sum(map(tuple.index, WAYS, mix)) % 3 == third or mix == ALL_KEPT]


def face_for(prompt, seed, scene, rolled):
    """The same for the same roll, whichever others were left out."""
    key = (prompt.id, prompt.party, prompt.terms, prompt.spaces if prompt.id in ("fright", "epidemic") else ())
    rolled[key] += prompt.id not in ("fright", "strike")
    dice = random.Random(f"{seed} {key} {rolled[key]}")
    if prompt.id == "breaker":
        return 20 if scene == "alternate form" else dice.randint(1, 19)
    return {"quadrant": 1, "extra_action": dice.randint(15, 20)}.get(prompt.id) or dice.randint(1, prompt.sides)


def play(match, truth, seed, scene, pieces=None, on_paper=(), declining=None):
    """`pieces` answers every question about pieces, and `declining` those about a sheet that is `on_paper`."""
    match.do(SCENES[scene][1], **SCENES[scene][2])
    rolled, last = Counter(), None
    while prompt := match.prompt:
        if prompt.kind == "roll":
            answer = face_for(prompt, seed, scene, rolled)
            last = (prompt, answer)
        elif prompt.home_count:
            answer = {"home": {party: places.count("home") for party, places in truth.pieces.items()}}
        elif prompt.id == "furthest":
            geometry, others = match.options.geometry, set(truth.pieces[prompt.party]) - {"home"}
            answer = max(others, key=lambda at, party=prompt.party: geometry.progress(at, party))
        elif prompt.id == "goal":
            names = {"fright": ["neuroticism"], "flight": ["neuroticism", "intelligence"]}.get(last[0].id, ["luck"])
            answer = last[1] + sum(truth.sheets[prompt.party][name] for name in names) >= int(
                prompt.terms.split("/")[1]
            )
        elif prompt.id == "sheets":
            is_declined = any(
                party in on_paper and set(fields) - {"hp", "max_hp"} for party, fields in prompt.fields.items()
            )
            answer = declining if is_declined else {}
        else:
            answer = pieces if prompt.id == "pieces" else prompt.default
        match.answer(answer)
    return match.snapshot()


def owned_up_to(match):
    """All that the result says it didn't update."""
    said = set()
    for line in match.last_step.lines:
        if line.kind.endswith("_not_updated"):
            said |= {(line.kind.split("_")[0], party) for party in line.facts.get("parties", ())}
            said |= {("creature", who[1], who[3], who[4]) for who in line.facts.get("creatures", ())}
    return said


def differences(match, end, twin, start, has_pieces):
    for party, ours in end["parties"].items():
        theirs = twin["parties"][party]
        if start["parties"][party]["hp"] is not None and ours["hp"] != theirs["hp"]:
            yield "hp", party
        if start["parties"][party]["partner"] is not None and ours["partner"] != theirs["partner"]:
            yield "partners", party
        if has_pieces and ours["pieces"] != theirs["pieces"]:
            yield "pieces", party
    others = {creature["name"]: creature for creature in twin["creatures"]}
    for ours, creature in zip(end["creatures"], match.state.creatures, strict=True):
        theirs = others.pop(ours["name"], {})
        if theirs != ours | ({"at": theirs.get("at")} if ours["at"] is None else {}):
            yield "creature", creature.kind, creature.named_for, creature.number
    yield from (("lost", name) for name in others)


@pytest.mark.parametrize("scene", SCENES)
def test_what_the_app_keeps_ends_as_in_the_twin_or_the_result_says_so(scene):
    for mix in mixes_for(scene):
        truth, shared, shared_twin, on_paper = set_ups(mix)
        pieces, seed = mix[0], f"{scene} {mix}"
        twin = play(copy_for(scene, shared_twin), truth, seed, scene, pieces={})
        match = copy_for(scene, shared)
        start, answer = match.snapshot(), {"entered": {}, "by_hand": "by_hand"}.get(pieces)
        end = play(match, truth, seed, scene, answer, on_paper, random.Random(seed).choice([None, "by_hand"]))
        said = owned_up_to(match)
        assert set(differences(match, end, twin, start, pieces != "never entered")) <= said, mix
        markers = ("weather", "wind", "damage", "breakers", "tornado", "chosen", "winners")
        assert [end[key] for key in markers] == [twin[key] for key in markers], mix
        if mix == ALL_KEPT:
            assert not said
        for report in match.reports():
            assert report.steps or report.cards or report.asides, mix
            assert bool(report.not_updated.what) <= bool(said), mix
