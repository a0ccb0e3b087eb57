"""What each kind of line puts into a result. The log keeps its whole sentence; a result says only what to do."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from pycore.book.geometry import Geometry
from pycore.book.tables.table_set import TableSet
from pycore.text.aids import Aid

AS_TOLD = "="
"""In place of a template: the line's own sentence."""
LOSS, FULL, SET = "loss", "full", "set"


class Surroundings(NamedTuple):
    facts: Mapping[str, Any]
    """Those of the line, over those of the lines before it."""
    geometry: Geometry
    tables: TableSet


class Brief(NamedTuple):
    """Its templates take the line's facts. A move that the line tells always goes on its owner's card."""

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
    """For the card of its `who` or `party`. A line with neither goes on with the last card."""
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
    shows_pathway: bool = False


FOLDED = Brief()
ASIDE = Brief(aside=AS_TOLD)
ONE_STEP = Brief(steps=(AS_TOLD,))
"""For a kind that has no brief."""
CLEARING = Brief(steps=(AS_TOLD,), clearing=AS_TOLD)
BRIEFS: dict[str, Brief] = {}


def add_briefs(**briefs: Brief) -> None:
    if taken := briefs.keys() & BRIEFS.keys():
        raise ValueError(f"These kinds of line have a brief already: {taken}.")
    BRIEFS.update(briefs)
