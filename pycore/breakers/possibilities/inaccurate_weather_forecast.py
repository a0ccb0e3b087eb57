"""The Inaccurate Weather Forecast, which rolls for the round's weather."""

from pycore.book.catalogue import NIGHT, Possibility
from pycore.book.rulings import add_ruling
from pycore.engine.breaker import Breaker
from pycore.engine.game import Game
from pycore.engine.prompts import Procedure
from pycore.text.phrases import Phrase, add_phrases


class Forecast(Breaker):
    possibility = Possibility(
        10,
        "Inaccurate Weather Forecast",
        "inaccurate-weather-forecast",
        NIGHT,
        "A die picks this round's weather, in place of the calendar.",
        ("Rolled weather",),
    )

    def start(self, game: Game) -> Procedure:
        state, question = game.state, "{player:player}, roll **a d{die:n}** for the round's weather."
        state.weather = yield from game.result_on("forecast", state.god_token, question, keeper=True, is_decisive=True)
        game.tell("forecast", weather=state.weather)


add_phrases(
    forecast=Phrase("Ignore the calendar: the round's weather is **{weather}**."),
)

add_ruling(
    "forecast-lasts",
    "inaccurate-weather-forecast",
    "The forecast counts as in effect until the next nightfall.",
    "It sets the coming round's weather, and the book gives it no duration.",
)
