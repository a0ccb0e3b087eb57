"""Each kind of line: the facts that a save holds of it, its sentence in the log, and what it puts into a result."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, NamedTuple

from pycore.book import Geometry, TableSet
from pycore.text.aids import Aid

HEADING, WARNING, INSTRUCTION = "heading", "warning", "instruction"
LOSS, FULL, SET = "loss", "full", "set"
AS_TOLD = "="
"""In place of a template: the line's own sentence."""


class Surroundings(NamedTuple):
    facts: Mapping[str, Any]
    """Those of the line, over those of the lines before it."""
    geometry: Geometry
    tables: TableSet


@dataclass(slots=True)
class Phrase:
    template: str
    facts: str = ""
    """Their names, each with its form if that isn't the usual one. Unlike the words, these change only by migration."""
    ruling: str | None = None
    _: KW_ONLY
    tone: str = ""
    table: str | None = None
    """A table that the sentence recites."""
    is_routine: bool = False
    """It goes without saying, so only the log has it."""
    needs_board: bool = False
    """It is about where pieces stand, even though it names no spot and no move."""
    sends_to_yard: bool = False
    is_echo: bool = False
    """It repeats or adds up what the players have just told the app, so it is no news."""
    changes: str = ""
    """The field of its party's sheet, other than HP, that it tells of."""
    ending: str = ""
    """Why the match is over, for a line that ends it."""

    # In a result. A line that says nothing of that is one step there, or a warning. A move goes on its owner's card.
    is_folded: bool = False
    steps: tuple[str, ...] = ()
    clearing: str = ""
    """In place of all else, where it clears away a possibility that a new one has ended."""
    holds: tuple[str, ...] = ()
    """What goes on holding afterwards."""
    warning: str = ""
    aside: str = ""
    """What needs no doing."""
    otherwise: str = ""
    """An aside for when nobody has a card."""
    card: str = ""
    """For the card of its `who` or its `owner`. A line with neither goes on with the last card."""
    owner: str = "party"
    names_places: bool = False
    """The card lists the pieces that it is about."""
    tally: tuple[str, str] | None = None
    """Counted on the card: the noun for one, and for several."""
    hp: str = ""
    """`LOSS` of its `amount`, `FULL`, or just `SET`. With the fact `hp`, the app has kept it."""
    not_updated: str = ""
    """What the app keeps, and couldn't update."""
    aids: Callable[[Surroundings], Iterable[Aid | None]] | None = None
    tile: str = ""
    """Its place in a row of tiles, one for each line of its kind, which fill up as the dice are rolled."""
    is_sourced: bool = False
    """Its figure comes straight from a table, so it is marked where that is a stand-in."""

    def __post_init__(self) -> None:
        told = (self.steps, self.holds, self.warning, self.aside, self.otherwise, self.card, self.tally, self.hp)
        if not (any(told) or self.not_updated or self.aids or self.tile or self.is_folded or self.is_routine):
            self.steps, self.warning = ((), AS_TOLD) if self.tone == WARNING else ((AS_TOLD,), "")


instruction = partial(Phrase, tone=INSTRUCTION)
"""For players who do it on the table, or on paper."""
folded = partial(Phrase, is_folded=True)
echo = partial(folded, is_echo=True)
warning = partial(Phrase, tone=WARNING)
aside = partial(Phrase, aside=AS_TOLD)
clearing = partial(Phrase, clearing=AS_TOLD)
UNKNOWN = warning("This line comes from a newer release of Annustar. Update the app to read it.")
PHRASES: dict[str, Phrase] = {}


def add_phrases(**phrases: Phrase) -> None:
    if taken := phrases.keys() & PHRASES.keys():
        raise ValueError(f"These kinds of line have a sentence already: {taken}.")
    PHRASES.update(phrases)
