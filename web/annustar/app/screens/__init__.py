"""What each part of the page shows, as a value that can be compared. Its template lays it out."""

from typing import Any, NamedTuple

from annustar.app.rendering import Context, Shown

__all__ = ["Context", "Control", "Named", "Shown", "Wanted"]

Wanted = dict[str, tuple[str, Shown]]
"""For each element's id, its template and what that shows."""


class Named(NamedTuple):
    colour: str
    name: str


class Control(NamedTuple):
    label: str
    do: str
    args: dict[str, Any]
    is_due: bool = False
    colour: str | None = None
