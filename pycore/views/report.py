"""A result as the table needs it: what to do, what each party must do, and what goes on holding."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pycore.book import ASK, POSSIBILITIES, STAND_IN, Possibility, TableSet
from pycore.engine import About, Episode, OpenStep, State
from pycore.text import Aid, Part, Source, Strip, Words, capitalized, sentence
from pycore.text.phrases import AS_TOLD, HEADING, INSTRUCTION, LOSS, Surroundings, folded
from pycore.views.cards import Card, Cards, creature_called
from pycore.views.log import Line, Move
from pycore.views.subject import heading_of

_Item = TypeVar("_Item")
_MOST_ALIKE = 3
_ANNOUNCEMENTS = ("possibility", "companion")
_OF_A_SHEET = {"hp": "HP", "partner": "partners"}


@dataclass(slots=True)
class NotUpdated:
    """What the app keeps, and the players must bring up to date."""

    what: list[str] = field(default_factory=list)
    hp: list[str] = field(default_factory=list)
    """Parties."""
    creatures: list[str] = field(default_factory=list)
    """Names."""
    still: list[str] = field(default_factory=list)
    """Of `what`, the kinds of which the players have entered nothing since."""


@dataclass(slots=True)
class Report:
    occasion: str
    title: str
    page: str
    lines: list[Line]
    """All that it was made from."""
    shows_pieces: bool
    """The app's pieces are where the players have them."""
    possibility: Possibility | None = None
    is_announced: bool = False
    """A possibility starts in it."""
    omen: str = ""
    """Only until its first question is answered."""
    is_beside_question: bool = False
    was_seen: bool = False
    """Its last question was asked beside it, and the answer brought nothing that needs another screen."""
    scope_to_work_out: int | None = None
    """For `Match.work_out`, if it left a question out."""
    news: list[Line] = field(default_factory=list)
    """While a question is open: what the last answer brought."""
    first: list[Words] = field(default_factory=list)
    """What is left of the possibility before it."""
    steps: list[Words] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    warnings: list[Words] = field(default_factory=list)
    holds: list[Words] = field(default_factory=list)
    asides: list[Words] = field(default_factory=list)
    aids: list[Aid] = field(default_factory=list)
    not_updated: NotUpdated = field(default_factory=NotUpdated)
    moves: list[Move] = field(default_factory=list)
    """From where each began to where it ends."""
    wounds: dict[int, int] = field(default_factory=dict)
    tiles: list[Words] = field(default_factory=list)
    """Empty words for those still to come."""

    @property
    def spaces(self) -> list[int]:
        return [space for line in self.lines for space in line.spaces]

    @property
    def needs_board(self) -> bool:
        """A picture of the Main Board helps, and no diagram of its spaces takes that one's place."""
        if any(isinstance(aid, Strip) for aid in self.aids) and not (self.moves and self.shows_pieces):
            return False
        has_pieces = self.shows_pieces and any(line.needs_board for line in self.lines)
        return bool(has_pieces or self.moves or (self.spaces and not self.tiles))

    @property
    def notes(self) -> list[str]:
        """The players' own, on the rows that were read."""
        return list(dict.fromkeys(note for line in self.lines if not line.table for note in line.notes))

    @property
    def stand_ins(self) -> list[Source]:
        return list(dict.fromkeys(each for line in self.lines for each in line.sources if each.standing == STAND_IN))


def _add_new(items: list[_Item], more: Iterable[_Item]) -> None:
    items += [item for item in dict.fromkeys(more) if item not in items]


def _note_not_updated(stale: NotUpdated, line: Line, what: str) -> None:
    names = [*map(creature_called, line.facts.get("creatures", ()))]
    for listed in (stale.what, stale.still):
        _add_new(listed, names if len(names) == 1 else [what])
    _add_new(stale.creatures, names)
    _add_new(stale.hp, line.facts["parties"] if line.kind == "hp_not_updated" else ())


def _note_entered(stale: NotUpdated, line: Line) -> None:
    who = line.facts.get("who")
    if who and who[0] is None:
        dealt_with = {"creatures", creature_called(who)} if creature_called(who) in stale.creatures else set()
    elif line.kind == "sheet":
        dealt_with = {_OF_A_SHEET.get(each, "") for each in line.facts["figures"]}
    else:
        dealt_with = {"pieces" if who else "HP" if line.phrase.hp else ""}
    stale.still = [each for each in stale.still if each not in dealt_with]


def _worded(template: str, line: Line, state: State) -> Words:
    words = line.parts if template == AS_TOLD else sentence(template, line.facts, state.options)
    is_guessed = line.phrase.is_sourced and any(each.standing == STAND_IN for each in line.sources)
    return (*words, Part(" "), Part(capitalized(STAND_IN), STAND_IN)) if is_guessed else words


def _fill(report: Report, state: State, tables: TableSet) -> None:
    cards, facts, otherwise = Cards(state), dict[str, Any](), list[Words]()
    is_clearing = False
    for line in report.lines:
        phrase = line.phrase
        is_clearing = line.kind == "ends_early" or (is_clearing and bool(phrase.clearing))
        phrase = folded("", clearing=phrase.clearing) if is_clearing else phrase
        facts |= line.facts
        for part, templates in (
            (report.first, (phrase.clearing,) * is_clearing),
            (report.steps, phrase.steps),
            (report.holds, phrase.holds),
            (report.asides, (phrase.aside,)),
            (otherwise, (phrase.otherwise,)),
            (report.warnings, (phrase.warning,)),
        ):
            _add_new(part, (_worded(each, line, state) for each in templates if each))
        cards.take_in(line, phrase)
        if phrase.not_updated:
            _note_not_updated(report.not_updated, line, phrase.not_updated)
        elif report.not_updated.still:
            _note_entered(report.not_updated, line)
        if phrase.aids:
            _add_new(report.aids, filter(None, phrase.aids(Surroundings(facts, state.options.geometry, tables))))
        report.tiles += [_worded(phrase.tile, line, state)] if phrase.tile else []
    report.cards, report.moves, report.wounds = cards.finished(), cards.moves, cards.wounds
    if report.shows_pieces and not report.cards:
        report.steps += otherwise


def _report(
    about: About, episode: Episode, lines: list[Line], round_begun: int, state: State, tables: TableSet
) -> Report:
    own = About(episode.topic, episode.possibility, episode.brought_by, about.at_night)
    occasion, topic = heading_of(own, round_begun, "", state, tables)
    is_followed = state.options.pieces == ASK or episode.scope in about.worked_out
    report = Report(occasion, topic.title, topic.page, lines, is_followed and not episode.is_on_table)
    if episode.possibility:
        report.possibility = POSSIBILITIES[episode.possibility]
        report.is_announced = any(line.kind in _ANNOUNCEMENTS for line in lines)
        report.omen = report.possibility.omen if report.is_announced and not episode.is_under_way else ""
    if episode.can_work_out:
        report.scope_to_work_out = episode.scope
    report.is_beside_question = bool(episode.shown_to)
    report.was_seen = bool(episode.shown_to) and all(map(_is_foreseen, lines[episode.shown_to - episode.first_line :]))
    _fill(report, state, tables)
    report.tiles += [()] * (topic.tiles - len(report.tiles))
    return report


def _is_foreseen(line: Line) -> bool:
    """The question showed the HP that would be left."""
    phrase = line.phrase
    return bool(phrase.is_routine or phrase.is_folded or phrase.aside or (phrase.hp == LOSS and "hp" in line.facts))


def _whole(about: About, first_line: int = 0) -> Episode:
    return Episode(first_line, None, about.topic, about.possibility, about.brought_by, 0)


def reports_of(about: About, round_begun: int, lines: list[Line], state: State, tables: TableSet) -> list[Report]:
    episodes = [_whole(about)] if about.episodes is None else about.episodes
    told, added = lines[: about.mended_from], [] if about.mended_from is None else lines[about.mended_from :]
    parts = [told[episode.first_line : episode.end_line] for episode in episodes]
    # What the players add belongs with the result that asked them for it.
    asking = (part for part in parts if any(line.phrase.not_updated for line in part))
    next(asking, parts[-1] if parts else []).extend(added)
    return [_report(about, *each, round_begun, state, tables) for each in zip(episodes, parts, strict=True)]


def report_so_far(step: OpenStep, lines: list[Line], state: State, tables: TableSet) -> Report:
    episodes, about = step.game.episodes, step.about
    episode = episodes.running or _whole(about, episodes.last_ended)
    report = _report(about, episode, lines[episode.first_line :], step.round, state, tables)
    news = [line for line in lines[episodes.first_of_the_news :] if _is_news(line)]
    alike = Counter(line.kind for line in news)
    report.news = [line for line in news if alike[line.kind] <= _MOST_ALIKE]  # The result says the others once.
    return report


def _is_news(line: Line) -> bool:
    """Instructions wait for the result, which has their tables and diagrams."""
    is_for_later = line.tone == INSTRUCTION or line.phrase.not_updated
    return not (line.is_routine or line.phrase.is_echo or line.tone == HEADING or is_for_later)
