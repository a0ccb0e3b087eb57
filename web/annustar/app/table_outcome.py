"""What saving a typed table would do. The preview and the saving both go by this."""

from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import Renames
from annustar.app.table_draft import KEEP, REMOVE, TableDraft
from pycore import RuleError, Tables


class Outcome(NamedTuple):
    book: Tables
    renames: Renames


def outcome_of(draft: TableDraft, tables: Tables, read: Tables) -> Outcome:
    data, new_names = read.to_data()[draft.table], draft.new_names(tables, read)
    renames = {}
    for dropped in draft.dropped(tables, read):
        fate = draft.fate_of(dropped, new_names)
        if fate is None:
            raise RuleError(say("book.fate_needed", name=dropped.name))
        if fate == KEEP:
            data["rows"].append(tables.row(draft.table, dropped.name))
        elif fate != REMOVE:
            renames[dropped.name] = fate
    return Outcome(tables.with_table(draft.table, data, renames), {draft.table: renames} if renames else {})
