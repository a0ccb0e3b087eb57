"""Y7K: the shorter shutdown."""

from pycore.book import Duration, Possibility
from pycore.breakers.families.shutdowns import SHUTDOWN, Shutdown


class Y7K(Shutdown):
    possibility = Possibility(
        7,
        "Y7K",
        "y7k",
        Duration("One round, until the next nightfall", nights=1),
        "Shutdown for one round.",
        SHUTDOWN,
        omen="The year 7000 dawns, and no computer was ready.",
    )
