"""The numbers of the Tornado."""

FRIGHT_REACH = 3
FRIGHT_GOAL = 4
TORNADO_STRENGTH = "heavy"
