"""The Inaccurate Weather Forecast, which rolls for the round's weather."""

from pycore import checks
from pycore.book import NIGHT, Possibility, add_ruling
from pycore.engine import Breaker, Game, Kept, Procedure
from pycore.text import AS_TOLD, Phrase, add_phrases, clearing


class Forecast(Breaker):
    possibility = Possibility(
        10,
        "Inaccurate Weather Forecast",
        "inaccurate-weather-forecast",
        NIGHT,
        "A die picks this round's weather, in place of the calendar.",
        ("The rolled weather holds, not the calendar's",),
        omen="The calendar has never been so wrong.",
    )

    calendar = Kept[str | None]("weather", None, lambda value, _: value is None or checks.text(value, "The weather"))
    """The weather that it replaced. None where it was taken up in mid-round."""

    def start(self, game: Game) -> Procedure:
        state, question = game.state, "{player}, roll **{dice}** for the round's weather."
        self.calendar = state.weather
        state.weather = yield from game.result_on("forecast", state.god_token, question, keeper=True, is_decisive=True)
        game.tell("forecast", weather=state.weather)

    def at_end(self, game: Game) -> None:
        if self.calendar:
            game.state.weather = self.calendar
            game.tell("weather_returns", weather=self.calendar)
        else:
            game.tell("weather_is_owed")


add_phrases(
    forecast=Phrase(
        "Ignore the calendar: the round's weather is **{weather}**.",
        "weather",
        steps=(AS_TOLD,),
        holds=("Then the calendar's weather comes back.",),
    ),
    weather_returns=clearing(
        "The weather goes back to the calendar's: **{weather}**.",
        "weather",
        "forecast-lasts",
        clearing="The weather is **{weather}** again.",
    ),
    weather_is_owed=clearing(
        "The rolled weather is over: **set the calendar's**.",
        ruling="forecast-lasts",
        clearing="Set the calendar's weather.",
    ),
)

add_ruling(
    "forecast-lasts",
    "inaccurate-weather-forecast",
    "The forecast counts as in effect until the next nightfall. When it ends, the marker goes back to the"
    " calendar's weather.",
    "It sets the coming round's weather, and the book gives it no duration.",
)
