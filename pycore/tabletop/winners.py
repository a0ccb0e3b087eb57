"""Who wins: as the players say, or by the ranking of pieces."""

from collections.abc import Callable, Sequence
from typing import Any

from pycore import checks
from pycore.book import ASK, HOME, PIECES_PER_PARTY, YARD, Place
from pycore.engine import Ahead, Asking, Game, HomeCount, Party, Procedure
from pycore.errors import RuleError
from pycore.tabletop.positions import ask_for_pieces, is_left_to_players, read_positions, take_in_positions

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


def _ask_for_winners(game: Game, question: str, check: Callable[[Any], object], **details: Any) -> Asking[Any]:
    parties = tuple(game.state.playing_colours)
    return game.ask("winners", "winners", None, game.words(question), check, default=[], parties=parties, **details)


def name_winners(game: Game, question: str, *, offer_ranking: bool = False, note: str = "") -> Procedure:
    def check(answer: object) -> object:
        return answer if offer_ranking and answer == RANK else checked_winners(game, answer)

    choices = ((RANK, "Rank by pieces home"),) if offer_ranking else ()
    answer = yield from _ask_for_winners(game, question, check, choices=choices, note=note)
    if answer == RANK:
        yield from rank(game)
    else:
        close_match(game, answer)


def _home_counts(game: Game, answer: object) -> dict[str, int] | None:
    """None for an answer of any other shape."""
    if not isinstance(answer, dict) or HOME not in answer:
        return None
    playing = game.state.playing_colours
    given = checks.fields(checks.fields(answer, "The count", (HOME,))[HOME], "The pieces home", playing, playing)
    return {
        each: checks.number(given[each], f"{game.name(each)}'s pieces home", 0, PIECES_PER_PARTY) for each in playing
    }


def _home(party: Party) -> int:
    return sum(piece.at == HOME for piece in party.pieces)


def _furthest(game: Game, party: Party) -> Place:
    others = (piece.at for piece in party.pieces if piece.at != HOME)
    return max(others, key=lambda at: game.geometry.progress(at, party.colour), default=YARD)


def _ask_for_furthest(game: Game, party: Party, home: int, tied: tuple[str, ...]) -> Asking[Place | list[str]]:
    def check(answer: object) -> None:
        if isinstance(answer, list):
            checks.distinct(answer, "those who are ahead", tied, least=1)
        elif game.geometry.checked_place(answer) == HOME:
            raise RuleError("Pieces at home are counted already. Where is the furthest of the others?")

    question = "A tie, at {home} home. **Where is {party}'s furthest piece** that isn't home?"
    parts, known = game.words(question, home=home, party=party.colour), _furthest(game, party)
    question = "A tie, at {home} home. On your board, **whose other piece has come furthest** from its own start?"
    ahead = Ahead(game.words(question, home=home), tied)
    return game.ask("furthest", "place", party.colour, parts, check, default=known, ahead=ahead)


def _name_the_best(game: Game, home: dict[str, int], furthest: dict[str, Place], ahead: Sequence[str] = ()) -> None:
    if not game.episodes.running:
        game.turn_to(game.about.topic, is_reported=True)
    scores = {each: (count, game.geometry.progress(furthest.get(each, YARD), each)) for each, count in home.items()}
    for colour, count in home.items():
        if count == PIECES_PER_PARTY:
            game.tell("rank_all_home", party=colour)
        elif colour in furthest:
            game.tell("rank", party=colour, home=count, at=furthest[colour])
        else:
            game.tell("rank_home", party=colour, home=count)
    best = max(scores.values())
    if [*home.values()].count(best[0]) > 1:
        game.tell("rank_tie")
    close_match(game, [*ahead] or [colour for colour, score in scores.items() if score == best])


def _rank_by_count(game: Game, home: dict[str, int]) -> Procedure:
    most, furthest = max(home.values()), dict[str, Place]()
    tied = [party for party in game.state.playing if home[party.colour] == most]
    ahead: list[str] = []
    for party in tied if len(tied) > 1 and most < PIECES_PER_PARTY else ():
        answer = yield from _ask_for_furthest(game, party, most, tuple(each.colour for each in tied))
        if isinstance(answer, list):
            ahead = answer
            break
        furthest[party.colour] = answer
    _name_the_best(game, home, furthest, ahead)
    game.episodes.mark(is_on_table=True)


def rank(game: Game) -> Procedure:
    """Either question also takes a count of pieces home, which is all that most endings need."""
    game.rule, playing = "alternate-form", game.state.playing
    colours, spaces = tuple(game.state.playing_colours), tuple(game.geometry.spaces)
    count = HomeCount(game.words("**How many pieces** has each party at home?"), {e.colour: _home(e) for e in playing})
    answer: Any = None
    if game.options.pieces == ASK and not is_left_to_players(game, colours):
        parts = game.words("The winner depends on it: **where is every piece**, those at home included?")
        answer = yield from ask_for_pieces(
            game,
            parts,
            spaces,
            colours,
            lambda it: _home_counts(game, it) or read_positions(game, it),
            home_count=count,
        )
    if not _home_counts(game, answer):
        if take_in_positions(game, answer, spaces, (*colours, None)):
            furthest = {party.colour: _furthest(game, party) for party in playing}
            _name_the_best(game, {party.colour: _home(party) for party in playing}, furthest)
            return
        game.tell("rank_on_table")
        question = "Rank the parties on the table. **Who wins?**"
        answer = yield from _ask_for_winners(
            game, question, lambda it: _home_counts(game, it) or checked_winners(game, it), home_count=count
        )
    if home := _home_counts(game, answer):
        yield from _rank_by_count(game, home)
    else:
        close_match(game, answer)
