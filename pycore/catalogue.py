"""The twenty possibilities and the Alternate Form, as facts. What each one does is in `breakers`."""

from dataclasses import dataclass

from pycore import figures


@dataclass(frozen=True, slots=True)
class Duration:
    words: str
    nights: int | None = None
    instant: bool = False


INSTANT = Duration("Instant", instant=True)
NIGHT = Duration("Until the next nightfall", nights=1)


@dataclass(frozen=True, slots=True)
class Possibility:
    id: int
    name: str
    page: str
    """Its page in the rule reference."""
    lasts: Duration
    summary: str
    effects: tuple[str, ...] = ()
    """What is in force while it lasts, in a few words each."""
    other_names: tuple[str, ...] = ()
    book_section: str = "10.4"


SHUTDOWN = ("No structures", "Hacks fail", "No remote rizz with an empty yard")

NUKE = Possibility(1, "Nuke", "nuke", INSTANT, "All pieces out on the pathway are knocked unconscious.")
OPHANIM = Possibility(
    2,
    "Ophanim",
    "ophanim",
    Duration("Until it has 0 HP, or the next Breaker"),
    "The Ophanim appears on a rolled space, and eliminates whoever stood there.",
    ("Ophanim on the pathway",),
)
SOLAR_FLARE = Possibility(
    3,
    "Solar Flare",
    "solar-flare",
    Duration("Two rounds, until the second nightfall", nights=2),
    "Shutdown for two rounds.",
    SHUTDOWN,
)
BALLS_OF_SUN_POWER = Possibility(
    4,
    "Balls of Sun Power",
    "balls-of-sun-power",
    INSTANT,
    f"Each party's looted weapons give way to one {figures.SUN_BALL}.",
)
TIME_SLOW = Possibility(
    5,
    "Time Slow",
    "time-slow",
    NIGHT,
    "No bonus actions, no reactions, and movement rolls are halved.",
    ("No bonus actions", "No reactions", "Movement halved"),
)
TIME_HASTE = Possibility(
    6,
    "Time Haste",
    "time-haste",
    NIGHT,
    "Each turn has two actions, and movement rolls count double.",
    ("Two actions", "Movement doubled"),
)
Y7K = Possibility(
    7, "Y7K", "y7k", Duration("One round, until the next nightfall", nights=1), "Shutdown for one round.", SHUTDOWN
)
DATING_WEBSITE = Possibility(
    8,
    "Dating Website",
    "dating-website",
    INSTANT,
    f"Each single party gains a catgirl or catboy partner, at value {figures.NEW_PARTNER_VALUE}.",
)
ANGELS = Possibility(
    9,
    "Descent of Angels",
    "descent-of-angels",
    Duration("Until every angel is eliminated, or the next Breaker"),
    "An angel lands behind each party's leading piece.",
    ("Angels on the pathway",),
    other_names=("Decent of Angels",),
)
FORECAST = Possibility(
    10,
    "Inaccurate Weather Forecast",
    "inaccurate-weather-forecast",
    NIGHT,
    "A die picks this round's weather, in place of the calendar.",
    ("Rolled weather",),
)
EPIDEMIC = Possibility(
    11,
    "Strange Epidemic",
    "strange-epidemic",
    NIGHT,
    "Everyone on the pathway rolls for a condition.",
    ("Epidemic conditions",),
)
SHACKLES = Possibility(
    12,
    "Shackles of Hell",
    "shackles-of-hell",
    NIGHT,
    "Whoever is on the pathway when it strikes is restrained, creatures too.",
    ("Shackled pieces restrained",),
)
STABILIZATION = Possibility(
    13,
    "Surprising Stabilization",
    "surprising-stabilization",
    INSTANT,
    f"The Annustar's damage becomes {figures.STABILIZED_DAMAGE}, and that is all.",
)
HORMONES = Possibility(
    14,
    "Significant Other's Hormones",
    "significant-others-hormones",
    INSTANT,
    f"Each partner's value falls by {figures.HORMONES_LOSS}, to no less than 1.",
)
GIFT = Possibility(
    15,
    "A Gift from the Angels",
    "a-gift-from-the-angels",
    NIGHT,
    "Whoever is on the pathway when it strikes is airborne, creatures too.",
    ("Winged pieces airborne",),
)
BODY_SWAP = Possibility(
    16,
    "Body Swap",
    "body-swap",
    NIGHT,
    "Each player runs a neighbour's party for a round.",
    (
        *("No spells", "No sacrificing spell cards", "No Surrender", "No Destroying Your Own Structure"),
        *("No pivotal moments", "No reactions", "No rate rerolls", "No attacks within a party"),
    ),
)
TORNADO = Possibility(
    17,
    "Tornado",
    "tornado",
    NIGHT,
    "A tornado settles on a rolled space, strikes whoever enters it, and frightens those just behind.",
    ("Tornado strikes all who enter",),
    other_names=("Tournado",),
)
SILENCE = Possibility(
    18,
    "Unexplainable Silence",
    "unexplainable-silence",
    NIGHT,
    "No talking, except to play or to call a foul. An offender takes a penalty roll.",
    ("No talking",),
)
ARA_AURA = Possibility(19, "Ara Aura", "ara-aura", INSTANT, "All parties heal completely.")
TRUE = Possibility(
    20,
    "Annustaria Breaker True",
    "annustaria-breaker-true",
    NIGHT,
    "One party becomes the chosen ones, a second possibility starts, and meteorites fall at nightfall.",
    ("May roll for an extra action",),
    other_names=("Breaker True",),
)
ALTERNATE_FORM = Possibility(
    21,
    "Alternate Form",
    "alternate-form",
    INSTANT,
    f"In the first {figures.LAST_FATAL_BREAKER} Breakers of a match it ends the match at once; later it does nothing.",
    other_names=("Annustaria Breaker True Alternate Form",),
    book_section="10.5",
)

TWENTY = (
    *(NUKE, OPHANIM, SOLAR_FLARE, BALLS_OF_SUN_POWER, TIME_SLOW, TIME_HASTE, Y7K, DATING_WEBSITE, ANGELS, FORECAST),
    *(EPIDEMIC, SHACKLES, STABILIZATION, HORMONES, GIFT, BODY_SWAP, TORNADO, SILENCE, ARA_AURA, TRUE),
)
POSSIBILITIES = {possibility.id: possibility for possibility in (*TWENTY, ALTERNATE_FORM)}
