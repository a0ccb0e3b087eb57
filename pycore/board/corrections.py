"""Set any marker by hand: to mend a slip, or to take the app up in the middle of a match."""

from typing import Any

from pycore import checks
from pycore.board import ending
from pycore.errors import RuleError
from pycore.figures import BREAKING_DAMAGE, CEASEFIRE_END, MAX_FIGURE
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import command

_FIGURES = {
    "round": ("the round", 1, MAX_FIGURE),
    "damage": ("the damage", 0, BREAKING_DAMAGE),
    "breaker_count": ("the count of Breakers", 0, MAX_FIGURE),
    "ceasefire": ("the ceasefire meter", 0, CEASEFIRE_END),
}
_TOKENS = {"turn": "the turn", "god_token": "the god token"}


@command("correction", more=(*_FIGURES, *_TOKENS))
def correct(game: Game, *, crowns: object = None, **markers: Any) -> Procedure:
    """`crowns` maps a party to whether its crown is used. Nothing else follows from a correction but a ceasefire."""
    state = game.state
    if "ceasefire" in markers and state.ceasefire is None:
        raise RuleError("This match is played without the ceasefire rules.")
    for key, (marker, low, high) in _FIGURES.items():
        if key in markers and (value := checks.number(markers[key], marker.capitalize(), low, high)) != getattr(
            state, key
        ):
            setattr(state, key, value)
            game.tell("corrected", marker=marker, value=value)
    for key, marker in _TOKENS.items():
        if key in markers and (colour := game.party(markers[key]).colour) != getattr(state, key):
            setattr(state, key, colour)
            game.tell("corrected_party", marker=marker, party=colour)
    _correct_crowns(game, checks.fields({} if crowns is None else crowns, "The list of crowns", state.playing_colours))
    if not game.lines:
        raise RuleError("That is how the markers stand already.")
    if state.ceasefire == CEASEFIRE_END:
        yield from ending.ceasefire(game)


def _correct_crowns(game: Game, crowns: dict[str, Any]) -> None:
    for party in game.state.playing:
        is_used = checks.flag(crowns.get(party.colour, party.crown_used), "Whether a crown is used")
        if is_used != party.crown_used:
            party.crown_used = is_used
            game.tell("crown_corrected", party=party.colour, value="used" if is_used else "available")
