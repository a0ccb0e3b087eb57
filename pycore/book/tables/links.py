"""A rolled table takes its weathers or directions from a list. This keeps the two in step."""

import re
from collections.abc import Collection, Iterator, Mapping

from pycore import checks
from pycore.book.tables.cells import squeezed
from pycore.book.tables.layouts import LAYOUTS, SPELLED, Layout, Row, TablesData
from pycore.book.tables.stand_ins import STAND_INS
from pycore.errors import RuleError


def users_of(table: str) -> Iterator[Layout]:
    """The rolled tables that pick from this list."""
    return (layout for layout in LAYOUTS.values() if layout.rolled and layout.columns[1].kind == table)


def rename_results(data: TablesData, table: str, renames: Mapping[str, str]) -> None:
    for user in users_of(table):
        for row in data[user.id]["rows"]:
            row["result"] = renames.get(row["result"], row["result"])


def compass_point(name: str) -> str:
    """Such as "ne", for "NE" and "north-east" alike. Empty for any other name."""
    letters = re.sub("(n)orth|(s)outh|(e)ast|(w)est", r"\1\2\3\4", checks.bare(name))
    return letters if re.fullmatch("[nsew]|[nsew]?[ns][ew]", letters) else ""


def listed_as(name: str, names: list[str]) -> str | None:
    """In the list's own spelling, for which "north east" and "NE" will do as well as "north-east"."""
    for tidy in (squeezed, checks.bare, compass_point):
        for listed in names:
            if tidy(name) and tidy(name) == tidy(listed):
                return listed
    return None


def link(data: TablesData, growing: Collection[str], earlier: Collection[TablesData] = ()) -> None:
    """Mend `data` in place. Only the `growing` lists may gain a name. `earlier` sets tell what a list has dropped."""
    for table in LAYOUTS:
        for user in users_of(table):
            once_listed = {row["name"] for each in (STAND_INS, *earlier) for row in each[table]["rows"]}
            _link(user, data[user.id]["rows"], data[table]["rows"], table in growing, once_listed)


def _link(user: Layout, rows: list[Row], listed: list[Row], may_grow: bool, once_listed: set[str]) -> None:
    names, giving_way = [row["name"] for row in listed], []
    for number, row in enumerate(rows, 1):
        if name := listed_as(row["result"], names):
            row["result"] = name
        elif not row["confirmed"] and row["result"] in once_listed:
            giving_way.append(row)
        elif may_grow:
            names.append(row["result"])
            spelled = {key: cell for key, cell in row.items() if key == SPELLED.key}
            listed.append({"name": row["result"], **spelled, "confirmed": True})
        else:
            raise RuleError(
                f"{user.title}, row {number}: a roll of {row['faces']} gives {checks.shown(row['result'])}, so the"
                f" {LAYOUTS[user.columns[1].kind].title.lower()} must list that. Keep it there, or change that row."
            )
    for row in giving_way:
        results = [each["result"] for each in rows]
        row["result"] = min(names, key=results.count)
