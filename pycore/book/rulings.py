"""Our readings, wherever the two chapters are silent, garbled or at odds with themselves.

Those that concern one possibility alone are in its definition.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Ruling:
    id: str
    pages: tuple[str, ...]
    """The pages of the rule reference that it bears on; the first is its home."""
    text: str
    reason: str


RULINGS: dict[str, Ruling] = {}


def add_ruling(name: str, pages: str, text: str, reason: str) -> None:
    if name in RULINGS:
        raise ValueError(f"Two rulings are called {name}.")
    RULINGS[name] = Ruling(name, tuple(pages.split()), text, reason)


add_ruling(
    "night-order",
    "night",
    "A night runs in this order: what ends at nightfall ends (meteorites first), the Annustar mends, the god token"
    " passes, the calendar moves, and last comes any Breaker.",
    "The book puts several things at the night's beginning and doesn't order them.",
)
add_ruling(
    "token-direction",
    "night",
    "To the right means counter-clockwise, to the next seat still playing.",
    "Chapter 9 passes the god token to the right, and we have read only its opening.",
)
add_ruling(
    "breaker-weather",
    "night wind weather inaccurate-weather-forecast tornado",
    "A Breaker's weather or wind replaces the calendar's. The tornado's wind stands until the players set another.",
    "The Breaker comes last in the night, and the book never moves the wind marker back.",
)
add_ruling(
    "night-damage",
    "night damage",
    "Damage dealt later in a night waits for the next night to bring a Breaker.",
    "The book starts a Breaker in the night after the damage reaches 20.",
)
add_ruling(
    "party-left",
    "night",
    "A party that has left takes no turn, holds no token, has no pieces on the board and isn't ranked. Its creatures"
    " stay until the players remove them. When one party remains, the players name the winners.",
    "Leaving belongs to other chapters, and these two assume that everyone plays on.",
)
add_ruling(
    "skipped-turn",
    "actions night",
    "A skipped turn still begins and ends, so marks clear as usual.",
    "The book ties marks to a turn's start and end, and doesn't mention skipping.",
)
add_ruling("no-wind-at-first", "wind", "A match starts with no wind.", "These chapters name no starting wind.")
add_ruling(
    "count-trips",
    "breaker-count annustaria-breaker-true alternate-form",
    "The count goes up once per trip to 20, so Breaker True and its companion count as one.",
    "Section 10.5 counts trips to 20, while 11.4 could be read as counting each possibility.",
)
add_ruling(
    "several-marks",
    "actions",
    "A party can have several actions marked at once.",
    "The board gives it one marker, yet a party can have several actions in a turn.",
)
add_ruling(
    "ceasefire-start",
    "ceasefire",
    "The meter starts on its first space, 1. A table can choose 0 at set-up.",
    "The book doesn't say where the marker starts.",
)
add_ruling(
    "ceasefire-mover",
    "ceasefire",
    "The holder of the god token moves the ceasefire marker.",
    "Section 11.8 gives the job to whoever has the “god piece”. That piece stands on the calendar; what a player"
    " holds is the god token.",
)
add_ruling(
    "ceasefire-winner",
    "ceasefire",
    "The players name a ceasefire's winners. The Alternate Form's ranking is offered as a help.",
    "Another chapter decides who wins a ceasefire.",
)
add_ruling(
    "holder-rolls",
    "annustar possibility",
    "The holder of the god token rolls the Breaker's d20, at night.",
    "Section 10.2 names no roller, and could mean the moment that 20 is hit; 10.1 waits for the night.",
)
add_ruling(
    "unnamed-roller",
    "inaccurate-weather-forecast tornado",
    "The holder of the god token rolls the forecast and the tornado's wind.",
    "The book names no roller for these two; the holder keeps both markers.",
)
add_ruling(
    "sargent-asked",
    "possibility night inaccurate-weather-forecast tornado",
    "In Multi-Player Parties Mode, the app asks the holder's Special Tasks Sargent for the calendar, the Breaker's"
    " d20, the forecast and the tornado's wind.",
    "These two chapters give that role markers to move and no dice, but each of these results goes on one of its"
    " markers.",
)
add_ruling(
    "main-board",
    "main-board",
    "The Main Board is a clockwise ring, with starts a quarter apart and a lane for each colour. Until the players"
    " put in theirs, it is the common Ludo board. Only the ring is the pathway, and pieces may share a space. Behind"
    " means counter-clockwise, and progress is counted clockwise from a piece's own start.",
    "The Main Board is described in another chapter.",
)
add_ruling(
    "spot-roll",
    "main-board ophanim tornado annustaria-breaker-true",
    "A spot roll may pick a colour that nobody plays. It counts clockwise, and 1 is the space after the start.",
    "The book gives the two dice, but no direction.",
)
add_ruling(
    "hit-points",
    "main-board",
    "HP belongs to the party and stops at 0; a creature has its own, and leaves the board at 0. A piece sent to"
    " its yard loses its conditions, and so does one that reaches home.",
    "HP and conditions are described in other chapters.",
)
add_ruling(
    "other-creatures",
    "main-board",
    "Breakers affect creatures from other chapters too. A creature with no owner opposes everyone.",
    "The book speaks of creatures and opponents without listing them.",
)
add_ruling(
    "instant",
    "nuke balls-of-sun-power surprising-stabilization significant-others-hormones",
    "This possibility is instant: once it is carried out, the marker returns to none.",
    "The book gives four possibilities no duration, and they leave nothing to keep track of.",
)
add_ruling(
    "what-ends",
    "overlap nuke tornado",
    "When a possibility ends, the conditions, creatures and restrictions that it brought go with it, and nothing"
    " else does. The Nuke's unconsciousness and the Tornado's fright stay until the players clear them.",
    "The book ends possibilities early without saying what becomes of their effects.",
)
add_ruling(
    "push-distance",
    "tornado",
    "The tornado pushes as far as the chart says for that weight.",
    "The book's text gives the push a direction but no distance, and we don't have its chart.",
)
add_ruling(
    "partner-value",
    "dating-website significant-others-hormones",
    "A partner's attraction value and relationship value are one number.",
    "The book uses each name once, for what looks like the same figure.",
)
add_ruling(
    "fresh-creatures",
    "overlap ophanim descent-of-angels",
    "When a possibility starts afresh, its new creatures replace the old ones.",
    "The book spawns new ones, and doesn't say whether the old ones stay.",
)
