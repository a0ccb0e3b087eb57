"""What a rule has at hand while it runs: the state, the tables, the log, and the players to ask."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from pycore import checks
from pycore.book import LAYOUTS, Options, Row, TableSet, standing_of
from pycore.book.tables.dice import Dice, faces_text, read_faces
from pycore.book.tables.reading import read_row
from pycore.engine.episodes import Episodes
from pycore.engine.knowledge import Knowledge
from pycore.engine.prompts import Asking, Prompt, Total
from pycore.engine.state import Entity, Party, State, mention
from pycore.engine.step import About, Draft, Past, RawLine, answers_in
from pycore.errors import RuleError
from pycore.text import PHRASES, Label, Words, sentence

_Result = TypeVar("_Result")


class MendedError(Exception):
    """Thrown into a rule whose open question rests on a figure that may just have changed."""


_NAMES = {"weather", "direction", "strength", "weight", "condition"}
"""The facts that are names from the book. A line keeps them as they were spelled at the time."""


def as_fact(table: str, row: Row, left_out: str = "faces") -> Row:
    """Notes stay in the tables, where a later change to one shows at once."""
    keys = (left_out, "confirmed", *(column.key for column in LAYOUTS[table].text_columns))
    return {key: value for key, value in row.items() if key not in keys}


_FOR_ASKING = {*Prompt.__match_args__, "owner"}


def _as_facts(given: dict[str, Any]) -> dict[str, Any]:
    return {name: mention(each) if isinstance(each, Entity) else each for name, each in given.items()}


def _of_a_prompt(details: dict[str, Any]) -> dict[str, Any]:
    return {name: details[name] for name in details.keys() & _FOR_ASKING}


class Game:
    """Lives for one step, and so does what it knows to be checked."""

    def __init__(self, state: State, tables: TableSet, draft: Draft, past: Past) -> None:
        self.state = state
        self.past = past
        self.geometry = state.options.geometry
        self.tables = tables
        self.label: Label = [draft.command, {}]
        """What undo calls this step."""
        self.about = About()
        self.rule = "index"
        """The page that explains the questions being asked."""
        self.lines: list[RawLine] = []
        self.known = Knowledge(frozenset(draft.worked_out))
        self.episodes = Episodes(self.lines)
        self.can_ask_afresh = False
        self.is_aside = False
        self.dice: list[list[Any]] = []
        """Rolled since the last line."""
        self._sources: list[list[Any]] = []
        self.standing = answers_in(draft.given)
        """While the step is run again: the answers still to come."""
        self._as_read = {(source[0], source[1]): source for answer in self.standing for source in answer.sources}
        self._subject = ""
        self._answered = Counter[tuple[object, ...]]()

    @property
    def options(self) -> Options:
        return self.state.options

    def turn_to(self, topic: str, *, is_reported: bool = False) -> None:
        """Say what the step is about from here on. Once it deserves a report, it stays that way."""
        self.about = About(topic, at_night=self.about.at_night, is_reported=is_reported or self.about.is_reported)
        if is_reported:
            self.begin_episode()

    def begin_episode(self) -> None:
        self.episodes.begin(self.about, self.known.scope)

    def aside(self, rule: Callable[[], object]) -> None:
        """Run a rule that has nothing to do with the dice and rows that are waiting for their line."""
        waiting, self.dice, self._sources = (self.dice, self._sources, self.label), [], []
        self.is_aside = True
        try:
            rule()
        finally:
            (self.dice, self._sources, self.label), self.is_aside = waiting, False

    @contextmanager
    def concerning(self, subject: str) -> Iterator[None]:
        """Say whom the questions are about, so that an answer that is taken back is offered for nobody else."""
        outer, self._subject = self._subject, subject
        try:
            yield
        finally:
            self._subject = outer

    def afresh(self, begin: Callable[[], Asking[_Result]]) -> Asking[_Result]:
        """Begin again if a figure is mended while the first question is open."""
        sources = self._sources[:]
        while True:
            self.can_ask_afresh = True
            try:
                return (yield from begin())
            except MendedError:
                self._sources = sources[:]
            finally:
                self.can_ask_afresh = False

    def tell(self, kind: str, /, **facts: Any) -> None:
        """Log a line. The dice rolled and the rows read since the last one go with it."""
        if kind not in PHRASES:
            raise LookupError(f"No sentence is written for “{kind}”.")
        facts |= {key: self.tables.spelled(facts[key]) for key in _NAMES & facts.keys()}
        line: RawLine = [kind, _as_facts(facts)]
        if self.dice or self._sources:
            line += [self.dice, self._sources]
            self.dice, self._sources = [], []
        self.lines.append(line)

    def row(self, table: str, key: int | str | None = None) -> Row:
        if (source := self._as_read.get((table, key))) is None:
            return self.tables.row(table, key)
        return read_row(LAYOUTS[table], source[2] | {"faces": "1"} if LAYOUTS[table].rolled else source[2], None)

    def look_up(self, table: str, key: int | str | None = None) -> Row:
        """The row, which the next line cites."""
        row = self.row(table, key)
        self._sources.append(
            self._as_read.get((table, key)) or [table, key, as_fact(table, row), standing_of(table, row)]
        )
        return row

    def rows_of(self, table: str) -> list[Row]:
        """A whole table, as the fact of a line that recites it."""
        return [as_fact(table, row, "") for row in self.tables.rows(table)]

    def party(self, colour: object) -> Party:
        party = self.state.parties[checks.one_of(colour, "The party", self.options.parties)]
        if party.left:
            raise RuleError(f"{self.name(party.colour)} has left the match.")
        return party

    def name(self, colour: str) -> str:
        return self.options.name_of(colour)

    def words(self, template: str, /, **facts: Any) -> Words:
        return sentence(template, _as_facts(facts), self.options)

    def address(
        self, party: str, template: str, /, *, keeper: bool = False, owner: bool = False, **facts: Any
    ) -> Words:
        """A sentence whose `player` runs this party. `keeper`: the task is one for its marker keeper, if it has one."""
        player = [self._player_of(party, owner), party, keeper and self.options.multiplayer]
        return self.words(template, player=player, **facts)

    def _player_of(self, party: str, owner: bool) -> str:
        """At night, or with `owner`, that is always its own."""
        return party if owner or self.state.turn is None else self.state.controller(party)

    def ask(
        self, name: str, kind: str, party: str | None, parts: Words, check: Any, owner: bool = False, **details: Any
    ) -> Asking[Any]:
        asked, player = (name, party, self.rule, self._subject), party and self._player_of(party, owner)
        if details.get("shows_result"):
            self.episodes.mark(shown_to=len(self.lines))
        details |= {"subject": self._subject, "repeat": self._answered[asked]}
        answer = yield Prompt(name, kind, party, parts, check, self.rule, player, **details)
        self._answered[asked] += 1
        self.can_ask_afresh = self.known.is_first_of_one_off = False
        self.episodes.note_answer()
        if kind != "roll":
            return answer.value
        if isinstance(answer.value, dict):
            faces = self._faces_in(answer.value, dice := details["total"].dice, details.get("table"))
            self.dice.append([dice.sides, faces[0], False, dice.number, faces_text(faces)])
        else:
            self.dice.append([details["sides"], answer.value, answer.by_app])
        return self.dice[-1][1]

    def _faces_in(self, answer: object, dice: Dice, table: str | None) -> list[int]:
        """One total, or several that all pick the same row."""
        faces = read_faces(checks.fields(answer, "A total", (str(dice),), (str(dice),))[str(dice)], dice)
        results = {self.tables.position(table, face) if table else face for face in faces}
        if len(results) > 1 and (table, faces[0]) not in self._as_read:
            raise RuleError(f"Say which total the {dice} made: {faces_text(faces)} has several results.")
        return faces

    def roll(self, name: str, party: str, sides: int, parts: Words, **details: Any) -> Asking[int]:
        def check(answer: object) -> None:
            if isinstance(answer, dict) and "total" in details:
                self._faces_in(answer, details["total"].dice, details.get("table"))
            else:
                checks.number(answer, f"A roll of a d{sides}", 1, sides)

        face: int = yield from self.ask(name, "roll", party, parts, check, sides=sides, **details)
        return face

    def roll_for(
        self, name: str, party: str, sides: int, question: str, count: int = 1, /, **details: Any
    ) -> Asking[int]:
        """The sum of so many dice. `details` are fields of the prompt, or facts beside `player` and `dice`."""
        dice, asked, total = Dice(count, sides), _of_a_prompt(details), 0
        parts = self.address(party, question, dice=f"a d{sides}", **details)
        at_once = Total(self.address(party, question, dice=str(dice), **details) if count > 1 else parts, dice)
        for number in range(1, count + 1):
            more: dict[str, Any] = {"is_later_die": True} if number > 1 else {"total": at_once}
            more |= {"note": f"Die {number} of {count}."} if count > 1 else {}
            total += yield from self.roll(name, party, sides, parts, **asked | more)
            if self.dice[-1][3:]:  # All were given at once.
                break
        return total

    def roll_on(self, table: str, party: str, question: str, **details: Any) -> Asking[int]:
        count, sides = self.tables.dice(table)
        if self.standing and (first := self.standing[0]).dice and first.question.id == table:
            count, sides = first.dice, first.question.sides or sides
        return self.roll_for(table, party, sides, question, count, table=table, **details)

    def result_on(self, table: str, party: str, question: str, **details: Any) -> Asking[Any]:
        """`roll_on`, and the result of the row that it picks."""
        return self.look_up(table, (yield from self.roll_on(table, party, question, **details)))["result"]

    def confirm(self, name: str, party: str, question: str, labels: tuple[str, str], **details: Any) -> Asking[bool]:
        parts, check = self.address(party, question, **details), partial(checks.flag, what="The answer")
        choices = ((True, labels[0]), (False, labels[1]))
        return self.ask(name, "confirm", party, parts, check, choices=choices, **_of_a_prompt(details))

    def choose(self, name: str, party: str, question: str, labels: dict[Any, str], **details: Any) -> Asking[Any]:
        """One of the answers that have a label. The first is the default."""

        def check(answer: object) -> None:
            if not any(answer == each for each in labels):
                raise RuleError(f"The answer must be {checks.listed(map(checks.shown, labels), 'or')}.")

        parts, offered = self.address(party, question, **details), {"default": next(iter(labels))}
        return self.ask(
            name, "choice", party, parts, check, choices=(*labels.items(),), **offered | _of_a_prompt(details)
        )
