"""A book's board and rulings are also options of a match. This carries them from the one to the other, and back."""

from typing import Any

from pycore.book.options import Options, read_options
from pycore.book.readings import Choice, read_readings
from pycore.book.tables.layouts import BOARD, READINGS
from pycore.book.tables.table_set import TableSet


def options_by(book: TableSet, given: dict[str, Any]) -> Options:
    """The book fills in what isn't given."""
    board = book.geometry
    rulings = book.readings | read_readings(given.get("rulings"))
    return read_options(
        {"seats": board.seats, "ring": board.ring, "lane": board.lane_length} | given | {"rulings": rulings}
    )


def rulings_after(options: Options, before: TableSet, after: TableSet) -> dict[str, Choice]:
    """A match follows the rulings that a change of its tables touches, and keeps the others."""
    touched = [row["ruling"] for row in after.rows(READINGS) if row not in before.rows(READINGS)]
    return options.rulings | {key: after.readings[key] for key in touched}


def as_played(book: TableSet, options: Options) -> TableSet:
    """The book with the match's rulings, and with its board unless the book has one of the players' own."""
    has_board = book.row(BOARD)["confirmed"] or book.geometry == options.geometry
    if has_board and book.readings == options.rulings:
        return book
    data = book.to_data()
    if not has_board:
        data[BOARD]["rows"] = [{"ring": options.ring, "lane": options.lane, "seats": options.seats, "confirmed": True}]
    for row in data[READINGS]["rows"]:
        if row["reading"] != options.rulings[row["ruling"]]:
            row.update(reading=options.rulings[row["ruling"]], confirmed=True)
    return TableSet(data)
