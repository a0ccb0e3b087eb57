"""The Shackles of Hell."""

from pycore.book import NIGHT, Possibility
from pycore.breakers.families.afflictions import BlanketAffliction


class Shackles(BlanketAffliction):
    possibility = Possibility(
        12,
        "Shackles of Hell",
        "shackles-of-hell",
        NIGHT,
        "Whoever is on the pathway when it strikes is restrained, creatures too.",
        ("Shackled pieces restrained",),
        omen="The pathway splits, and burning chains climb out.",
    )
    condition = "restrained"
    on_a_turn = ("shackled pieces restrained",)
