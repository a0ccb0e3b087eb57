"""One tab's state: the library, the match in play, and what is open around it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from annustar.app.rendering import Shown, say
from annustar.app.storage import Drafts, File, FiledMatch, KeyValue, Label, Library, MemoryStorage, OpenMatch, Renames
from annustar.app.table_draft import TableDraft
from annustar.app.view import Hand, StoredView, View
from pycore import BOARD, LoggedStep, Match, Prompt, Report, RuleError, SaveError, Tables

_PRACTICE = "practice"
ROW_DRAFT = "row"
HITS = "damage"
_QUICK_SECONDS = 4
_SCENE_PANELS = ("update", "transcript", "stand_ins")


class Panel(NamedTuple):
    name: str
    args: dict[str, Any]
    opened_from: "Panel | None" = None
    """The panel that comes back when this one closes."""

    @property
    def depth(self) -> int:
        return 1 + (self.opened_from.depth if self.opened_from else 0)

    @property
    def is_about_the_scene(self) -> bool:
        return self.opened_from.is_about_the_scene if self.opened_from else self.name in _SCENE_PANELS


class Run(NamedTuple):
    """Quick taps on one counter."""

    counter: str
    total: int
    steps: int
    last_tap: float
    ends_with: tuple[str, LoggedStep | None]
    """The match and its last step. Anything else that is entered, or undone, is the end of the run."""


class Refusal(NamedTuple):
    typed: object
    reason: str


class Offer(NamedTuple):
    """Tables of another book, which change nothing until the players take them."""

    source: str
    tables: Tables
    names: list[str]
    renames: Renames | None = None
    unticked: tuple[str, ...] = ()


@dataclass(slots=True)
class Editor:
    draft: TableDraft
    is_walk: bool
    news: str = ""
    refusal: str = ""
    file: dict[str, Any] | None = None
    """One that "Import a file" took for this table, as the panel "which_table" holds it."""
    discarded: TableDraft | None = None
    has_new_row: bool = False
    """Until the next key or tap: the page brings the row into view."""


class Moment(NamedTuple):
    """What a screen showed, from coarse to fine. A tap counts only while the part that it relies on still holds."""

    match: str = ""
    turn: str = ""
    step: str = ""


class Seating(Protocol):
    """What the tablet's own screens and taps need of `app/seats`, which is loaded only once Seats is opened."""

    def panel(self) -> Shown: ...

    def state_of(self, colour: str) -> str: ...

    def last_player(self) -> str | None: ...

    def objection_to(self, do: str) -> str: ...


class Session:
    def __init__(
        self, storage: KeyValue, now: Callable[[], float], site_book: Tables | None = None, tab: KeyValue | None = None
    ) -> None:
        """`tab` is a store that outlasts a reload, and that no other tab has."""
        self.library = Library(storage, now, site_book)
        self.saved: OpenMatch | None = None
        self.practice: Match | None = None
        self.is_setting_up = False
        self.panel: Panel | None = None
        self.hand = Hand()
        self.editor: Editor | None = None
        self.drafts = Drafts(storage)
        self.device: dict[str, Any] = {}
        """What only the browser knows: offline use, updates, sharing."""
        self.now = now
        self.seats: Seating | None = None
        self.run: Run | None = None
        self.refused: dict[str, dict[str, Refusal]] = {}
        """The figures of each party's open sheet that couldn't be kept."""
        self._creatures_seen: tuple[tuple[str, ...], list[str]] = ((), [])
        self.toast = ""
        self.notices: list[str] = []
        self.book_news = ""
        """What a match has just taken up from the book."""
        self.has_other_book = False
        """The match on screen came with it, and doesn't follow the device's."""
        self.last_followed: tuple[object, ...] = ()
        self.error_details = ""
        self.download: dict[str, Any] | None = None
        self.paper: tuple[str, Shown] | None = None
        """The template and context of what is being printed."""
        self.wants_printing = False
        self.to_keep_safe = ""
        """What has been entered that Safari must not take."""
        self.last_link = ""
        self.left_out: list[FiledMatch] = []
        """The matches of the last import that there was no room for."""
        self.results: dict[str, int | None] = {}
        """For each match that has arrived and hasn't been opened yet, the result that was on the sender's screen."""
        self._stored_view = StoredView(storage, tab or MemoryStorage())
        self.view = View()

    def open_last_played(self) -> None:
        self.saved = self.library.current(self._stored_view.match_id())
        self.view = self._stored_view.load(self.saved.id if self.saved else None)
        with suppress(SaveError):
            self.practice = Match.from_json(self.view.practice) if self.view.practice else None

    @property
    def shown_match(self) -> Match | None:
        if self.practice or self.is_setting_up:
            return self.practice
        return self.saved.match if self.saved else None

    @property
    def shows_saved_match(self) -> bool:
        return bool(self.saved) and not (self.practice or self.is_setting_up)

    @property
    def label(self) -> Label:
        """Of the match on screen."""
        return self.library.label(self.saved.id) if self.saved and self.shows_saved_match else Label()

    @property
    def address(self) -> str:
        """The site's, for a link to begin with."""
        return str(self.device.get("address", ""))

    @property
    def match(self) -> Match:
        if match := self.shown_match:
            return match
        raise RuleError(say("play.no_match"))

    @property
    def book(self) -> Tables:
        """The device's, which is the one that Tables edits, sends, prints and exports."""
        return self.library.tables

    @property
    def follower(self) -> Match | None:
        """The match on screen, if a change of the book reaches it."""
        match = self.shown_match
        return match if match and not (match.state.over or self.has_other_book) else None

    @property
    def tables(self) -> Tables:
        """Those that the screen plays by."""
        return self.shown_match.book if self.shown_match else self.book

    @property
    def tables_as_played(self) -> Tables:
        """For the rule pages: with the match's own board, though the book's may have changed since it began."""
        tables, match = self.tables, self.shown_match
        if not match or tables.geometry == (board := match.options.geometry):
            return tables
        return tables.with_table(
            BOARD, {"rows": [{"ring": board.ring, "lane": board.lane_length, "seats": board.seats}]}
        )

    @property
    def is_mid_step(self) -> bool:
        """Whether a change of tables could change what an open question has already taken in."""
        return bool(self.follower and self.follower.answer_count)

    @property
    def screen(self) -> str:
        if (match := self.shown_match) is None:
            return "setup"
        if self.view.shows_report:
            return "scene"
        if prompt := match.prompt:
            return "night" if prompt.kind == "calendar" else "scene"
        return "end" if match.state.over else "board"

    @property
    def shows_a_step(self) -> bool:
        return self.screen in ("night", "scene")

    @property
    def is_night(self) -> bool:
        return self.shows_a_step and (self.match.state.turn is None or self.match.follows_night)

    @property
    def report_number(self) -> int | None:
        return self.view.page if self.view.shows_report else None

    @property
    def report(self) -> Report | None:
        """The result on screen."""
        reports = self.shown_match.reports() if self.shown_match and self.view.shows_report else []
        return reports[self.view.page] if self.view.page < len(reports) else None

    @property
    def question(self) -> Prompt | None:
        """The one on screen, which waits while an earlier result is read."""
        return self.shown_match.prompt if self.shown_match and not self.view.shows_report else None

    @property
    def on_stage(self) -> Report | None:
        """What a scene shows: a result, or the one under way."""
        return (self.report or self.match.report_so_far()) if self.screen == "scene" else None

    @property
    def moment(self) -> Moment:
        if (match := self.shown_match) is None:
            return Moment()
        question = match.prompt.signature if match.prompt else ""
        return Moment(
            _PRACTICE if self.practice or not self.saved else self.saved.id,
            f"{match.state.round} {match.state.turn}",
            f"{match.step_count} {match.answer_count} {question}",
        )

    def run_of(self, counter: str, *, still_quick: bool = False) -> Run | None:
        run = None if self.match.prompt else self.run
        if not run or (run.counter, run.ends_with) != (counter, (self.moment.match, self.match.last_step)):
            return None
        return None if still_quick and self.now() - run.last_tap > _QUICK_SECONDS else run

    def note_run(self, counter: str, total: int, steps: int = 1) -> None:
        self.run = Run(counter, total, steps, self.now(), (self.moment.match, self.match.last_step))

    def creature_order(self) -> list[str]:
        """By name, with those whose HP was tapped away in this turn."""
        turn, seen = self._creatures_seen
        names = (creature.name for creature in self.match.state.creatures)
        return list(dict.fromkeys((*(seen if seen and turn == self.moment[:2] else ()), *names)))

    def hold_creature_order(self) -> None:
        self._creatures_seen = (self.moment[:2], self.creature_order())

    def play(self, saved: OpenMatch | None) -> None:
        self.saved, self.practice, self.is_setting_up, self.panel = saved, None, False, None
        self.hand, self.book_news = Hand(), ""

    def show_what_arrived(self) -> None:
        self.last_followed = ()  # An arrival may have given the match other tables.
        if self.saved and self.shows_saved_match and self.saved.id in self.results:
            result, self.hand = self.results.pop(self.saved.id), Hand()
            self.view.move_on(list(self.moment), self.match.prompt and self.match.prompt.previous)
            self.view.shows_report, self.view.page = result is not None, result or 0

    def filed(self, match_id: str) -> FiledMatch:
        """For another device."""
        is_shown = self.saved and self.shows_saved_match and self.saved.id == match_id
        return self.library.filed(match_id)._replace(result=self.report_number if is_shown else None)

    def catch_up(self) -> bool:
        """Take up what another tab has done. True: the screen is outdated."""
        was_behind = bool(self.saved and self.saved.catch_up()) and self.shows_saved_match
        if was_behind:
            self.hand, self.view.shows_report, self.view.draft = Hand(), False, {}
            if self.panel and self.panel.is_about_the_scene:
                self.panel = None
        self.drop_removed_match()
        return was_behind

    def drop_removed_match(self) -> None:
        if self.saved and self.saved.is_removed:
            self.saved = None

    def follow_match(self) -> None:
        """Drop whatever belonged to another moment."""
        if (moment := list(self.moment)) != self.view.moment:
            prompt = self.shown_match.prompt if self.shown_match else None
            self.view.move_on(moment, prompt and prompt.previous)
        self.view.shows_report = self.report is not None

    def save(self) -> None:
        if self.saved:
            self.saved.save()
        else:
            self.library.flush()
        self.view.moment = list(self.moment)
        self.view.practice = self.practice.to_json() if self.practice else None
        self._stored_view.save(self.view, self.saved.id if self.saved else "")
        self.notices += [notice for notice in self.library.take_notices() if notice not in self.notices]

    def offer(self, file: File, *, share: bool = False, then: str | None = None) -> None:
        """The page sends the tap `then` once the file has been saved or shared."""
        self.download = {"name": file.name, "text": file.text, "share": share, "then": then}
