"""The Solar Flare: the longer shutdown."""

from pycore.book import Duration, Possibility
from pycore.breakers.families.shutdowns import SHUTDOWN, Shutdown
from pycore.engine import Setting, State


class SolarFlare(Shutdown):
    possibility = Possibility(
        3,
        "Solar Flare",
        "solar-flare",
        Duration("Two rounds, until the second nightfall", nights=2),
        "Shutdown for two rounds.",
        SHUTDOWN,
        omen="The sun lashes out, and every machine goes dark.",
    )

    @classmethod
    def settings(cls, state: State) -> tuple[Setting, ...]:
        choices, running = ((2, "At the second nightfall"), (1, "At the next nightfall")), cls.find(state)
        return (Setting("nights", "It ends", choices, running and running.nights),)
