"""The ways in which a match ends, and the ranking by pieces."""

from pycore import checks, pathway
from pycore.board.positions import check_pieces
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import command
from pycore.state import Party

RANK = "rank"


def _close(game: Game, winners: list[str]) -> None:
    state = game.state
    state.over, state.turn, state.paused = True, None, False
    state.winners = [colour for colour in state.parties if colour in winners]
    if not winners:
        game.tell("no_winner")
    else:
        game.tell("wins" if len(winners) == 1 else "share_win", parties=state.winners[:])


def _checked_winners(game: Game, value: object) -> list[str]:
    return checks.distinct(value, "the winners", game.state.playing_colours)


def name_winners(game: Game, question: str, *, offer_ranking: bool = False, note: str = "") -> Procedure:
    def check(answer: object) -> object:
        return answer if offer_ranking and answer == RANK else _checked_winners(game, answer)

    choices = ((RANK, "Rank by pieces home"),) if offer_ranking else ()
    parties = tuple(game.state.playing_colours)
    answer = yield from game.ask(
        "winners", "winners", None, game.words(question), check, default=[], choices=choices, parties=parties, note=note
    )
    if answer == RANK:
        yield from rank(game)
    else:
        _close(game, answer)


def _score(game: Game, party: Party) -> tuple[int, int]:
    """Log a party's standing, and return its pieces home and the progress of its furthest other piece."""
    start = game.start_of(party.colour)
    others = [piece.at for piece in party.pieces if piece.at != pathway.HOME]
    home = len(party.pieces) - len(others)
    if not others:
        game.tell("rank_all_home", party=party.colour)
        return home, 0
    furthest = max(others, key=lambda at: pathway.progress(at, start))
    game.tell("rank", party=party.colour, home=home, at=furthest)
    return home, pathway.progress(furthest, start)


def rank(game: Game) -> Procedure:
    game.rule = "alternate-form"
    question = "The winner depends on it: **where is every piece**, those at home included?"
    if not (yield from check_pieces(game, question, off_pathway=True)):
        game.tell("rank_on_table")
        yield from name_winners(game, "Rank the parties on the table. **Who wins?**")
        return
    scores = {party.colour: _score(game, party) for party in game.state.playing}
    best = max(scores.values())
    if sum(home == best[0] for home, _ in scores.values()) > 1:
        game.tell("rank_tie")
    _close(game, [colour for colour, score in scores.items() if score == best])


def ceasefire(game: Game) -> Procedure:
    game.rule = "ceasefire"
    game.tell("ceasefire")
    note = "Another chapter decides a ceasefire. The Alternate Form's ranking is only our offer."
    yield from name_winners(game, "**Who wins** the ceasefire?", offer_ranking=True, note=note)


@command("end of the match")
def end_match(game: Game, *, winners: object = None) -> Procedure:
    if winners is None:
        yield from name_winners(game, "The match ends here. **Who wins?**")
    else:
        _close(game, _checked_winners(game, winners))
