"""Breaker True itself: the chosen ones, the companion, and their right to a piece on the pathway."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from pycore import checks
from pycore.book import ASK, BREAKERS, NIGHT, POSSIBILITIES, YARD, Possibility, add_ruling
from pycore.breakers import lasting
from pycore.breakers.possibilities.alternate_form import AlternateForm
from pycore.breakers.possibilities.annustaria_breaker_true.constants import (
    EXTRA_ACTION_DIE,
    EXTRA_ACTION_GOAL,
    METEORITES,
)
from pycore.breakers.possibilities.annustaria_breaker_true.meteorites import let_meteorites_fall
from pycore.engine import Breaker, Button, Choice, Form, Game, Kept, Owed, Procedure, Seating, Setting, Tag, command
from pycore.engine.state import Party, Piece, State, condition_names, cure
from pycore.errors import RuleError
from pycore.tabletop import check_pieces, end_conditions, piece_of
from pycore.text import AFTER_A_REPORT, Phrase, Topic, add_phrases, aside, instruction, warning

_OUTCOME = ("goal", "goal_on_paper", "extra_action", "no_extra_action")
_EXTRA_ACTION = f"d{EXTRA_ACTION_DIE} + luck, {EXTRA_ACTION_GOAL} or more: an action, and shards"


def _check_chosen(value: object, seating: Seating) -> None:
    if value is not None:
        checks.one_of(value, "The chosen ones", seating.playing)


def _check_parties(value: object, seating: Seating) -> None:
    checks.distinct(value, "the parties", seating.parties)


class BreakerTrue(Breaker):
    possibility = Possibility(
        20,
        "Annustaria Breaker True",
        "annustaria-breaker-true",
        NIGHT,
        "One party becomes the chosen ones, a second possibility starts, and meteorites fall at nightfall.",
        ("May roll for an extra action",),
        other_names=("Breaker True",),
        short_name="Breaker True",
        book_face=20,
        omen="Foretold 4,000 years ago, in all but its colour.",
    )
    topics = (
        Topic("meteorites", "Meteorites", possibility.page, AFTER_A_REPORT, tiles=METEORITES),
        Topic("shards", "Shards fall", possibility.page, ("extra_action", "loses_hp_to")),
        Topic("take_down", "Annustaria Take-Down", possibility.page, recap=()),
        Topic("extra_action", "Extra action", possibility.page, _OUTCOME),
    )
    takes_companion = True
    take_up_arguments = ("chosen",)
    take_up_advice = "For Breaker True with a companion, set True first."

    chosen = Kept[str | None]("chosen", None, _check_chosen)
    """None until it is rolled, and after they have left."""
    rolled = Kept[list[str]]("rolled", [], _check_parties)
    extra_action = Kept[list[str]]("extra_action", [], _check_parties)
    taken_down = Kept("taken_down", False, lambda value, _: checks.flag(value, "Whether the Take-Down is made"))
    is_excused = Kept("excused", False, lambda value, _: checks.flag(value, "Whether the Take-Down is excused"))
    """They tried for the Take-Down, and had no piece that could make it."""

    def start(self, game: Game) -> Procedure:
        state, question = game.state, "{player}, roll **{dice}** for the meteorite's colour."
        roll_colour = partial(game.result_on, "meteorite", state.god_token, question)
        while (chosen := (yield from roll_colour())) not in state.playing_colours:
            game.tell("colour_absent", colour=chosen)
        self.chosen = chosen
        game.tell("chosen", colour=chosen, party=chosen)
        question = "{player}, roll **{dice}** for its companion."
        details: dict[str, Any] = {"is_decisive": True, "instead": {self.id: AlternateForm.possibility.id}}
        note = AlternateForm.at_stake_as_companion(state.trips)
        companion = yield from game.result_on(BREAKERS, chosen, question, note=note, **details)
        game.episodes.drop()  # Its own result comes after the companion's.
        if companion == self.id:
            lasting.announce(game, AlternateForm.possibility)
            yield from AlternateForm().start(game)
        else:
            yield from lasting.start(game, POSSIBILITIES[companion])
            if game.options.rulings["companion_counts"]:
                state.breaker_count += 1
                state.companions += 1
                game.tell("companion_counted", count=state.breaker_count)
        if not state.over:
            lasting.turn_to(game, self.possibility)
            yield from _offer_a_piece(game, state.parties[chosen])
            game.tell("true_round", party=chosen)

    def at_turn_end(self, game: Game, colour: str) -> None:
        if colour == self.chosen and self._has_yet_to_take_down(game.state):
            game.tell("take_down_missed", party=self.chosen)

    def at_nightfall(self, game: Game) -> Procedure:
        game.rule = self.possibility.page
        yield from let_meteorites_fall(game, self.chosen or game.state.god_token)

    def at_leaving(self, game: Game, colour: str) -> None:
        if self.chosen == colour:
            self.chosen = None

    def take_up(self, game: Game, given: Mapping[str, Any]) -> None:
        self.chosen = game.party(given.get("chosen")).colour

    @classmethod
    def settings(cls, state: State) -> tuple[Setting, ...]:
        running = cls.find(state)
        parties = tuple((colour, state.options.name_of(colour)) for colour in state.playing_colours)
        return (Setting("chosen", "The chosen ones", parties, running and running.chosen),)

    def extra_actions_of(self, colour: str) -> int:
        return int(colour in self.extra_action)

    def owed_by(self, state: State, colour: str) -> Owed | None:
        if colour != self.chosen or not self._owes_take_down(state):
            return None
        return Owed("Take-Down", state.options.pieces == ASK and bool(awake_pieces(state.parties[colour])))

    def _owes_take_down(self, state: State) -> bool:
        return self.chosen == state.turn and self._has_yet_to_take_down(state)

    def _has_yet_to_take_down(self, state: State) -> bool:
        if self.chosen is None or self.taken_down or self.is_excused:
            return False
        party = state.parties[self.chosen]
        is_known = state.follows_pieces or (state.options.pieces == ASK and bool(party.on_pathway))
        return bool(awake_pieces(party)) or not is_known

    def effects(self, state: State) -> tuple[str, ...]:
        if self.chosen is None:
            return self.possibility.effects
        return (f"Chosen ones: {state.options.name_of(self.chosen)}", _EXTRA_ACTION, f"{METEORITES} meteorites tonight")

    def turn_notes(self, state: State) -> Iterable[str]:
        may_roll = state.turn not in self.rolled and not (state.turn == self.chosen and self.taken_down)
        if self._owes_take_down(state):
            return [f"the d{EXTRA_ACTION_DIE}, then the Take-Down" if may_roll else "Take-Down first"]
        return [f"may roll a d{EXTRA_ACTION_DIE} for an extra action"] * may_roll

    def for_this_turn(self, state: State) -> Iterable[str]:
        has_rolled = state.turn in self.rolled
        if self._owes_take_down(state):
            yield "Make the Take-Down first" if has_rolled else f"The d{EXTRA_ACTION_DIE}, then the Take-Down"
        elif any(self.turn_notes(state)):
            yield f"May roll d{EXTRA_ACTION_DIE} + luck: {EXTRA_ACTION_GOAL} or more wins an action"
        else:
            yield f"{METEORITES} meteorites fall tonight"
        if state.turn in self.extra_action:
            yield "One extra action"

    @classmethod
    def tags(cls, state: State) -> Iterable[Tag]:
        chosen = (running := cls.find(state)) and running.chosen
        return [Tag(chosen, "chosen ones", cls.possibility.page)] if chosen else []

    def buttons(self, state: State) -> Iterable[Button]:
        owes, has_rolled = self._owes_take_down(state), state.turn in self.rolled
        if state.turn != self.chosen:
            yield Button("Extra action", "roll_extra_action")
        elif has_rolled:
            yield Button("Take-Down", "take_down", is_due=owes)
        else:
            yield Button("Roll, and Take-Down", "roll_and_take_down", is_due=True)
        if self.chosen:
            yield from _rights(state, state.parties[self.chosen])

    def in_snapshot(self) -> dict[str, Any]:
        return {"chosen": self.chosen}


def chosen_in(state: State) -> Party:
    if (chosen := BreakerTrue.in_effect(state).chosen) is None:
        raise RuleError("The chosen ones have left the match.")
    return state.parties[chosen]


def awake_pieces(party: Party) -> list[Piece]:
    return [piece for piece in party.on_pathway if "unconscious" not in condition_names(piece)]


def _can_enter(party: Party) -> bool:
    return not party.on_pathway and any(piece.at == YARD for piece in party.pieces)


def _can_get_up(party: Party) -> bool:
    return len(party.on_pathway) == 1 and not awake_pieces(party)


def _rights(state: State, party: Party) -> Iterable[Button]:
    """On anyone's turn. Where the app can't tell whether they apply, both are at hand."""
    colour, name = party.colour, state.options.name_of(party.colour)
    if not state.follows_pieces or _can_enter(party):
        note = f"On anyone's turn, but only while {name} has no piece on the pathway."
        form = Form(f"{name} enters a piece", (Choice("Put one from the yard on its start", {}),), note=note)
        yield Button("Enter a piece…", "enter_piece", form=form, party=colour)
    if not state.follows_pieces or _can_get_up(party):
        note = f"On anyone's turn, but only if {name} has just one piece on the pathway, and it is unconscious."
        form = Form(f"{name}'s piece gets up", (Choice("It gets up", {}),), note=note)
        yield Button("Get up…", "get_up", form=form, party=colour)


def _offer_a_piece(game: Game, party: Party) -> Procedure:
    colour, question = party.colour, "**Which of {party}'s pieces are on the pathway?**"
    is_wanted = game.options.pieces == ASK or game.known.is_one_off  # Alone, it isn't worth working out.
    if not is_wanted or not (yield from check_pieces(game, question, only=colour, party=colour)):
        game.tell("enter_on_table", party=colour)
    elif _can_enter(party):
        question = "{player}, you have no piece on the pathway. **Put one on your start?**"
        labels, spaces = ("Enter a piece", "Not now"), (game.geometry.start_of(colour),)
        if (yield from game.confirm("enter", colour, question, labels, default=False, spaces=spaces, owner=True)):
            enter_piece(game, piece=next(piece.number for piece in party.pieces if piece.at == YARD))
    elif _can_get_up(party):
        question = "{player}, your only piece on the pathway is unconscious. **Does it get up?**"
        if (yield from game.confirm("get_up", colour, question, ("It gets up", "Not now"), default=False, owner=True)):
            get_up(game)


@command("enter_piece", "entering a piece", chosen_in, is_event=True)
def enter_piece(game: Game, *, piece: object = None) -> None:
    """The players' word that the chosen ones have no piece out is taken, whatever the app believes."""
    party = chosen_in(game.state)
    if piece is not None or game.options.pieces == ASK:
        waiting = next((each for each in party.pieces if each.at == YARD), None)
        if (entering := waiting if piece is None else piece_of(game, party.colour, piece)) is None:
            game.tell("none_to_enter", party=party.colour)
            return
        entering.move_to(YARD)
        entering.move_to(game.geometry.start_of(party.colour))
    BreakerTrue.in_effect(game.state).is_excused = False
    game.tell("enters", party=party.colour)
    end_conditions(game, [party], lambda each: each.is_unsure)


@command("get_up", "getting up", chosen_in, is_event=True)
def get_up(game: Game, *, piece: object = None) -> None:
    party = chosen_in(game.state)
    named = party.on_pathway if piece is None else [piece_of(game, party.colour, piece)]
    lying = [each for each in named if "unconscious" in condition_names(each)]
    if len(lying) == 1:
        cure(lying[0], "unconscious")
    elif "unconscious" in condition_names(party):
        cure(party, "unconscious")
    elif game.options.pieces == ASK:
        game.tell("none_to_get_up", party=party.colour)
        return
    BreakerTrue.in_effect(game.state).is_excused = False
    game.tell("gets_up", party=party.colour)


add_phrases(
    colour_absent=Phrase("The meteorite is {colour}, which nobody plays.", "colour"),
    chosen=Phrase("The meteorite is {colour}: {party} are **the chosen ones**.", "colour party"),
    companion_counted=aside("The companion counts too, so the count is now **{count}**.", "count", "count-trips"),
    true_round=Phrase(
        f"This round, each party may begin its action phase with a **d{EXTRA_ACTION_DIE} plus luck**:"
        f" {EXTRA_ACTION_GOAL} or more wins an action, and shards fall. {{party}}'s first action is the"
        f" **Take-Down**. At nightfall, {METEORITES} meteorites fall.",
        "party",
        steps=(
            (
                f"Before acting, anyone may roll **d{EXTRA_ACTION_DIE} + luck**: {EXTRA_ACTION_GOAL}+ wins an action,"
                " and shards fall."
            ),
            "{party} must roll it, then make the **Take-Down**.",
            f"At nightfall, **{METEORITES} meteorites** fall.",
        ),
        holds=("On any turn, {party} may **enter a piece** if none is out. A lone unconscious one may **get up**.",),
    ),
    enter_on_table=instruction(
        "Whenever {party} has no piece on the pathway, it may put one from its yard on its start. If its only"
        " piece there is unconscious, that may get up.",
        "party",
        is_folded=True,
    ),
    enters=Phrase(
        "Put a piece from {party}'s yard **on its start**.", "party", card="Put a piece from the yard **on its start**."
    ),
    gets_up=Phrase(
        "{party}'s only piece on the pathway **gets up**.", "party", card="The only piece on the pathway **gets up**."
    ),
    none_to_enter=Phrase("The app has no piece in {party}'s yard, so nothing changes here.", "party"),
    none_to_get_up=Phrase("The app has no lone unconscious piece of {party}'s, so nothing changes here.", "party"),
    take_down_missed=warning(
        "{party}'s turn passed without the **Take-Down**. If it had a piece out, undo.",
        "party",
        "take-down-missed",
    ),
)

add_ruling(
    "beside-true",
    "overlap annustaria-breaker-true",
    "A possibility started by hand during Breaker True replaces the companion. A second Breaker True replaces"
    " both, and no meteorites fall for the first.",
    "With three at once the book ends the previous one, and doesn't say which that is.",
)
add_ruling(
    "companion-duration",
    "annustaria-breaker-true overlap",
    "The companion keeps its own duration, even past the end of Breaker True.",
    "Section 10.2 has each possibility last as long as its own rule says.",
)
add_ruling(
    "chosen-left",
    "annustaria-breaker-true",
    "If the chosen ones leave the match, Breaker True goes on and the holder rolls the meteorites.",
    "The book doesn't cover it.",
)
