"""The app's own limits: far above a real match, and small enough to show on a phone."""

from pycore import checks

MAX_TEXT = checks.MAX_TEXT
MAX_NAME = 20
MAX_FIGURE = 9999
MAX_CREATURES = 99
MAX_LOOTED = 20
MAX_CONDITIONS = 20
MAX_DIE = 100
MAX_DICE = 20
MAX_NOTE = 6000
MAX_MODIFIER = 99
RINGS = (24, 120)
LANES = (1, 12)
