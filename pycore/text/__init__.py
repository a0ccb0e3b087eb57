"""Turns facts into sentences. What comes out is plain text in styled parts, so what players type is never markup."""

from pycore.text import common_lines
from pycore.text.aids import Aid, Cell, Chart, ChartRow, Roll, Strip, if_stand_in, table_chart
from pycore.text.chances import chance_words
from pycore.text.notes import note_on
from pycore.text.parts import Part, Words, capitalized, counted, creature_name, number_word, plain
from pycore.text.phrases import (
    AS_TOLD,
    FULL,
    LOSS,
    PHRASES,
    UNKNOWN,
    Phrase,
    add_phrases,
    aside,
    clearing,
    folded,
    instruction,
    warning,
)
from pycore.text.places import whereabouts
from pycore.text.rows import Source, note_words, numbered_name, row_words, written_row
from pycore.text.sentences import filled, sentence
from pycore.text.titles import AFTER_A_REPORT, LABELS, TOPICS, Label, Topic
