"""The numbers of Breaker True."""

EXTRA_ACTION_DIE = 20
EXTRA_ACTION_GOAL = 18
ROLL_MODES = {"plain": "Plainly", "advantage": "With advantage", "disadvantage": "With disadvantage"}
SHARD_DAMAGE = 1
TAKE_DOWN_REACH = 10
SWORD_DIE = 6
SWORD_STATS = "Level 1, melee, one-handed, range 1, not thrown, stun +0, Special."
LIGHTNING_CHANCE_DIE = 4
LIGHTNING_DIE = 6
METEORITES = 4
METEORITE_DICE = 2
METEORITE_DIE = 8
