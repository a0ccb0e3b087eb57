"""The rules of Ludicrous Ludo's Track-Keeping Board and Annustaria Breakers.

This is the core's public face: the page imports nothing from below it. docs/core.md says which names are promised.
"""

from . import board, breakers, checks  # Importing the two chapters makes their rules known.
from .book import HOME, STAND_IN, SWITCHES, YARD, Geometry, Place, constants, limits
from .book.catalogue import Possibility, all_possibilities, startable_possibilities
from .book.options import ASK, TRUST
from .book.rulings import RULINGS, Ruling
from .book.sections import SECTIONS
from .book.tables.layouts import BOARD, CONDITIONS_TABLE, CREATURES, LAYOUTS, NO_CONDITION, Column, Layout, Row
from .engine import Button, Marker, TakenBack
from .engine.commands import mending_of, scope_of
from .engine.prompts import BY_HAND, NOBODY, Prompt
from .errors import NewerSaveError, RuleError, SaveError
from .match import Match
from .pasted import MAX_CHARACTERS as MAX_PASTED
from .pasted import WORKBOOK, read_pasted
from .saves import json_text
from .tables import Tables
from .text import Chart, Source, chance_words, places
from .text.parts import Words, capitalized, direction_name, signed
from .text.sheets import FIELD_NAMES
from .views.conditions import Held
from .views.log import Line, LoggedStep, Move
from .views.notes import Notes
from .views.presence import Presence
from .views.report import Report
from .views.status import Status
