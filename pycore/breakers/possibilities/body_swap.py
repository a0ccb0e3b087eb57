"""Body Swap: each player runs a neighbour's party."""

from collections.abc import Mapping
from typing import Any

from pycore import checks
from pycore.book import NIGHT, Possibility, add_ruling
from pycore.breakers.families.conduct import Conduct
from pycore.engine import Game, Kept, Procedure, Seating, Setting, State
from pycore.errors import RuleError
from pycore.text import AS_TOLD, Phrase, Topic, add_phrases, clearing, folded

BODY_SWAP_DIE = 6
_DIRECTIONS = {"clockwise": 1, "counter-clockwise": -1}


def _check_swap(value: object, _: Seating) -> None:
    if not checks.number(value, "The swap's direction", -1, 1):
        raise RuleError("The swap has no direction.")


class BodySwap(Conduct):
    possibility = Possibility(
        16,
        "Body Swap",
        "body-swap",
        NIGHT,
        "Each player runs a neighbour's party for a round.",
        (
            *("No spells", "No sacrificing spell cards", "No Surrender", "No Destroying Your Own Structure"),
            *("No pivotal moments", "No reactions", "No rate rerolls", "No attacks within a party"),
        ),
        omen="These are not your hands.",
    )
    topics = (
        Topic("swap_closes_up", "The circle closes", possibility.page, recap=()),
        Topic("sheet_foul", "A victim foul", possibility.page),
    )
    on_a_turn = ("no spells", "no reactions")
    who_offended = "Whose player harmed a sheet?"
    take_up_arguments = ("direction",)

    swap = Kept("swap", 0, _check_swap)
    """1 when each player runs the next party clockwise, -1 for counter-clockwise, and 0 until that is rolled."""

    def start(self, game: Game) -> Procedure:
        state, is_odd = game.state, False
        if len(state.playing) > 2:
            question = "{player}, roll **{dice}** for the swap: even goes clockwise, odd counter-clockwise."
            ways = tuple((face, [*_DIRECTIONS][face % 2]) for face in range(1, BODY_SWAP_DIE + 1))
            details: dict[str, Any] = {"is_decisive": True, "choices": ways}
            face = yield from game.roll_for("swap", state.god_token, BODY_SWAP_DIE, question, **details)
            is_odd = face % 2 == 1
            game.tell("swap_counter_clockwise" if is_odd else "swap_clockwise")
        self.swap = -1 if is_odd else 1
        self._tell_who_plays_what(game)
        game.tell("swap_limits")
        game.tell("swap_foul" if game.options.fouls else "swap_penalty")

    def _tell_who_plays_what(self, game: Game) -> None:
        for colour in game.state.playing_colours:
            game.tell("controls", player=colour, party=game.state.neighbour(colour, self.swap))

    def at_leaving(self, game: Game, colour: str) -> None:
        if len(game.state.playing) > 1:
            game.turn_to("swap_closes_up", is_reported=True)
            game.tell("circle_closes")
            self._tell_who_plays_what(game)
            game.episodes.end()

    def at_end(self, game: Game) -> None:
        game.tell("sheets_return")

    def controller_of(self, state: State, colour: str) -> str | None:
        return state.neighbour(colour, -self.swap) if self.swap and not state.parties[colour].left else None

    def punish(self, game: Game, offender: str) -> Procedure:
        others = [each for each in game.state.playing_colours if each != offender]
        victim: str | None = None if others[1:] else others[0]
        if game.options.fouls and not victim:
            game.rule = self.possibility.page
            game.turn_to("sheet_foul")
            labels = {each: game.name(each) if each else "Leave it open" for each in (None, *others)}
            victim = yield from game.choose(
                "victim", offender, "**Whose sheet** did {player} harm?", labels, owner=True
            )
        if victim:
            game.tell("sheet_foul" if game.options.fouls else "sheet_penalty", party=offender, victim=victim)
        else:
            game.tell("some_sheet_foul" if game.options.fouls else "some_sheet_penalty", party=offender)

    def take_up(self, game: Game, given: Mapping[str, Any]) -> None:
        self.swap = _DIRECTIONS[checks.one_of(given.get("direction", "clockwise"), "The swap's direction", _DIRECTIONS)]

    @classmethod
    def settings(cls, state: State) -> tuple[Setting, ...]:
        choices = tuple((direction, direction.capitalize()) for direction in _DIRECTIONS)
        running = cls.find(state)
        current = next((name for name, swap in _DIRECTIONS.items() if running and running.swap == swap), None)
        return (Setting("direction", "Each player runs the next party", choices, current),)


add_phrases(
    swap_clockwise=folded("Each player takes the sheet of the next party **clockwise**."),
    swap_counter_clockwise=folded("Each player takes the sheet of the next party **counter-clockwise**."),
    swap_limits=Phrase(
        f"Turns keep their order, and markers stay with the party. {'. '.join(BodySwap.possibility.effects)}.",
        ruling="swap-markers",
        steps=(
            "Swap parties, but **keep your seats**.",
            "Dice that count on a sheet go beside it, in line with their place.",
        ),
        holds=(f"{'. '.join(BodySwap.possibility.effects)}.",),
        aside="Turns keep their order, and markers stay with the party.",
    ),
    controls=Phrase(
        "{player:party} plays {party}.", "player:party party", card="Take {party}'s sheet.", owner="player"
    ),
    swap_foul=Phrase("Damaging or altering another's sheet is a **victim foul** against its owner.", holds=(AS_TOLD,)),
    swap_penalty=Phrase("Damaging or altering another's sheet costs a **penalty roll**.", holds=(AS_TOLD,)),
    sheet_penalty=Phrase("{party} harmed {victim}'s sheet, and takes a **penalty roll**.", "party victim"),
    sheet_foul=Phrase("{party} harmed {victim}'s sheet: a **victim foul** against {victim}.", "party victim"),
    some_sheet_penalty=Phrase("{party} harmed another's sheet, and takes a **penalty roll**.", "party"),
    some_sheet_foul=Phrase("{party} harmed another's sheet: a **victim foul** against its owner.", "party"),
    circle_closes=Phrase("Pass the sheets on, so that **the circle closes up**.", ruling="swap-after-leaving"),
    sheets_return=clearing("Every sheet goes back to its owner.", clearing="Hand the sheets back."),
)

add_ruling(
    "swap-markers",
    "body-swap",
    "Markers stay with the party, whoever runs it.",
    "The book moves the sheets, and doesn't mention the markers.",
)
add_ruling(
    "swap-after-leaving",
    "body-swap",
    "When a party leaves during Body Swap, the circle closes up in the same direction.",
    "The book doesn't cover it, and every party needs a player.",
)
add_ruling(
    "swap-owner",
    "body-swap annustaria-breaker-true",
    "Under Body Swap, a party's own player still rolls its meteorites, and enters its piece outside a turn.",
    "The book gives both to the owner, and swaps only the turns.",
)
