"""The possibilities that touch only the markers, the sheets, or what a turn allows."""

from pycore import catalogue, figures
from pycore.board import sheets
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import possibility
from pycore.state import Breaker


@possibility(catalogue.SOLAR_FLARE, catalogue.Y7K)
def shutdown(game: Game, _: Breaker) -> None:
    game.tell("shutdown")


@possibility(catalogue.BALLS_OF_SUN_POWER)
def balls_of_sun_power(game: Game, _: Breaker) -> None:
    for party in game.state.playing:
        party.looted = [figures.SUN_BALL]
    game.tell("sun_balls")
    game.tell("sun_ball_use")


@possibility(catalogue.TIME_SLOW)
def time_slow(game: Game, _: Breaker) -> None:
    game.tell("time_slow")
    game.tell("halved")


@possibility(catalogue.TIME_HASTE)
def time_haste(game: Game, _: Breaker) -> None:
    game.tell("time_haste")


@possibility(catalogue.DATING_WEBSITE)
def dating_website(game: Game, _: Breaker) -> Procedure:
    if not (yield from sheets.check_sheets(game, dict.fromkeys(game.state.playing_colours, ("partner",)))):
        game.tell("dating_on_paper")
        return
    for party in game.state.playing:
        if party.partner is None:
            party.partner = figures.NEW_PARTNER_VALUE
            game.tell("new_partner", party=party.colour, value=party.partner)
        else:
            game.tell("keeps_partner", party=party.colour)


@possibility(catalogue.FORECAST)
def forecast(game: Game, _: Breaker) -> Procedure:
    state = game.state
    state.weather = yield from game.result_on("forecast", state.god_token, "for the round's weather", keeper=True)
    game.tell("forecast", weather=state.weather)


@possibility(catalogue.STABILIZATION)
def stabilization(game: Game, _: Breaker) -> None:
    game.state.damage = figures.STABILIZED_DAMAGE
    game.tell("stabilized", total=game.state.damage)


@possibility(catalogue.HORMONES)
def hormones(game: Game, _: Breaker) -> Procedure:
    if not (yield from sheets.check_sheets(game, dict.fromkeys(game.state.playing_colours, ("partner",)))):
        game.tell("hormones_on_paper")
        return
    for party in game.state.playing:
        if (before := party.partner) is not None:
            party.partner = max(1, before - figures.HORMONES_LOSS)
            game.tell("partner_cools", party=party.colour, before=before, value=party.partner)
    if all(party.partner is None for party in game.state.playing):
        game.tell("no_partners")


@possibility(catalogue.ARA_AURA)
def ara_aura(game: Game, _: Breaker) -> Procedure:
    yield from sheets.heal_fully(game, game.state.playing)
