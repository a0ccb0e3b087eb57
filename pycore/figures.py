"""The game's fixed names and numbers. Those that players may change are in `tables`."""

COLOURS = ("green", "yellow", "blue", "red")
PIECES_PER_PARTY = 4
FACINGS = ("forward", "backward")
MARKS = {"dodge": "Dodge", "running_punch": "Running Punch", "sneak": "Sneak"}
MODIFIERS = ("luck", "neuroticism", "intelligence", "attack")
MODIFIER_LIMIT = 2
CONDITIONS = ("frightened", "restrained", "stunned", "airborne", "unconscious")
MARKER_KEEPER = "Special Tasks Sargent"

BREAKING_DAMAGE = 20
DAMAGE_AFTER_BREAKER = 1
LAST_COUNT_SPACE = 6
CEASEFIRE_END = 12
BREAKER_DIE = 20
SPOT_DIE = 12

SUN_BALL = "ball of sun power"
NEW_PARTNER_VALUE = 12
HORMONES_LOSS = 5
STABILIZED_DAMAGE = 10
BODY_SWAP_DIE = 6

FRIGHT_REACH = 3
FRIGHT_GOAL = 4
TORNADO_STRENGTH = "heavy"

EXTRA_ACTION_DIE = 20
EXTRA_ACTION_GOAL = 18
ROLL_MODES = ("plain", "advantage", "disadvantage")
SHARD_DAMAGE = 1
TAKE_DOWN_REACH = 10
SWORD_DIE = 6
LIGHTNING_CHANCE_DIE = 4
LIGHTNING_DIE = 6
METEORITES = 4
METEORITE_DICE = 2
METEORITE_DIE = 8
LAST_FATAL_BREAKER = 5

# The app's own limits: far above a real match, and small enough to show on a phone.
MAX_NAME = 20
MAX_TEXT = 40
MAX_FIGURE = 9999
MAX_CREATURES = 99
MAX_LOOTED = 20
MAX_CONDITIONS = 20
MAX_DIE = 100
