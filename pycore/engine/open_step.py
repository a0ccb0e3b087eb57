"""One command while it runs. It is always what its draft makes of the state before it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import cast

from pycore import checks
from pycore.book import TableSet
from pycore.engine.commands import checked_command, mending_of
from pycore.engine.entries import changes_before, enter
from pycore.engine.flat_state import Flat, difference, flatten
from pycore.engine.game import Game, MendedError
from pycore.engine.prompts import Procedure, Prompt
from pycore.engine.state import State
from pycore.engine.step import About, Answer, Draft, Entry, Given, Past, Step, answers_in
from pycore.errors import RuleError


def _is_entry(given: Given) -> bool:
    return isinstance(given, Entry)


class OpenStep:
    """It changes `state` as it goes, also when it then raises."""

    def __init__(self, draft: Draft, state: State, tables: TableSet, past: Past) -> None:
        command = checked_command(draft.command, draft.arguments, state)
        self._draft, self._is_event, self.round = draft, command.is_event, state.round
        self.game = Game(state, tables, draft, past)
        self.given: list[Given] = []
        self.ahead = [*draft.given]
        if draft.restarted:
            self.game.tell("restarted")
        self._procedure: Procedure | None = command.run(self.game, **draft.arguments)
        self.asking = next(self._procedure, None) if self._procedure else None
        self.enter_what_is_due()
        is_older = any(each.question.rule is None for each in answers_in(draft.given))
        while self.asking:
            if (earlier := self._earlier) and self._fits(earlier):
                self.send(earlier)
            elif is_older and self.asking.is_in_place_of_positions:  # Before format 3, that was left to the table.
                self.send(Answer(self.asking.question, None))
            else:
                break
        self.ahead += draft.ahead
        self.game.standing.clear()

    @property
    def draft(self) -> Draft:
        return self._draft._replace(given=(*self.given,), ahead=(*self.ahead,))

    @property
    def about(self) -> About:
        game = self.game
        episodes = game.episodes.latest if game.about.is_reported else None
        mended_from = game.episodes.mended_from if episodes else None
        return game.about._replace(episodes=episodes, worked_out=(*self._draft.worked_out,), mended_from=mended_from)

    def is_idle(self, before: Flat) -> bool:
        """It is done, and leaves nothing to keep, do or tell of."""
        has_news = self.game.about.is_reported or (self._is_event and self.game.lines)
        return not (self.asking or has_news) and flatten(self.game.state) == before

    def finish(self, before: Flat) -> Step:
        """Entries are kept, also where their answer never came again. Those that the app worked out lie dormant."""
        self.ahead = [*filter(_is_entry, self.ahead)]
        self.enter_what_is_due()
        given: list[Given] = [each for each in self.ahead if isinstance(each, Entry) and each.owed_to]
        given += (Answer(*each[:3]) if isinstance(each, Answer) else Entry(*each[:3]) for each in self.given)
        patch = difference(before, flatten(self.game.state))
        return Step(*self._draft[:2], self.round, self.game.label, patch, self.game.lines, given, self.about)

    # Answers

    @property
    def prompt(self) -> Prompt | None:
        offer = self.offer
        return replace(self.asking, previous=offer.value) if self.asking and offer else self.asking

    @property
    def _earlier(self) -> Answer | None:
        """What was answered about the open question's subject."""
        asked = self.asking.question if self.asking else None
        return next((each for each in answers_in(self.ahead) if asked and each.question.is_about_the_same(asked)), None)

    def _fits(self, answer: Answer) -> bool:
        """It was asked in the same way, and is still allowed. A die is the same whatever it has to beat."""
        assert self.asking
        compared = 3 if self.asking.sides else 4
        try:
            self.asking.check(answer.value)
        except RuleError:
            return False
        return answer.question[:compared] == self.asking.question[:compared]

    @property
    def offer(self) -> Answer | None:
        """What was taken back from the open question, or what the players have said on its matter elsewhere."""
        if not (self.asking and self.ahead):
            return None
        if (earlier := self._earlier) and self._fits(earlier):
            return Answer(*earlier[:3])
        alike = [each for each in answers_in(self.ahead) if each.question.id == self.asking.id]
        said = self.asking.recall and self.asking.recall(self.asking.question, earlier, alike)
        return offer if said is not None and self._fits(offer := Answer(self.asking.question, said)) else None

    def checked(self, value: object, by_app: object) -> Answer:
        assert self.asking
        self.asking.check(given := checks.as_data(value))
        is_a_face = self.asking.kind == "roll" and not isinstance(given, dict)
        return Answer(self.asking.question, given, checks.flag(by_app, "“by_app”") and is_a_face)

    def send(self, answer: Answer) -> None:
        assert self.asking
        if earlier := self._earlier:  # What was entered after it comes back with it.
            at, due = self.ahead.index(earlier), len([*takewhile(_is_entry, self.ahead)])
            entries = [*takewhile(_is_entry, self.ahead[at + 1 :])]
            self.ahead[due : at + 1 + len(entries)] = [*entries, *self.ahead[due:at]]
        self.game.standing[:] = answers_in(self.ahead) if self.game.standing else []
        self.given.append(answer := answer._replace(question=self.asking.question))
        self._go_on(lambda procedure: procedure.send(answer))
        self.enter_what_is_due()

    def _go_on(self, resume: Callable[[Procedure], Prompt]) -> None:
        try:
            self.asking = resume(self._procedure) if self._procedure else None
        except StopIteration:
            self.asking = None

    # Entries

    def enter(self, entry: Entry) -> bool:
        """False: it changed nothing."""
        first_line = len(self.game.lines)
        if (entered := enter(self.game, entry, self.asking is not None)) is None:
            return False
        self.given.append(entered)
        if entered.owed_to or not self.game.can_ask_afresh:
            self.game.episodes.note_mend(first_line)
        if self.game.can_ask_afresh:
            self._go_on(lambda procedure: procedure.throw(MendedError()))
        return True

    def enter_what_is_due(self) -> None:
        """Those that can't be entered yet are tried again after each answer."""
        for entry in [*takewhile(_is_entry, self.ahead)]:
            with suppress(RuleError):
                self.enter(cast(Entry, entry))
                self.ahead.remove(entry)

    def keep_facts(self) -> None:
        """What the players said of their table holds at once, unless it rests on what was taken back."""
        for each in [each for each in self.ahead if isinstance(each, Entry) and mending_of(each.command) == "fact"]:
            with suppress(RuleError):
                if changes_before(self.game, each) >= each.after_changes and self.enter(each):
                    self.overrule(each, self.ahead.index(each))
                    self.ahead.remove(each)

    def overrule(self, entry: Entry, count: int) -> None:
        """The first so many answers ahead are older, and no longer offer the figures that the entry sets."""
        party = entry.arguments.get("party")
        for at, each in enumerate(self.ahead[:count]):
            if isinstance(each, Answer) and isinstance(each.value, dict) and isinstance(each.value.get(party), dict):
                figures = {field: said for field, said in each.value[party].items() if field not in entry.arguments}
                self.ahead[at] = each._replace(value=each.value | {party: figures})
