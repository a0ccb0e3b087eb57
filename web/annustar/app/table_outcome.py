"""What saving a typed table would do. The preview and the saving both go by this."""

from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import Renames
from annustar.app.table_draft import KEEP, REMOVE, TableDraft
from pycore import RuleError, Tables


class Outcome(NamedTuple):
    table: str
    data: dict[str, Any]
    renames: Renames

    def applied_to(self, tables: Tables) -> Tables:
        return tables.with_table(self.table, self.data, self.renames.get(self.table))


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
    return Outcome(draft.table, data, {draft.table: renames} if renames else {})
