"""What a phone shows, region by region. It is made of the tablet's own screens, less what isn't this seat's."""

from functools import cached_property
from typing import Any, NamedTuple

from annustar.app.screens import Control, Named, Shown, Wanted, conditions, keypads, night
from annustar.app.screens.board import Force, sky_now
from annustar.app.screens.cards import Card
from annustar.app.screens.overview import Overview, big_screen, overview
from annustar.app.screens.panels import panel_context
from annustar.app.screens.scene.aids import Aids
from annustar.app.screens.scene.bar import Offer, bar_of
from annustar.app.screens.scene.layout import layout_of
from annustar.app.screens.scene.questions import Counts, Keys, asked, question_of
from annustar.app.screens.scene.telling import STAGE, TABLE, Telling, heading_of, stage_of, told
from annustar.app.screens.sky import Meter, Sky
from annustar.app.screens.turn import as_sentences, named, with_notes
from annustar.app.seats.rights import Standing, allows, player_asked
from annustar.app.session import Session
from annustar.app.star import Star
from pycore import Report, Words

_LARGEST_BOOK = 40_000


class Screen(NamedTuple):
    name: str
    regions: Wanted
    layout: str = ""

    def with_regions(self, more: Wanted) -> "Screen":
        return self._replace(regions=self.regions | more)


class Choice(NamedTuple):
    party: Named
    holder: str
    """Empty, "other", or "own" for another tab of this browser."""


class Lobby(NamedTuple):
    choices: tuple[Choice, ...]
    was_freed: bool


class Top(NamedTuple):
    round: int
    sky: Sky
    look: str
    ceasefire: Meter | None


class Heading(NamedTuple):
    player: Named | None
    """Whose turn it is."""
    playing: Named | None
    is_own: bool
    runs: Named | None
    """The party that this seat plays, if not its own."""
    is_next: bool
    is_breaking: bool
    question: Words | None
    outcome: tuple[dict[str, str], list[str], str | None] | None


class OwnCard(NamedTuple):
    card: Card
    is_in_play: bool


class Damage(NamedTuple):
    star: Star
    look: str
    dealer: str | None
    is_in_play: bool


class Other(NamedTuple):
    party: Named
    hp: int | None


class Others(NamedTuple):
    others: tuple[Other, ...]


class Go(NamedTuple):
    has_turn: bool
    owed: tuple[Control, ...]


class Bar(NamedTuple):
    card: Card | None
    offers: tuple[Offer, ...]
    waits_for: Words | None
    """A question that others must answer."""
    is_at_the_tablet: bool
    is_guessed: bool


class Seat(NamedTuple):
    own: Named | None


def _own_tasks(telling: Telling, parties: tuple[str | None, ...]) -> Telling:
    cards = (card for card in telling.cards if any(each.party and each.party in parties for each in card.owners))
    return telling._replace(cards=(*cards,))


class Screens:
    """Of one moment, so that what all phones show is worked out once."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @cached_property
    def _now(self) -> Overview:
        return overview(self._session.match)

    def _card(self, party: str | None) -> Card | None:
        return next((each for each in self._now.cards if each.colour == party), None)

    def _top(self) -> Wanted:
        now, sky = self._now, sky_now(self._session.match, self._session.view.quarter_turns)
        look = "stars" if self._session.is_night else sky.look
        return {
            "seat-sky": ("seats/sky", Top(now.round, sky, look, now.ceasefire)),
            "table-book": ("seats/book", {"tables": self._session.tables_as_played, "most": _LARGEST_BOOK}),
        }

    def _in_force(self, standing: Standing) -> Force:
        """On another's turn, all that each Breaker does, and this party's own conditions."""
        match, now = self._session.match, self._now
        if standing.has_turn or not standing.party:
            return Force(now.in_force, "")
        held = with_notes(match, match.conditions()[standing.party], match.notes().conditions)
        breakers = (
            thing._replace(means=as_sentences(each.effects))
            for thing, each in zip(now.in_force.breakers, now.in_full, strict=True)
        )
        return Force(now.in_force._replace(breakers=(*breakers,), conditions=held), "")

    def _heading(self, role: str, standing: Standing) -> Heading:
        match, now, turn = self._session.match, self._now, self._now.turn
        return Heading(
            turn and turn.player,
            turn and turn.playing,
            bool(turn and turn.player.colour == role),
            named(match, standing.party) if standing.party and standing.party != role else None,
            bool(turn and turn.next and turn.next.colour == role),
            bool(turn and turn.is_breaking),
            now.question,
            (now.names, now.winners, now.ending) if match.state.over else None,
        )

    def _board(self, role: str, standing: Standing) -> Screen:
        now, is_in_play, card = self._now, self._session.screen == "board", self._card(standing.party)
        others = (Other(Named(it.colour, it.name), it.health and it.health.hp) for it in now.cards if it is not card)
        buttons = (Control(each.label, each.command, dict(each.arguments)) for each in standing.buttons)
        regions: Wanted = {
            "seat-whose": ("seats/whose", self._heading(role, standing)),
            "in-force": ("board/in-force", self._in_force(standing)),
            "seat-damage": ("seats/damage", Damage(now.annustar.star, now.sky.look, standing.party, is_in_play)),
            "seat-others": ("seats/others", Others((*others,))),
        }
        if card:
            regions["seat-card"] = "seats/card", OwnCard(card, is_in_play)
            regions["seat-go"] = "seats/go", Go(standing.has_turn, (*buttons,))
        return Screen("board", regions)

    def _night(self) -> Screen:
        regions = {name: each for name, each in night.regions(self._session).items() if name.startswith("night-")}
        return Screen("night", regions | {"night-answers": ("seats/night_answer", regions["night-answers"][1])})

    def _question(self, standing: Standing, report: Report, layout: str) -> Wanted:
        if not ((standing.question or standing.counts) and (prompt := self._session.question)):
            return {}
        template, shown = question_of(self._session, prompt, report, layout)
        if isinstance(shown, Counts):
            shown = shown._replace(counts=tuple(each for each in shown.counts if each.party.colour == standing.party))
        elif isinstance(shown, Keys):
            # The bar says so, without the way to mend it.
            shown = shown._replace(asked=shown.asked._replace(stand_in=None))
        return {"ask": (template, shown)}

    def _bar(self, standing: Standing, report: Report) -> Bar:
        session = self._session
        question = session.question and asked(session.match, session.question)
        offers = bar_of(session, report).offers if standing.question else ()
        return Bar(
            None if standing.question else self._card(standing.party),
            tuple(it for it in offers if allows(session, standing, it.do or "answer", it.args or {})),
            question.words if question and not (standing.question or standing.counts) else None,
            not (session.question and player_asked(session.question)),
            bool(report.stand_ins or (question and question.stand_in)),
        )

    def _scene(self, role: str, standing: Standing, report: Report) -> Screen:
        session, stage = self._session, stage_of(self._session.match, report)
        layout = TABLE if standing.question and layout_of(session) == TABLE else STAGE
        telling = told(report, is_asking=bool(session.question), has_tiles=layout == STAGE)
        regions: Wanted = {
            "backdrop": ("scene/backdrop", stage._replace(key="")),
            "stage": ("scene/stage", stage),
            "heading": ("scene/heading", heading_of(session.match, report)),
            "lines": ("scene/lines", _own_tasks(telling, (role, standing.party)) if standing.party else telling),
            "picture": ("scene/picture", Aids(tiles=() if standing.question else (*filter(None, report.tiles),))),
            "bar": ("seats/bar", self._bar(standing, report)),
        }
        return Screen("scene", regions | self._question(standing, report, layout), layout)

    def of_play(self, role: str, standing: Standing) -> Screen:
        if report := self._session.on_stage:
            screen = self._scene(role, standing, report)
        else:
            screen = self._night() if standing.question else self._board(role, standing)
        return screen.with_regions(self._top())

    @cached_property
    def big(self) -> Screen:
        return Screen("big", {"big-screen": ("big_screen", big_screen(self._session))})

    def lobby(self, holders: dict[str, str], *, was_freed: bool) -> Screen:
        match = self._session.match
        choices = (Choice(named(match, each), holders.get(each, "")) for each in match.state.playing_colours)
        return Screen("lobby", {"lobby": ("seats/lobby", Lobby((*choices,), was_freed))})

    def idle(self) -> Screen:
        return Screen("lobby", {"lobby": ("seats/idle", {"is_practice": bool(self._session.practice)})})

    def panel(self, name: str, args: dict[str, Any], role: str | None, party: str | None) -> tuple[str, Shown]:
        session = self._session
        if name == "seat":
            is_named = session.shows_saved_match and role in session.match.options.parties
            return "seats/seat", Seat(named(session.match, role) if role and is_named else None)
        shown = panel_context(session, name, args)
        if isinstance(shown, keypads.HpPad) and not shown.health:
            return "seats/keep_hp", shown
        if isinstance(shown, keypads.DamagePad):
            shown = shown._replace(follows_night=False, can_list=False, dealer=party)
        elif isinstance(shown, conditions.PartyConditions):
            shown = shown._replace(is_on_pieces=False, can_list=False)
        return f"panels/{name}", shown
