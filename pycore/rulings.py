"""Our readings, wherever the two chapters are silent, garbled or at odds with themselves."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Ruling:
    id: str
    pages: tuple[str, ...]
    """The pages of the rule reference that it bears on; the first is its home."""
    text: str
    reason: str


def _ruling(name: str, pages: str, text: str, reason: str) -> Ruling:
    return Ruling(name, tuple(pages.split()), text, reason)


_ALL = (
    _ruling(
        "night-order",
        "night",
        "A night runs in this order: what ends at nightfall ends (meteorites first), the Annustar mends, the god token"
        " passes, the calendar moves, and last comes any Breaker.",
        "The book puts several things at the night's beginning and doesn't order them.",
    ),
    _ruling(
        "breaker-weather",
        "night wind weather inaccurate-weather-forecast tornado",
        "A Breaker's weather or wind replaces the calendar's, and stands until the players set another.",
        "The Breaker comes last in the night, and the book never moves those markers back.",
    ),
    _ruling(
        "night-damage",
        "night damage",
        "Damage dealt later in a night waits for the next night to bring a Breaker.",
        "The book starts a Breaker in the night after the damage reaches 20.",
    ),
    _ruling(
        "party-left",
        "night",
        "A party that has left takes no turn, holds no token, has no pieces on the board and isn't ranked. When one"
        " party remains, the players name the winners.",
        "Leaving belongs to other chapters, and these two assume that everyone plays on.",
    ),
    _ruling(
        "skipped-turn",
        "actions night",
        "A skipped turn still begins and ends, so marks clear as usual.",
        "The book ties marks to a turn's start and end, and doesn't mention skipping.",
    ),
    _ruling("no-wind-at-first", "wind", "A match starts with no wind.", "These chapters name no starting wind."),
    _ruling(
        "count-trips",
        "breaker-count annustaria-breaker-true alternate-form",
        "The count goes up once per trip to 20, so Breaker True and its companion count as one.",
        "Section 10.5 counts trips to 20, while 11.4 could be read as counting each possibility.",
    ),
    _ruling(
        "several-marks",
        "actions",
        "A party can have several actions marked at once.",
        "The board gives it one marker, yet a party can have several actions in a turn.",
    ),
    _ruling(
        "ceasefire-start",
        "ceasefire",
        "The meter starts on its first space, 1. A table can choose 0 at set-up.",
        "The book doesn't say where the marker starts.",
    ),
    _ruling(
        "ceasefire-winner",
        "ceasefire",
        "The players name a ceasefire's winners. The Alternate Form's ranking is offered as a help.",
        "Another chapter decides who wins a ceasefire.",
    ),
    _ruling(
        "holder-rolls",
        "annustar possibility",
        "The holder of the god token rolls the Breaker's d20, at night.",
        "Section 10.2 names no roller, and could mean the moment that 20 is hit; 10.1 waits for the night.",
    ),
    _ruling(
        "unnamed-roller",
        "inaccurate-weather-forecast tornado",
        "The holder of the god token rolls the forecast and the tornado's wind.",
        "The book names no roller for these two; the holder keeps both markers.",
    ),
    _ruling(
        "main-board",
        "main-board",
        "The Main Board is the common Ludo board: a clockwise ring of 52 spaces, starts 13 apart, and a lane of five"
        " for each colour. Only the ring is the pathway, and pieces may share a space. Behind means counter-clockwise,"
        " and progress is counted clockwise from a piece's own start.",
        "The Main Board is described in another chapter.",
    ),
    _ruling(
        "spot-roll",
        "main-board ophanim tornado annustaria-breaker-true",
        "A spot roll may pick a colour that nobody plays. It counts clockwise, and 1 is the space after the start.",
        "The book gives the two dice, but no direction.",
    ),
    _ruling(
        "hit-points",
        "main-board",
        "HP belongs to the party and stops at 0; a creature has its own, and leaves the board at 0. A piece sent to"
        " its yard loses its conditions. Ability modifiers run from -2 to +2.",
        "HP, conditions and modifiers are described in other chapters.",
    ),
    _ruling(
        "other-creatures",
        "main-board",
        "Breakers affect creatures from other chapters too. A creature with no owner opposes everyone.",
        "The book speaks of creatures and opponents without listing them.",
    ),
    _ruling(
        "instant",
        "nuke balls-of-sun-power surprising-stabilization significant-others-hormones",
        "This possibility is instant: once it is carried out, the marker returns to none.",
        "The book gives four possibilities no duration, and they leave nothing to keep track of.",
    ),
    _ruling(
        "what-ends",
        "overlap nuke tornado",
        "When a possibility ends, the conditions, creatures and restrictions that it brought go with it, and nothing"
        " else does. The Nuke's unconsciousness and the Tornado's fright stay until the players clear them.",
        "The book ends possibilities early without saying what becomes of their effects.",
    ),
    _ruling(
        "nuke-rescue",
        "nuke",
        "Pieces already home don't count: the rescue is for a party with some pieces on the pathway and none in its"
        " yard or lane.",
        "Read to the letter, a party with one piece home could be left with nobody awake and no rescue.",
    ),
    _ruling(
        "ophanim-eliminates",
        "ophanim",
        "Whatever stood on the Ophanim's space is eliminated: a piece goes to its yard, and a creature leaves.",
        "The book eliminates the space itself, then resets a party's HP.",
    ),
    _ruling(
        "halved-down", "time-slow", "A halved movement roll is rounded down.", "The book doesn't say how to round."
    ),
    _ruling(
        "partner-value",
        "dating-website significant-others-hormones",
        "A partner's attraction value and relationship value are one number.",
        "The book uses each name once, for what looks like the same figure.",
    ),
    _ruling(
        "angels-end",
        "descent-of-angels",
        "The angels stay until they are all eliminated or the next Breaker comes.",
        "The book says when they leave early, but gives no usual end.",
    ),
    _ruling(
        "angel-spaces",
        "descent-of-angels",
        "Angels are placed in turn order, each filling its space. For a party with no piece on the pathway, the angel"
        " takes the space before its start, or the nearest empty one behind that. On a full ring it shares the first"
        " space that it tried.",
        "The book prints “one” where it must mean “none”, and gives no order.",
    ),
    _ruling(
        "forecast-lasts",
        "inaccurate-weather-forecast",
        "The forecast counts as in effect until the next nightfall.",
        "It sets the coming round's weather, and the book gives it no duration.",
    ),
    _ruling(
        "epidemic-order",
        "strange-epidemic",
        "Parties roll in turn order, and nearness to a start is measured clockwise.",
        "The book gives no order for the parties, and no direction.",
    ),
    _ruling(
        "fresh-creatures",
        "overlap ophanim descent-of-angels",
        "When a possibility starts afresh, its new creatures replace the old ones.",
        "The book spawns new ones, and doesn't say whether the old ones stay.",
    ),
    _ruling(
        "beside-true",
        "overlap annustaria-breaker-true",
        "A possibility started by hand during Breaker True replaces the companion. A second Breaker True replaces"
        " both, and no meteorites fall for the first.",
        "With three at once the book ends the previous one, and doesn't say which that is.",
    ),
    _ruling(
        "swap-after-leaving",
        "body-swap",
        "When a party leaves during Body Swap, the circle closes up in the same direction.",
        "The book doesn't cover it, and every party needs a player.",
    ),
    _ruling(
        "fright-order",
        "tornado",
        "Fright saves go nearest first, and a piece that the tornado has just thrown back saves too.",
        "The book gives no order, and its fright comes after its first strike.",
    ),
    _ruling(
        "flight-side",
        "tornado",
        "A fleeing piece or creature that passes its save stops on the side that it ran from.",
        "The book stops it before the tornado, and a flight can run either way.",
    ),
    _ruling(
        "tornado-weather",
        "tornado weather",
        "The weather marker keeps the calendar's weather, and the tornado shows beside it.",
        "The book calls the tornado a weather, but never moves the marker for it.",
    ),
    _ruling(
        "companion-duration",
        "annustaria-breaker-true overlap",
        "The companion keeps its own duration, even past the end of Breaker True.",
        "Section 10.2 has each possibility last as long as its own rule says.",
    ),
    _ruling(
        "chosen-decline",
        "annustaria-breaker-true",
        "The chosen ones may decline the roll for an extra action, and beginning their Take-Down declines it.",
        "The roll is optional for everyone else, and comes before the first action.",
    ),
    _ruling(
        "take-down-targets",
        "annustaria-breaker-true sword",
        "The Take-Down's reach is counted along the ring, both ways. Its targets and their order are fixed before the"
        " piece moves, and at equal distance the one ahead goes first.",
        "The book gives a range and an order, but no direction and no tie-break.",
    ),
    _ruling(
        "take-down-missed",
        "annustaria-breaker-true",
        "With no piece on the pathway the chosen ones act as usual. Ending their turn without a Take-Down gets a"
        " warning, not a refusal.",
        "The action needs a piece, and the app can't see the table.",
    ),
    _ruling(
        "take-down-moves",
        "annustaria-breaker-true",
        "The piece arrives on the side from which it comes, and stays put if it is already next to the target or on"
        " its space. A push passes on down a row of occupied spaces, but never round to the target. Where a move or"
        " push crosses a piece's own start, the app makes it and warns that a lap is at stake.",
        "The book's sentence on this move is garbled, and covers only one pushed piece.",
    ),
    _ruling(
        "sword-minimum",
        "sword",
        "A hit with the sword deals at least 1 damage.",
        "A negative attack modifier could otherwise turn a hit into nothing, or into healing.",
    ),
    _ruling(
        "meteorite-shared",
        "annustaria-breaker-true",
        "One damage roll serves all on a meteorite's space, so a party with two pieces there takes it twice.",
        "The book speaks of one entity, but pieces may share a space.",
    ),
    _ruling(
        "chosen-left",
        "annustaria-breaker-true",
        "If the chosen ones leave the match, Breaker True goes on and the holder rolls the meteorites.",
        "The book doesn't cover it.",
    ),
    _ruling(
        "furthest-piece",
        "alternate-form",
        "The tie-break looks at pieces not yet home. One in the yard has less progress than one on its start.",
        "Pieces at home would leave every such tie unbroken.",
    ),
)
RULINGS = {ruling.id: ruling for ruling in _ALL}
