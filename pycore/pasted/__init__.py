"""Tables as text, in any shape that people paste, type or save them in."""

from pycore.pasted.found import Pasted
from pycore.pasted.likely import likely_tables
from pycore.pasted.reader import MAX_CHARACTERS, WORKBOOK, read_pasted
from pycore.pasted.to_text import table_heading, table_text

__all__ = ["MAX_CHARACTERS", "WORKBOOK", "Pasted", "likely_tables", "read_pasted", "table_heading", "table_text"]
