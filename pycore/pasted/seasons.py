"""Weathers by season, or in a grid. A list takes every name, once. A rolled table has room for one season."""

import re

from pycore import checks
from pycore.book.tables.layouts import CONDITION_LIST
from pycore.pasted.headings import has_seasons
from pycore.pasted.lines import Grid, Line, Verbatim
from pycore.pasted.prose import is_name
from pycore.pasted.typed import NOTHING, is_faces, name_and_note
from pycore.pasted.vocabulary import USUAL_NAME, is_season, key_of

_ONE_SEASON = "has a part for each season, and the app rolls on one table. Paste one season, with its faces."
_ONE_A_LINE = "has a column for each season, but it isn't clear what each holds. Give each name a line."


def _list_all(grid: Grid, cells: list[Line]) -> None:
    names: dict[str, Line] = {}
    for line in cells:
        if line.text and not NOTHING.fullmatch(line.text) and not is_faces(line.text):
            names.setdefault(checks.bare(line.text), line)
    grid.rows, grid.keys, grid.separator = [*names.values()], [], "|"


def season_columns(grid: Grid) -> None:
    layout, heading = grid.layout, grid.heading
    for line in (heading, grid.rows[0]) if layout.is_of_names else ():
        if not line.filled[1:] and sum(map(is_season, line.text.split()[:9])) > 1:
            line.refuse(_ONE_SEASON if layout.rolled else _ONE_A_LINE)
    if not layout.is_of_names or not has_seasons(heading):
        return
    if layout.rolled:
        heading.refuse(_ONE_SEASON)
    others = {key_of(cell, layout) for cell in heading.filled if not is_season(cell) and cell.lower() != "season"}
    if others <= {"faces"}:
        columns = range(max(len(line.cells) for line in grid.rows))
        _list_all(grid, [line.holding(line.cell(column)) for column in columns for line in grid.rows])
    elif "name" not in others:  # Otherwise the seasons' columns only say how often each comes.
        heading.refuse(_ONE_A_LINE)


def grid_of_names(grid: Grid) -> None:
    """Without a heading, it takes three columns of mostly usual names: a second alone could be notes."""
    if grid.layout.id not in ("weathers", "directions") or grid.keys or not grid.rows[1:]:
        return
    later = [cell for line in grid.rows for cell in line.filled[1:]]
    is_usual = 2 * sum(bool(re.search(USUAL_NAME, cell)) for cell in later) >= len(later)
    cells = [line.holding(cell) for line in grid.rows for cell in line.filled]
    if grid.rows[0].filled[2:] and is_usual and all(is_name(each.text) and each.text[0].isupper() for each in cells):
        _list_all(grid, cells)


def _season(line: Line) -> str:
    name = name_and_note(line.cell(0).rstrip(":"))[0]
    return name if is_season(name) and not isinstance(line.cells[0], Verbatim) else ""


def season_rows(grid: Grid) -> None:
    """Each season begins a line of names, or stands above them."""
    seasons = [*filter(_season, grid.rows)]
    if not grid.layout.is_of_names or grid.layout.id == CONDITION_LIST or not seasons:
        return
    if seasons[0] is not grid.rows[0] and not _season(grid.heading):
        return
    names = []
    for line in grid.rows:
        rest = ", ".join([name_and_note(line.cells[0])[1], *line.cells[1:]]).rstrip(".")
        names += [*map(line.holding, re.split(r", (?:and |or )?| / ", rest))] if _season(line) else [line]
    # "Winter: move one less" is a weather with a note.
    has_names = any(line.text for line in names) and all(
        is_name(line.text) for line in names if line.text and line not in grid.rows
    )
    if grid.layout.rolled and (has_names or grid.keys[:1] == [None]):
        seasons[0].refuse(_ONE_SEASON)
    if has_names and "note" not in grid.keys:
        grid.passed += [line.holding(_season(line)) for line in seasons]
        _list_all(grid, names)
