"""The Tornado itself: its wind, its spot, and what it puts on the board."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pycore.book import ASK, NIGHT, Possibility
from pycore.breakers.possibilities.tornado.constants import FRIGHT_REACH, TORNADO_STRENGTH
from pycore.breakers.possibilities.tornado.harm import frighten, recite_chart, strike
from pycore.engine import Amount, Breaker, Button, Choice, Entity, Form, Game, Kept, Marker, Procedure, Setting, State
from pycore.tabletop import Hits, check_pieces, leave_everyone, spot_roll
from pycore.text import Topic
from pycore.text.places import name_and_place, space_name, whereabouts

_HOLDS = ("Entering or passing through hurts", "Fleeing through needs a save")


class Tornado(Breaker):
    possibility = Possibility(
        17,
        "Tornado",
        "tornado",
        NIGHT,
        "A tornado settles on a rolled space, strikes whoever enters it, and frightens those just behind.",
        ("Tornado strikes all who enter",),
        other_names=("Tournado",),
        omen="The sky turns green, and reaches down.",
    )
    topics = (
        Topic("tornado_strike", "Into the tornado", possibility.page, recap=()),
        Topic("tornado_flight", "Fleeing through the tornado", possibility.page, recap=()),
    )
    beside_weather = "And a tornado, until nightfall."
    take_up_arguments = ("space",)

    space = Kept[int | None]("space", None, lambda value, seating: seating.geometry.checked_space(value))

    def start(self, game: Game) -> Procedure:
        state, question = game.state, "{player}, roll **{dice}** for the wind's direction."
        direction = yield from game.result_on("tornado_wind", state.god_token, question, keeper=True)
        state.wind = [direction, game.tables.strength(TORNADO_STRENGTH)]
        game.tell("wind", direction=direction, strength=state.wind[1])
        question = "{player}, roll **{dice}** for the quadrant where the tornado lands."
        self.space = spot = yield from spot_roll(game, state.god_token, question)
        game.tell("tornado", spot=spot)
        behind = [game.geometry.step(spot, -distance) for distance in range(1, FRIGHT_REACH + 1)]
        question = "**Is anyone on these {count} spaces**, from {first:space} to {spot}? Facing matters."
        facts: dict[str, Any] = {"count": FRIGHT_REACH + 1, "first": behind[-1], "spot": spot}
        if (yield from check_pieces(game, question, [spot, *behind], facing=True, **facts)):
            struck, is_moved = state.standing_on(spot), {}
            if not struck:
                game.tell("nobody_there", at=spot)
            for entity in struck:
                is_moved[entity] = yield from strike(game, entity, spot)
            yield from frighten(game, behind, struck, [entity for entity in struck if not is_moved[entity]])
        else:
            yield from _land_on_the_table(game, spot)
            return
        game.tell("tornado_holds")

    def at_end(self, game: Game) -> None:
        game.tell("tornado_leaves")

    def after_forced_moves(self, game: Game, entered: Mapping[Entity, list[int]] | None) -> Procedure:
        if entered is None:
            game.tell("carried_on_table")
            return
        game.rule = self.possibility.page
        for entity, spaces in entered.items():
            if self.space is not None and self.space in spaces and entity in game.state.entities():
                game.tell("carried_into_tornado", who=entity)
                yield from strike(game, entity, self.space)

    def take_up(self, game: Game, given: Mapping[str, Any]) -> None:
        self.space = game.geometry.checked_space(given.get("space"))

    @classmethod
    def settings(cls, state: State) -> tuple[Setting, ...]:
        geometry, running = state.options.geometry, cls.find(state)
        spaces = tuple((space, space_name(space, geometry)) for space in geometry.spaces)
        return (Setting("space", "The tornado's space", spaces, running and running.space),)

    def effects(self, state: State) -> tuple[str, ...]:
        if self.space is None:
            return self.possibility.effects
        return (f"Stands {whereabouts(self.space, state.options.geometry)}", *_HOLDS)

    def turn_notes(self, state: State) -> Iterable[str]:
        return [] if self.space is None else [f"tornado {whereabouts(self.space, state.options.geometry)}"]

    def buttons(self, state: State) -> Iterable[Button]:
        targets = tuple(_targets(state))
        spaces = Amount("spaces", "Spaces", "How many spaces would it run, the tornado's included?")
        flight = Form("Who would flee through the tornado?", targets, spaces)
        yield Button("Someone entered it", "tornado_strike", form=Form("Who entered the tornado?", targets))
        yield Button("Someone flees through", "tornado_flight", form=flight)

    def marker(self) -> Marker | None:
        return None if self.space is None else Marker(self.possibility.name, self.possibility.page, self.space)

    def in_snapshot(self) -> dict[str, Any]:
        return {"tornado": self.space}


def _tell_how_it_strikes(game: Game) -> None:
    game.tell("struck_on_table")
    recite_chart(game)


def _land_on_the_table(game: Game, spot: int) -> Procedure:
    hits = Hits(game, game.state.playing, game.state.creatures)
    if not hits.are_asked_for:
        _tell_how_it_strikes(game)
    game.tell("fright_on_table", die=game.look_up("saving_die")["die"])
    if not game.options.rulings["thrown_piece_saves"]:
        game.tell("thrown_is_spared")
    game.tell("tornado_holds")

    def hit(entity: Entity, _: int) -> Procedure:
        yield from strike(game, entity, spot)

    if (yield from hits.take("**Who stands there**, and is struck?", hit)):
        return
    if hits.are_asked_for:
        _tell_how_it_strikes(game)
    leave_everyone(game)


def _targets(state: State) -> Iterator[Choice]:
    """Whom it may have met. A colour stands for its only piece on the pathway, or else for one left unnamed."""
    for party in state.playing:
        colour, name = party.colour, state.options.name_of(party.colour)
        out = party.on_pathway if state.options.pieces == ASK else []
        is_clear = len(out) == 1 and state.follows_pieces
        yield Choice(name, {"party": colour, "piece": out[0].number if is_clear else None}, colour)
        for piece in out:
            label = name_and_place(f"{name}'s piece", piece.at, state.options.geometry)
            yield Choice(label, {"party": colour, "piece": piece.number}, colour, f"{colour}.{piece.number}")
    for number, creature in enumerate(state.creatures):
        yield Choice(creature.name, {"creature": number})
