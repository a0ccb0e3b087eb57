"""How two books come together: table by table, and never with a stand-in in the place of the players' own."""

from pycore import LAYOUTS, RuleError, Tables


def offered_tables(book: Tables, base: Tables) -> list[str]:
    """The tables that `book` has to give to `base`."""
    own, base_own, changed = book.own_tables(), base.own_tables(), book.differences(Tables())
    return [name for name in LAYOUTS if name in own or (name in changed and name not in base_own)]


def laid_over(book: Tables, base: Tables) -> Tables:
    """`book`, with `base` where it has only stand-ins. If the two can't be joined, `book` alone."""
    try:
        return base.with_tables(book, offered_tables(book, base))
    except RuleError:
        return book


def without(book: Tables, base: Tables) -> Tables:
    """The least that gives `book` when it is laid over `base`, so that the rest goes on following `base`."""
    changed = book.differences(base)
    lists = [kind for name in changed if (kind := LAYOUTS[name].columns[-1].kind) in LAYOUTS]
    try:
        least = Tables().with_tables(book, {*changed, *lists})
    except RuleError:
        return book
    return least if laid_over(least, base) == book else book


def rows_lost(before: Tables, after: Tables) -> int:
    """How many of the players' own rows are no longer there as they were."""
    return sum(
        row["confirmed"] and row not in after.written_rows(name)
        for name in before.differences(after)
        for row in before.written_rows(name)
    )
