"""The game's fixed names and numbers. A possibility has its own, and those that players may change are in `tables`."""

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
