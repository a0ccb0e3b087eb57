"""Turns facts into sentences. What comes out is plain text in styled parts, so what players type is never markup."""

from . import common_lines
from .aids import Aid, Cell, Chart, ChartRow, Roll, Strip, table_chart
from .chances import chance_words
from .notes import note_on
from .parts import Words, capitalized, counted, creature_name, number_word, plain
from .phrases import AS_TOLD, PHRASES, UNKNOWN, WARNING, Phrase, add_phrases, aside, clearing, folded, instruction
from .places import whereabouts
from .rows import Source, numbered_name, written_row
from .sentences import sentence
from .titles import AFTER_A_REPORT, LABELS, Label, Topic
