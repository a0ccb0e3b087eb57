"""All that a match shows. Nothing here changes it, and docs/core.md says what each gives."""

from contextlib import suppress
from typing import Any

from pycore import checks
from pycore.board.ledger import Amendments, amendments_in
from pycore.book import TABLE_COMMANDS, Options, Possibility
from pycore.book.tables.set_up import as_played
from pycore.engine import Button, Prompt, State, TakenBack, allowed_command, unflatten
from pycore.errors import RuleError
from pycore.play.backward import Backward
from pycore.saves.steps import is_amendment, step_of
from pycore.tables import Tables
from pycore.views.conditions import Held, held_by, names_given_in
from pycore.views.keys import Keypad, keypad_for
from pycore.views.log import DiceAtOnce, Die, Line, LoggedStep, die_of, logged, worded
from pycore.views.notes import Notes, notes_in_force
from pycore.views.presence import Presence, TakeUp, lasting_buttons, presence_of, take_ups
from pycore.views.report import Report, report_so_far, reports_of
from pycore.views.snapshot import snapshot_of
from pycore.views.status import Status, status_of
from pycore.views.story import Story, ending_of, story_of
from pycore.views.subject import Subject, subject_of
from pycore.views.turn import Turn, turn_of


class Looking(Backward):
    @property
    def prompt(self) -> Prompt | None:
        return self._open.prompt if self._open else None

    @property
    def options(self) -> Options:
        return self._state.options

    @property
    def tables(self) -> Tables:
        return self._tables

    @property
    def book(self) -> Tables:
        played = as_played(self._tables.facts, self.options)
        return self._tables if played is self._tables.facts else Tables(played)

    @property
    def coming(self) -> Possibility | None:
        return self._tables.possibility_on(self._state.coming) if self._state.coming else None

    @property
    def state(self) -> State:
        """For reading only: `snapshot` is the promised form."""
        return self._state

    @property
    def step_count(self) -> int:
        return self._history.position

    @property
    def unlogged_count(self) -> int:
        """How many of the steps that stand were played on another device, and aren't in the log."""
        history = self._history
        return history.played - history.position + sum(0 < gap.place <= history.position for gap in history.gaps)

    @property
    def begins_late(self) -> bool:
        return any(gap.place == 0 for gap in self._history.gaps)

    @property
    def undone_count(self) -> int:
        return len(self._history.steps) - self.step_count

    @property
    def taken_back(self) -> list[TakenBack]:
        return [each._replace(label=self._words(each.label)) for each in self._history.taken_back]

    def snapshot(self) -> dict[str, Any]:
        return snapshot_of(self._state)

    def status(self) -> Status:
        return self._kept("status", self._revision, lambda: status_of(self._state, self.coming))

    def turn(self) -> Turn | None:
        return self._kept("turn", self._revision, lambda: turn_of(self._state))

    def conditions(self) -> dict[str, list[Held]]:
        return {party.colour: held_by(party, self._state) for party in self._state.playing}

    def conditions_given(self) -> list[str]:
        """The names of all that this match has had, the latest first."""
        return names_given_in(step_of(text) for text in reversed(self._history.steps) if '"condition":' in text)

    @property
    def ending(self) -> str | None:
        return ending_of(self._last, self._state) if self._state.over else None

    @property
    def follows_night(self) -> bool:
        """Nothing but damage dealt at night has been entered since the last night."""
        return bool(self._open is None and (last := self._last) and last.about.at_night)

    def notes(self) -> Notes:
        return notes_in_force(self._state, self._tables.facts)

    def presence(self) -> list[Presence]:
        return self._kept("presence", self._revision, lambda: presence_of(self._state, self.allows))[:]

    def lasting_buttons(self) -> list[Button]:
        return lasting_buttons(self._state, self.allows)

    def take_ups(self) -> list[TakeUp]:
        return take_ups(self._state)

    def allows(self, command: str) -> bool:
        with suppress(RuleError):
            return command in TABLE_COMMANDS or bool(allowed_command(command, self._state) and not self._open)
        return False

    def open_lines(self) -> list[Line]:
        if (step := self._open) is None:
            return []
        source = step, len(step.game.lines), self.options, self._tables  # A step's lines are only ever added to.
        return [*self._kept("lines", source, lambda: worded(step.game.lines, self.options, self._tables.facts))]

    def open_dice(self) -> list[Die | DiceAtOnce]:
        """Dice of the open step that belong to no line yet, such as the first of a spot roll."""
        return [*map(die_of, self._open.game.dice)] if self._open else []

    def log(self, last: int | None = None) -> list[LoggedStep]:
        first = 0 if last is None else max(self.step_count - checks.number(last, "The number of steps", 0), 0)
        return self._logged(first, self.step_count)

    def logged_step(self, number: int) -> LoggedStep | None:
        return self._logged(number - 1, number)[0] if 0 < number <= self.step_count else None

    def _logged(self, first: int, end: int) -> list[LoggedStep]:
        steps, amendments = enumerate(map(step_of, self._history.steps[first:end]), first + 1), self._amendments(first)
        held = self.options, self._tables.facts, self._history.gaps
        return [logged(at, step, *held, amendments.get(at, ())) for at, step in steps]

    @property
    def last_step(self) -> LoggedStep | None:
        if (step := self._last) is None:
            return None
        place, options, tables = self.step_count, self.options, self._tables
        source = place, step, options, tables
        return self._kept("logged", source, lambda: logged(place, step, options, tables.facts, self._history.gaps))

    @property
    def subject(self) -> Subject | None:
        return self._kept("subject", self._revision, self._subject)

    def reports(self) -> list[Report]:
        return self._kept("reports", self._revision, self._reports)[:]

    def report_so_far(self) -> Report | None:
        return self._kept("so far", self._revision, self._report_so_far)

    def _subject(self) -> Subject | None:
        state, tables = self._state, self._tables.facts
        if step := self._open:
            label = self._words(step.game.label)
            return subject_of(step.game.about, step.round, label, self.open_lines(), state, tables)
        last, stored = self.last_step, self._last
        return last and stored and subject_of(stored.about, last.round, last.label, last.lines, state, tables)

    def _reports(self) -> list[Report]:
        state, tables = self._state, self._tables.facts
        if step := self._open:
            ended = [each for each in step.game.episodes.latest if each.end_line is not None]
            about = step.about._replace(episodes=ended)
            return reports_of(about, step.round, self.open_lines(), state, tables) if ended else []
        if (stored := self._last) and stored.about.is_reported and (last := self.last_step):
            return reports_of(stored.about, last.round, last.lines, state, tables)
        return []

    def _report_so_far(self) -> Report | None:
        if (step := self._open) is None:
            return None
        return report_so_far(step, self.open_lines(), self._state, self._tables.facts)

    def keypad(self) -> Keypad | None:
        return self._kept("keypad", self._revision, self._keypad)

    def _keypad(self) -> Keypad | None:
        return keypad_for(prompt, self._tables.facts) if (prompt := self.prompt) and prompt.sides else None

    def story(self) -> Story:
        return story_of(self._past(), self._amendments(0), unflatten(self._flat, self.options))

    def _amendments(self, first: int) -> Amendments:
        steps = enumerate(self._history.steps[first : self.step_count], first + 1)
        return amendments_in(((at, step_of(text)) for at, text in steps if is_amendment(text)), self._history.gaps)
