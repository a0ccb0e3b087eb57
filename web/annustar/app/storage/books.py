"""How two books come together: table by table, and never with a stand-in in the place of the players' own."""

from pycore import LAYOUTS, Row, RuleError, Tables

_WEATHERS = "weathers"


def offered_tables(book: Tables, base: Tables) -> list[str]:
    """The tables that `book` has to give to `base`."""
    own, base_own, changed = book.own_tables(), base.own_tables(), book.differences(Tables())
    return [name for name in LAYOUTS if name in own or (name in changed and name not in base_own)]


def laid_over(book: Tables, base: Tables) -> Tables:
    """`book`, with `base` where it has only stand-ins, and its own icons. If they can't be joined, `book` alone."""
    try:
        laid = base.with_tables(book, offered_tables(book, base))
    except RuleError:
        return book
    for row in book.rows(_WEATHERS):
        if "icon" in row and row not in laid.rows(_WEATHERS):
            laid = laid.with_icon(row["name"], row["icon"])
    return laid


def without(book: Tables, base: Tables) -> Tables:
    """The least that gives `book` when it is laid over `base`, so that the rest goes on following `base`."""
    changed, data = book.differences(base), book.to_data()
    lists = [kind for name in changed if (kind := LAYOUTS[name].columns[-1].kind) in LAYOUTS]
    kept = {name: data[name] for name in (*changed, *lists)}
    for name in kept.keys() - {*reworded(book, base)}:
        # It is kept only for its icons, or for a table that picks from it. As a stand-in, it gives way to the site's.
        rows = zip(book.rows(name), base.rows(name), strict=True)
        kept[name] = {"rows": [_as_stand_in(ours, theirs) for ours, theirs in rows]}
    try:
        least = Tables(kept or None)
    except RuleError:
        return book
    return least if laid_over(least, base) == book else book


def _as_stand_in(ours: Row, theirs: Row) -> Row:
    return {key: cell for key, cell in ours.items() if key == "name" or cell != theirs.get(key)} | {"confirmed": False}


def reworded(one: Tables, other: Tables) -> list[str]:
    """The tables that differ by more than an icon."""
    differing = one.differences(other)
    return [name for name in differing if name != _WEATHERS or one.written_rows(name) != other.written_rows(name)]


def rows_lost(before: Tables, after: Tables) -> int:
    """How many of the players' own rows are no longer there as they were."""
    pairs = ((before.written_rows(name), after.written_rows(name)) for name in before.differences(after))
    return sum(row["confirmed"] and row not in now for were, now in pairs for row in were)
