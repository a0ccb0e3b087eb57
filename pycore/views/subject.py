"""What a step is about, in words, so that no screen has to guess it from the lines."""

from itertools import chain
from typing import NamedTuple

from pycore.book import POSSIBILITIES, TableSet
from pycore.engine import DEFINITIONS, About, State
from pycore.text import AFTER_A_REPORT, TOPICS, Topic, capitalized, numbered_name
from pycore.views.log import Line


class Subject(NamedTuple):
    occasion: str
    """Such as "Night 3 · Breaker 2"."""
    title: str
    page: str
    """Its page in the rule reference, and the name of its picture."""
    is_reported: bool
    """It leaves the table something to do, so its result is shown before the board."""
    lines: list[Line]
    recap: list[Line]
    """The lines that are still worth showing once the board is back."""


def heading_of(about: About, round_begun: int, label: str, state: State, tables: TableSet) -> tuple[str, Topic]:
    """Its occasion and its topic."""
    occasion = [f"Night {round_begun}" if about.at_night else f"Round {state.round}"]
    topics = chain(TOPICS, *(definition.topics for definition in DEFINITIONS.values()))
    topic = next((each for each in topics if each.id == about.topic), Topic("", capitalized(label), "index"))
    if about.possibility:
        possibility = POSSIBILITIES[about.possibility]
        topic = Topic("", numbered_name(possibility, tables), possibility.page, AFTER_A_REPORT)
    if about.brought_by:
        host = POSSIBILITIES[about.brought_by]
        occasion.append(f"with {host.short_name or host.name}")
    elif about.possibility or about.topic == "breaking":
        occasion.append(f"Breaker {state.breaker_count}")
    return " · ".join(occasion), topic


def subject_of(
    about: About, round_begun: int, label: str, lines: list[Line], state: State, tables: TableSet
) -> Subject:
    occasion, topic = heading_of(about, round_begun, label, state, tables)
    recap = [line for line in lines if not line.is_routine and (topic.recap is None or line.kind in topic.recap)]
    return Subject(occasion, topic.title, topic.page, about.is_reported, lines, recap)
