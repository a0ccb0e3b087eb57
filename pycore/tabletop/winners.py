"""Who wins: as the players say, or by the ranking of pieces."""

from pycore import checks
from pycore.book.geometry import HOME
from pycore.engine.game import Game
from pycore.engine.prompts import Procedure
from pycore.engine.state import Party
from pycore.tabletop.positions import check_pieces

RANK = "rank"


def close_match(game: Game, winners: list[str]) -> None:
    state = game.state
    state.over, state.turn, state.paused = True, None, False
    state.winners = [colour for colour in state.parties if colour in winners]
    if not winners:
        game.tell("no_winner")
    else:
        game.tell("wins" if len(winners) == 1 else "share_win", parties=state.winners[:])


def checked_winners(game: Game, value: object) -> list[str]:
    return checks.distinct(value, "the winners", game.state.playing_colours)


def name_winners(game: Game, question: str, *, offer_ranking: bool = False, note: str = "") -> Procedure:
    def check(answer: object) -> object:
        return answer if offer_ranking and answer == RANK else checked_winners(game, answer)

    choices = ((RANK, "Rank by pieces home"),) if offer_ranking else ()
    parties = tuple(game.state.playing_colours)
    answer = yield from game.ask(
        "winners", "winners", None, game.words(question), check, default=[], choices=choices, parties=parties, note=note
    )
    if answer == RANK:
        yield from rank(game)
    else:
        close_match(game, answer)


def _score(game: Game, party: Party) -> tuple[int, int]:
    """Log a party's standing, and return its pieces home and the progress of its furthest other piece."""
    others = [piece.at for piece in party.pieces if piece.at != HOME]
    home = len(party.pieces) - len(others)
    if not others:
        game.tell("rank_all_home", party=party.colour)
        return home, 0
    furthest = max(others, key=lambda at: game.geometry.progress(at, party.colour))
    game.tell("rank", party=party.colour, home=home, at=furthest)
    return home, game.geometry.progress(furthest, party.colour)


def rank(game: Game) -> Procedure:
    game.rule = "alternate-form"
    question = "The winner depends on it: **where is every piece**, those at home included?"
    if not (yield from check_pieces(game, question, off_pathway=True)):
        game.tell("rank_on_table")
        yield from name_winners(game, "Rank the parties on the table. **Who wins?**")
        return
    game.about = game.about._replace(is_reported=True)
    scores = {party.colour: _score(game, party) for party in game.state.playing}
    best = max(scores.values())
    if sum(home == best[0] for home, _ in scores.values()) > 1:
        game.tell("rank_tie")
    close_match(game, [colour for colour, score in scores.items() if score == best])
