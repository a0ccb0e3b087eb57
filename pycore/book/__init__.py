"""What the book and the table settle before play: figures, the board's geometry, tables, rulings and options."""

from pycore.book.catalogue import (
    INSTANT,
    NIGHT,
    POSSIBILITIES,
    Duration,
    Possibility,
    add_possibility,
    possibility_to_start,
    startable_possibilities,
    stored_possibility,
)
from pycore.book.constants import (
    BREAKER_DIE,
    BREAKING_DAMAGE,
    CEASEFIRE_END,
    COLOURS,
    DAMAGE_AFTER_BREAKER,
    FACINGS,
    MARKER_KEEPER,
    MARKS,
    MODIFIER_LIMIT,
    MODIFIERS,
    PIECES_PER_PARTY,
    SPOT_DIE,
)
from pycore.book.geometry import HOME, YARD, Geometry, Place
from pycore.book.limits import MAX_CONDITIONS, MAX_CREATURES, MAX_DIE, MAX_FIGURE, MAX_LOOTED
from pycore.book.odds import chance_of
from pycore.book.options import ASK, TRUST, Options, read_options
from pycore.book.readings import SWITCHES, Choice
from pycore.book.rulings import RULINGS, Ruling, add_ruling
from pycore.book.tables.cells import loose_fields, read_name, typed_number
from pycore.book.tables.corrections import TABLE_COMMANDS, Renames
from pycore.book.tables.dice import DASH, DICE, FACES, Dice, damage_text, read_dice, read_faces
from pycore.book.tables.layouts import (
    BREAKERS,
    CAUSES,
    CONDITION_LIST,
    CREATURES,
    LAYOUTS,
    NO_CONDITION,
    READINGS,
    ROLLED_CONDITIONS,
    WEIGHTS,
    Column,
    Layout,
    Row,
    faces_of,
)
from pycore.book.tables.table_set import BOOK, OWN, STAND_IN, Lookups, TableSet, standing_of
