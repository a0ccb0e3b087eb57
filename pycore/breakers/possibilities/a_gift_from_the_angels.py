"""A Gift from the Angels."""

from pycore.book import NIGHT, Possibility
from pycore.breakers.families.afflictions import BlanketAffliction


class Gift(BlanketAffliction):
    possibility = Possibility(
        15,
        "A Gift from the Angels",
        "a-gift-from-the-angels",
        NIGHT,
        "Whoever is on the pathway when it strikes is airborne, creatures too.",
        ("Winged pieces airborne",),
        omen="Feathers everywhere, and nobody's feet on the ground.",
    )
    condition = "airborne"
    on_a_turn = ("winged pieces airborne",)
