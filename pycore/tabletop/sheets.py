"""Party sheets. They live on paper, so a rule checks a figure before relying on it."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from pycore import checks
from pycore.book import MAX_FIGURE, MAX_LOOTED, MODIFIER_LIMIT, MODIFIERS, TRUST, WEIGHTS
from pycore.engine import BY_HAND, Answer, Asking, Game, Party, Procedure, Question, command
from pycore.errors import RuleError
from pycore.tabletop.keeping import leave_hp, may_ask
from pycore.tabletop.pieces import checked_weight
from pycore.text.sheets import FIELD_NAMES

RANGES = {
    "hp": (0, MAX_FIGURE),
    "max_hp": (1, MAX_FIGURE),
    "partner": (1, MAX_FIGURE),
    **dict.fromkeys(MODIFIERS, (-MODIFIER_LIMIT, MODIFIER_LIMIT)),
}


def _read_field(game: Game, party: Party, field: str, value: object) -> Any:
    what = f"{game.name(party.colour)}'s {FIELD_NAMES[field]}"
    if field == "weight":
        return value if value == party.weight else checked_weight(game, value)
    if field == "looted":
        return [checks.text(item, "A looted weapon") for item in checks.items(value, what, MAX_LOOTED)]
    return checks.optional_number(value, what, *RANGES[field])


def _read_sheet(game: Game, party: Party, given: object) -> dict[str, Any]:
    named = checks.fields(given, f"{game.name(party.colour)}'s sheet", FIELD_NAMES)
    read = {field: _read_field(game, party, field, named[field]) for field in FIELD_NAMES if field in named}
    hp, most = read.get("hp", party.hp), read.get("max_hp", party.max_hp)
    if hp is not None and most is not None and hp > most:
        raise RuleError(f"{game.name(party.colour)}'s HP, {hp}, can't be above its maximum, {most}.")
    return read


def _write_sheet(game: Game, party: Party, figures: dict[str, Any]) -> None:
    if not figures:
        return
    for field, value in figures.items():
        setattr(party, field, value)
    game.tell("sheet", party=party.colour, figures=figures)
    if figures.get("hp") == 0:
        game.tell("zero_hp", party=party.colour)


def _changed(party: Party, figures: dict[str, Any]) -> dict[str, Any]:
    return {field: value for field, value in figures.items() if value != getattr(party, field)}


@command("edit_party", "sheet", more=FIELD_NAMES, mends="fact")
def edit_party(game: Game, *, party: object, **fields: Any) -> None:
    edited = game.party(party)
    if not fields:
        raise RuleError("Name at least one figure of the sheet.")
    figures = _read_sheet(game, edited, fields)
    _write_sheet(game, edited, _changed(edited, figures) or figures)


def _read_sheets(game: Game, answer: object) -> list[tuple[Party, dict[str, Any]]]:
    given = checks.fields({} if answer in (None, BY_HAND) else answer, "The list of sheets", game.state.playing_colours)
    return [
        (party, _read_sheet(game, party, given[party.colour])) for party in game.state.playing if party.colour in given
    ]


def hp_fields(party: Party, *fields: str) -> tuple[str, ...]:
    """HP figures are worth a question only for a party that keeps them in the app."""
    return () if party.hp is None and party.max_hp is None else fields or ("hp",)


def is_known(game: Game, colour: str, field: str) -> bool:
    """Whether a rule may rely on the app's figure."""
    if "sheets" in game.known.given_up:
        return False
    value = getattr(game.state.parties[colour], field)
    is_entered = value in game.tables.weights if field == "weight" else value is not None
    is_trusted = game.options.sheets == TRUST and is_entered and field != "partner"  # Play changes that on paper.
    return is_trusted or (colour, field) in game.known.checked


def check_sheets(game: Game, wanted: Mapping[str, Iterable[str]]) -> Asking[bool]:
    """Make sure of some fields, by party. False: some are on paper, and `is_known` tells which."""
    unknown = {
        colour: fields
        for colour in game.state.playing_colours
        if (fields := tuple(field for field in wanted.get(colour, ()) if not is_known(game, colour, field)))
    }
    named = {colour: fields for colour, fields in unknown.items() if ("sheets", colour) not in game.known.by_hand}
    if named and may_ask(game, "sheets") and (yield from _ask_for_sheets(game, named)):
        return named == unknown
    return not unknown


def _recall(asked: Question, same: Answer | None, earlier: list[Answer]) -> object:
    """A figure is its party's, whichever question it was given to."""
    if same and not isinstance(same.value, dict):
        return same.value
    wanted, said, checked = asked.terms.split(","), dict[str, dict[str, Any]](), set[str]()
    for answer in (each for each in earlier if isinstance(each.value, dict)):
        checked.update(answer.question.terms.split(","))
        for colour, _, field in (each.partition(".") for each in wanted):
            if isinstance(figures := answer.value.get(colour), dict) and field in figures:
                said.setdefault(colour, {})[field] = figures[field]
    return said if said or checked.issuperset(wanted) else None


def _ask_for_sheets(game: Game, named: dict[str, tuple[str, ...]]) -> Asking[bool]:
    pairs = [(colour, field) for colour, fields in named.items() for field in fields]
    figures = [field for field in FIELD_NAMES if any(field == each for _, each in pairs)]
    only = next(iter(named)) if len(named) == 1 else None
    if only:
        parts = game.address(only, "{player}, check the party sheet for **{figures:fields}**.", figures=figures)
    else:
        parts = game.words("Check the sheets of {parties} for **{figures:fields}**.", parties=[*named], figures=figures)
    is_blank = any(field in MODIFIERS and getattr(game.state.parties[colour], field) is None for colour, field in pairs)
    read = partial(_read_sheets, game)
    answer = yield from game.ask(
        "sheets",
        "sheets",
        only,
        parts,
        read,
        default={},
        fields=named,
        table=WEIGHTS if any(field == "weight" for _, field in pairs) else None,
        note="A modifier that was never entered counts as 0." if is_blank else "",
        terms=",".join(map(".".join, pairs)),
        recall=_recall,
    )
    if answer in (None, BY_HAND):
        game.known.leave_to_players("sheets", answer, tuple(named))
        return False
    for party, given in read(answer):
        _write_sheet(game, party, _changed(party, given))
    game.known.checked.update(pairs)
    return True


def _take_hp(game: Game, party: Party, hp: int, amount: int) -> None:
    party.hp = max(hp - amount, 0)
    game.tell("loses_hp_to", party=party.colour, amount=amount, hp=party.hp)
    if party.hp == 0:
        game.tell("zero_hp", party=party.colour)


def hurt_party(game: Game, party: Party, amount: int) -> Procedure:
    if (yield from check_sheets(game, {party.colour: hp_fields(party)})) and party.hp is not None:
        _take_hp(game, party, party.hp, amount)
    else:
        game.tell("loses_hp", party=party.colour, amount=amount)
        leave_hp(game, [party])


def heal_fully(game: Game, parties: list[Party]) -> Procedure:
    yield from check_sheets(game, {party.colour: hp_fields(party, "max_hp") for party in parties})
    on_paper = [party for party in parties if party.max_hp is None or not is_known(game, party.colour, "max_hp")]
    for party in parties:
        if party in on_paper:
            game.tell("full_hp", party=party.colour)
        else:
            party.hp = party.max_hp
            game.tell("full_hp_of", party=party.colour, hp=party.hp)
    leave_hp(game, on_paper)


def kept_hp(game: Game, party: Party) -> int:
    if party.hp is None:
        raise RuleError(f"The app doesn't keep {game.name(party.colour)}'s HP. Enter it on the party's sheet first.")
    return party.hp


@command("hurt_party", "losing HP", mends="loss")
def lose_hp(game: Game, *, party: object, amount: object) -> None:
    hurt = game.party(party)
    before = kept_hp(game, hurt)
    _take_hp(game, hurt, before, checks.number(amount, "The HP lost", 1))
    game.label = ["hp_change", {"party": hurt.colour, "by": kept_hp(game, hurt) - before}]


@command("heal_party", "gaining HP", mends="loss")
def gain_hp(game: Game, *, party: object, amount: object) -> None:
    healed = game.party(party)
    before = kept_hp(game, healed)
    healed.hp = min(before + checks.number(amount, "The HP gained", 1), healed.max_hp or MAX_FIGURE)
    game.tell("gains_hp", party=healed.colour, amount=healed.hp - before, hp=healed.hp)
    game.label = ["hp_change", {"party": healed.colour, "by": healed.hp - before}]


@command("correct_hp", "sheet", mends="fact")
def correct_hp(game: Game, *, party: object, by: object) -> None:
    """A difference and no figure, so that it still holds when the damage before it is taken back."""
    corrected = game.party(party)
    hp = max(kept_hp(game, corrected) + checks.number(by, "The correction", -MAX_FIGURE, MAX_FIGURE), 0)
    corrected.hp = _read_sheet(game, corrected, {"hp": hp})["hp"]
    game.tell("hp_corrected", party=corrected.colour, hp=corrected.hp)
