"""A card for each party, and a row for each creature."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.session import Session
from pycore import CONDITION_LIST, CREATURES, STAND_IN, Creature, Held, Match, Party, Tables, constants

_MARK_LOOKS = {"dodge": ("shield", "Dodge"), "running_punch": ("zap", "Punch"), "sneak": ("footprints", "Sneak")}
_CHIP_ROW, _CHIP_EDGES, _CHIP_PICTURE, _CLEARING = 33, 3, 3, 6
"""A card has two rows of chips. These are widths, in letters."""
_LONGEST_LARGE_NAME, _LARGEST_LARGE_FIGURE = 7, 999


class Chip(NamedTuple):
    text: str
    kind: str
    icon: str = ""
    art: str = ""
    said: str = ""
    """In full, where its picture stands for some words."""
    note: str = ""
    """What the players' book says of it."""


class Mark(NamedTuple):
    action: str
    name: str
    icon: str
    label: str
    is_on: bool


class Health(NamedTuple):
    hp: int
    most: int | None
    percent: int
    look: str


class Card(NamedTuple):
    colour: str
    name: str
    has_long_name: bool
    health: Health | None
    chips: tuple[Chip, ...]
    has_two_rows: bool
    notes: str
    """On its conditions, where their chips leave a row free."""
    all_chips: tuple[Chip, ...]
    spoken: tuple[str, ...]
    """What is shown, for those who tap by voice, and then what didn't fit."""
    marks: tuple[Mark, ...]
    has_crown: bool
    in_doubt: str
    """A condition that the party has only if it had a piece on the pathway."""
    seat: str = ""
    """How its player's phone is, if there are seats."""


class CreatureRow(NamedTuple):
    name: str
    number: int = 0
    health: Health | None = None
    """None: it has just gone."""
    conditions: tuple[str, ...] = ()
    stats: str = ""
    is_guessed: bool = False
    """It came with a stand-in's HP."""


def _health(hp: int, most: int | None) -> Health:
    look = "none-left" if not hp else "long" if hp > _LARGEST_LARGE_FIGURE else ""
    return Health(hp, most, round(100 * hp / most) if most else 0, look)


def health_of(party: Party) -> Health | None:
    """A party with only a maximum starts at it."""
    hp = party.max_hp if party.hp is None else party.hp
    return None if hp is None else _health(hp, party.max_hp)


def facts_of(match: Match, party: Party) -> list[Chip]:
    """What the app knows of a party besides its conditions."""
    chips = [Chip(each.label, "tag", art=each.page) for each in match.status().tags if each.party == party.colour]
    if (player := match.state.controller(party.colour)) != party.colour:
        chips.append(Chip(say("board.played_by", name=match.options.name_of(player)), f"controller {player}"))
    if party.partner:
        chips.append(Chip(str(party.partner), "fact", "heart", said=say("board.partner", value=party.partner)))
    if party.penalties:
        chips.append(Chip(say("board.penalties", count=party.penalties), "fact"))
    return chips


def _rows_for(chips: Sequence[Chip], row: int) -> int:
    rows, room = 0, 0
    for chip in chips:
        width = len(chip.text) + _CHIP_EDGES + _CHIP_PICTURE * bool(chip.icon or chip.art)
        rows, room = (rows + 1, row - width) if width > room else (rows, room - width)
    return rows


def as_spelled(match: Match, held: Held) -> Held:
    return held._replace(name=match.tables.spelled(held.name))


def _chip(match: Match, held: Held, *, is_short: bool = False) -> Chip:
    spelled, note = as_spelled(match, held), match.tables.note_on(CONDITION_LIST, held.name)
    text = spelled.counted if is_short or held.is_unsure else spelled.words
    return Chip(text, "unsure" if held.is_unsure else "condition", note=note)


def _fitted(short: list[Chip], facts: list[Chip], row: int) -> list[Chip]:
    """Where they don't all fit, the conditions lose their ends, and then the last are only counted."""
    hidden = 0
    while _rows_for(shown := [*short, *facts, *[Chip(f"+{hidden}", "fact")] * bool(hidden)], row) > 2:
        short, facts = (short[:-1], facts) if short[1:] or not facts else (short, facts[:-1])
        hidden += 1
    return shown


@cache
def _marks(*held: str) -> tuple[Mark, ...]:
    return tuple(Mark(each, said, *_MARK_LOOKS[each], each in held) for each, said in constants.MARKS.items())


def _card(match: Match, party: Party, held: list[Held]) -> Card:
    facts, name = facts_of(match, party), match.options.name_of(party.colour)
    whole = [*(_chip(match, each) for each in held), *facts]
    in_doubt = next((each.name for each in reversed(held) if each.is_unsure), "")
    row = _CHIP_ROW - _CLEARING * bool(in_doubt)
    chips = (
        whole
        if _rows_for(whole, row) <= 2
        else _fitted([_chip(match, each, is_short=True) for each in held], facts, row)
    )
    rows = _rows_for(chips, row)
    return Card(
        party.colour,
        name,
        len(name) > _LONGEST_LARGE_NAME,
        health_of(party),
        (*chips,),
        rows > 1 or any(each.note for each in chips),
        " · ".join(f"{each.text}: " * bool(chips[1:]) + each.note for each in chips if each.note) if rows == 1 else "",
        (*whole,),
        tuple(each.said or each.text for each in (*chips, *(it for it in whole if it not in chips))),
        _marks(*party.marks),
        not party.crown_used,
        in_doubt,
    )


def cards(match: Match) -> list[Card]:
    """In turn order."""
    return [_card(match, match.state.parties[colour], held) for colour, held in match.conditions().items()]


def creature_row(tables: Tables, creature: Creature, number: int) -> CreatureRow:
    kind = creature.kind.lower()
    is_listed = tables.position(CREATURES, kind) is not None
    stats = tables.row(CREATURES, kind).get("stats", "") if is_listed else ""
    conditions = (*dict.fromkeys(tables.spelled(each.name) for each in creature.conditions),)
    is_guessed = bool(creature.source) and is_listed and tables.source(CREATURES, kind).standing == STAND_IN
    return CreatureRow(creature.name, number, _health(creature.hp, None), conditions, stats, is_guessed)


def creature_rows(session: Session) -> tuple[CreatureRow, ...]:
    """One that has just gone keeps its row for the rest of the turn, so that no other takes its place."""
    match = session.match
    rows = {each.name: creature_row(match.tables, each, number) for number, each in enumerate(match.state.creatures)}
    return tuple(rows.get(name) or CreatureRow(name) for name in session.creature_order())
