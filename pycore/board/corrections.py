"""Set any marker by hand: to mend a slip, or to take the app up in the middle of a match."""

from typing import Any

from pycore import checks
from pycore.board import ending
from pycore.book import BREAKING_DAMAGE, CEASEFIRE_END, MAX_FIGURE
from pycore.breakers import lasting
from pycore.engine import Game, Procedure, command
from pycore.errors import RuleError

_FIGURES = {
    "round": ("round_corrected", "The round", 1, MAX_FIGURE),
    "damage": ("damage_corrected", "The damage", 0, BREAKING_DAMAGE),
    "breaker_count": ("count_corrected", "The count of Breakers", 0, MAX_FIGURE),
    "ceasefire": ("ceasefire_corrected", "The ceasefire meter", 0, CEASEFIRE_END),
}
_TOKENS = {"turn": "turn_corrected", "god_token": "token_corrected"}


@command("correct", "correction", more=(*_FIGURES, *_TOKENS))
def correct(game: Game, *, crowns: object = None, **markers: Any) -> Procedure:
    """`crowns` maps a party to whether its crown is used. Nothing else follows from a correction but a ceasefire."""
    state = game.state
    if "ceasefire" in markers and state.ceasefire is None:
        raise RuleError("This match is played without the ceasefire rules.")
    for key, (line, what, low, high) in _FIGURES.items():
        if key in markers and (value := checks.number(markers[key], what, low, high)) != getattr(state, key):
            setattr(state, key, value)
            game.tell(line, value=value)
    # Each companion came with a Breaker of its own, and a roll made at 20 holds only at 20.
    state.companions = min(state.companions, state.breaker_count // 2)
    state.coming = state.coming if state.damage == BREAKING_DAMAGE else None
    with lasting.reordering_turns(game):
        for key, line in _TOKENS.items():
            if key in markers and (colour := game.party(markers[key]).colour) != getattr(state, key):
                setattr(state, key, colour)
                game.tell(line, party=colour)
    _correct_crowns(game, checks.fields({} if crowns is None else crowns, "The list of crowns", state.playing_colours))
    if state.ceasefire == CEASEFIRE_END:
        yield from ending.ceasefire(game)


def _correct_crowns(game: Game, crowns: dict[str, Any]) -> None:
    for party in game.state.playing:
        is_used = checks.flag(crowns.get(party.colour, party.crown_used), "Whether a crown is used")
        if is_used != party.crown_used:
            party.crown_used = is_used
            game.tell("crown_taken" if is_used else "crown_returned", party=party.colour)
