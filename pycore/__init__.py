"""The rules of Ludicrous Ludo's Track-Keeping Board and Annustaria Breakers.

This is the core's public face: the page imports nothing from below it. docs/core.md says which names are promised.
"""

from pycore import board, breakers, checks  # Importing the two chapters makes their rules known.
from pycore.board.ledger import HIT, LOSS, Posting
from pycore.board.rules_in_play import OPTIONAL_RULES
from pycore.book import ASK, HOME, RULINGS, STAND_IN, SWITCHES, TRUST, YARD, Geometry, Place, Ruling, constants, limits
from pycore.book.catalogue import Possibility, all_possibilities, startable_possibilities
from pycore.book.sections import SECTIONS
from pycore.book.tables.layouts import (
    BOARD,
    CAUSES,
    CONDITION_LIST,
    CREATURES,
    LAYOUTS,
    NO_CONDITION,
    ROLLED_CONDITIONS,
    Column,
    Layout,
    Row,
)
from pycore.book.tables.links import compass_point, listed_as
from pycore.engine import (
    BY_HAND,
    LASTS,
    NOBODY,
    WRITER_LENGTH,
    Button,
    Creature,
    Marker,
    Party,
    Prompt,
    Tag,
    TakenBack,
    Target,
    mending_of,
    scope_of,
)
from pycore.errors import NewerSaveError, RuleError, SaveError
from pycore.match import Match
from pycore.pasted import MAX_CHARACTERS as MAX_PASTED
from pycore.pasted import WORKBOOK, likely_tables, read_pasted
from pycore.saves import json_text
from pycore.saves.copies import Meeting
from pycore.tables import Tables
from pycore.text import Chart, Roll, Source, Strip, chance_words, places
from pycore.text.parts import Words, capitalized, direction_name, plain, signed
from pycore.text.sheets import FIELD_NAMES
from pycore.views.cards import Card
from pycore.views.conditions import Held
from pycore.views.log import Line, LoggedStep, Move
from pycore.views.notes import Notes
from pycore.views.presence import Presence
from pycore.views.report import Report
from pycore.views.status import InForce, Status
from pycore.views.turn import Turn
