"""The Alternate Form: Breaker True rolled as its own companion."""

from fractions import Fraction

from pycore.book import BREAKER_DIE, INSTANT, Possibility, add_ruling
from pycore.engine import DEFINITIONS, Breaker, Game, Procedure, State
from pycore.tabletop.winners import rank
from pycore.text import Phrase, add_phrases, aside, chance_words

LAST_FATAL_BREAKER = 5
_ONCE = Fraction(1, BREAKER_DIE)
_TWICE_RUNNING = _ONCE**2


class AlternateForm(Breaker):
    possibility = Possibility(
        21,
        "Alternate Form",
        "alternate-form",
        INSTANT,
        f"In the first {LAST_FATAL_BREAKER} Breakers of a match it ends the match at once; later it does nothing.",
        other_names=("Annustaria Breaker True Alternate Form",),
        book_section="10.5",
        can_be_started=False,
        omen="The meteorite blazes in every colour, and nearly outruns its own light.",
    )

    def start(self, game: Game) -> Procedure:
        count = game.state.trips
        if game.state.companions:
            game.tell("trips_only", count=count)
        if count > LAST_FATAL_BREAKER:
            game.tell("too_late", count=count)
        else:
            game.tell("fatal", count=count)
            yield from rank(game)

    @classmethod
    def chance_of_ending(cls, state: State, coming: Possibility | None) -> Fraction | None:
        if state.trips >= LAST_FATAL_BREAKER or (coming and not DEFINITIONS[coming.id].takes_companion):
            return None
        return _ONCE if coming else _TWICE_RUNNING

    @classmethod
    def at_stake(cls, trips: int) -> str:
        chance = chance_words(_TWICE_RUNNING)
        return f"Breaker True twice ends the match: {chance}." if trips <= LAST_FATAL_BREAKER else ""

    @classmethod
    def at_stake_as_companion(cls, trips: int) -> str:
        if trips > LAST_FATAL_BREAKER:
            return "It is too late for the Alternate Form to end the match."
        return f"The Alternate Form ends the match: {chance_words(_ONCE)}."


add_phrases(
    trips_only=aside("Only trips to 20 count here, and no companions: that makes {count}.", "count", "count-trips"),
    too_late=Phrase("This is Breaker {count}, so nothing happens. Breaker True goes on alone.", "count", "count-trips"),
    fatal=Phrase(
        "This is only Breaker {count}, so **the match ends now**.",
        "count",
        "count-trips",
        ending=f"The Alternate Form came within the first {LAST_FATAL_BREAKER} Breakers.",
    ),
)

add_ruling(
    "furthest-piece",
    "alternate-form",
    "The tie-break looks at pieces not yet home. One in the yard has less progress than one on its start.",
    "Pieces at home would leave every such tie unbroken.",
)
