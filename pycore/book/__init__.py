"""What the book and the table settle before play: figures, the board's geometry, tables, rulings and options."""

from .catalogue import (
    INSTANT,
    NIGHT,
    POSSIBILITIES,
    Duration,
    Possibility,
    possibility_to_start,
    startable_possibilities,
    stored_possibility,
)
from .constants import (
    BREAKER_DIE,
    BREAKING_DAMAGE,
    CEASEFIRE_END,
    COLOURS,
    FACINGS,
    MARKS,
    MODIFIER_LIMIT,
    MODIFIERS,
    PIECES_PER_PARTY,
    SPOT_DIE,
)
from .geometry import HOME, YARD, Geometry, Place
from .limits import MAX_CONDITIONS, MAX_CREATURES, MAX_FIGURE, MAX_LOOTED
from .odds import chance_of
from .options import ASK, Options, read_options
from .readings import SWITCHES
from .rulings import add_ruling
from .tables.cells import read_name, typed_number
from .tables.corrections import TABLE_COMMANDS
from .tables.dice import DASH, DICE, FACES, Dice, damage_text, read_dice
from .tables.layouts import (
    BREAKERS,
    CONDITIONS_TABLE,
    CREATURES,
    LAYOUTS,
    NO_CONDITION,
    READINGS,
    WEIGHTS,
    Column,
    Layout,
    Row,
)
from .tables.table_set import BOOK, OWN, STAND_IN, TableSet, standing_of
