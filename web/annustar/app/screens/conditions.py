"""The panels that give and clear conditions: a party's, and a creature's."""

from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import Named
from annustar.app.screens.cards import Chip, CreatureRow, as_spelled, creature_row, facts_of
from annustar.app.screens.sky import Note
from annustar.app.screens.turn import named
from annustar.app.session import Session
from pycore import CONDITION_LIST, CREATURES, LASTS, NO_CONDITION, ROLLED_CONDITIONS, Match, constants

_MOST_OFFERED_AGAIN = 12
End = tuple[dict[str, Any], str]
"""The arguments that give it, and its label."""


class HeldRow(NamedTuple):
    name: str
    words: str
    note: str


class PartyConditions(NamedTuple):
    owner: Named
    held: tuple[HeldRow, ...]
    facts: tuple[Chip, ...]
    is_on_pieces: bool
    names: list[str]
    counts: tuple[tuple[int | None, str], ...]
    ends: tuple[End, ...]
    can_list: bool
    """The book's list of conditions is the match's."""


class CreaturePanel(NamedTuple):
    creature: CreatureRow | None
    notes: tuple[Note, ...] = ()
    held: tuple[HeldRow, ...] = ()
    names: tuple[str, ...] = ()
    ends: tuple[End, ...] = ()
    owner: Named | None = None


def known_conditions(match: Match, *more: str) -> list[str]:
    """The book's, and those that the players have typed in this match."""
    in_book = (row["result"] for row in match.tables.rows(ROLLED_CONDITIONS) if row["result"] != NO_CONDITION)
    known = dict.fromkeys((*match.tables.names(CONDITION_LIST), *constants.CONDITIONS, *in_book))
    typed = [name for name in match.conditions_given() if name not in known][:_MOST_OFFERED_AGAIN]
    return [*map(match.tables.spelled, known | dict.fromkeys(sorted({*typed, *more})))]


def _ends(match: Match, *others: End) -> tuple[End, ...]:
    givers = (each.possibility for each in match.presence() if each.gives_conditions)
    with_breakers = (({"until": each.id}, say("board.ends_with", possibility=each.name)) for each in givers)
    return (({}, say("board.until_cleared")), *others, *with_breakers)


def party_conditions(session: Session, colour: str) -> PartyConditions:
    match, party = session.match, session.match.state.parties[colour]
    held, notes = match.conditions().get(colour, []), match.notes().conditions
    rows = (
        HeldRow(
            name, " · ".join(as_spelled(match, each).words for each in held if each.name == name), notes.get(name, "")
        )
        for name in dict.fromkeys(each.name for each in held)
    )
    is_on_turn = colour == match.state.turn
    lasting = (({"lasts": each}, say("board.lasts", lasts=each, is_on_turn=is_on_turn)) for each in LASTS)
    return PartyConditions(
        named(match, colour),
        (*rows,),
        (*facts_of(match, party),),
        any(piece.conditions for piece in party.pieces),
        known_conditions(match, *(each.name for each in held)),
        ((None, say("board.no_count")), *((each, f"×{each}") for each in range(1, constants.PIECES_PER_PARTY + 1))),
        _ends(match, *lasting),
        bool(session.follower),
    )


def creature_panel(session: Session, creature: int) -> CreaturePanel:
    match = session.match
    if creature >= len(match.state.creatures):
        return CreaturePanel(None)
    found, notes = match.state.creatures[creature], match.notes().conditions
    row, note = creature_row(match.tables, found, creature), match.tables.note_on(CREATURES, found.kind.lower())
    return CreaturePanel(
        row,
        (Note(found.kind, note),) if note else (),
        tuple(HeldRow(name, name, notes.get(name.lower(), "")) for name in row.conditions),
        tuple(name for name in known_conditions(match) if name not in row.conditions),
        _ends(match),
        named(match, found.owner) if found.owner in match.state.playing_colours and found.owner else None,
    )
