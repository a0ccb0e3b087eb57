"""A set of tables as data: in a save, and as the file that players pass on."""

import json
from functools import lru_cache

from pycore.book import BREAKERS, POSSIBILITIES, TableSet, loose_fields
from pycore.errors import RuleError, SaveError, UnknownNameError
from pycore.saves import json_text, migrations

_STAND_INS = TableSet()
_FILE_KEYS = (*json_text.envelope("tables"), "tables")


def table_set_of(data: object) -> TableSet:
    return _STAND_INS if data is None else TableSet(migrations.current_tables(data))


@lru_cache(maxsize=8)
def stored_table_set(text: str) -> TableSet:
    return table_set_of(json_text.parse(text) or {})


def tables_file_text(tables: TableSet) -> str:
    """One row to a line. People read this file, so a possibility goes by its page, which is as fixed as its id."""
    data, written = tables.to_data(), []
    for row in data[BREAKERS]["rows"]:
        row["result"] = POSSIBILITIES[row["result"]].page
    for name, table in data.items():
        die = "".join(f'"{key}": {table[key]}, ' for key in ("dice", "die") if key in table)
        rows = ",\n".join(f"      {json.dumps(row, ensure_ascii=False)}" for row in table["rows"])
        written.append(f'    "{name}": {{{die}"rows": [\n{rows}\n    ]}}')
    head = json.dumps(json_text.envelope("tables"))[1:-1]
    return f'{{\n  {head},\n  "tables": {{\n' + ",\n".join(written) + "\n  }\n}\n"


def read_tables_file(data: object) -> TableSet:
    version = json_text.checked_envelope(json_text.loose_envelope(data), "tables")["format"]
    try:
        return table_set_of(loose_fields(data, "The file", _FILE_KEYS, _FILE_KEYS)["tables"] or {})
    except RuleError as error:
        # People edit these files, so a name that this release lacks may as well be a slip.
        if isinstance(error, UnknownNameError) and version == json_text.FORMAT:
            raise SaveError(f"{error} If it comes from a newer release, update the app.") from None
        raise SaveError(str(error)) from None
