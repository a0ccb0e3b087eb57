"""What a step is called: its label, for undo, and its topic, for the screen that shows it."""

from typing import Any, NamedTuple

from pycore.book.options import Options
from pycore.text.parts import plain
from pycore.text.sentences import filled

Label = list[Any]
"""Its kind and its facts. Each command's name is a kind."""

LABELS = {
    "night": "night {round:n}",
    "some_damage": "{amount:n} damage",
    "marking": "{action:mark}",
    "no_mark": "None",
    "hp_change": "{party:party} {by:signed} HP",
}


def label_words(label: Label, options: Options) -> str:
    kind, facts = label
    return plain(filled(LABELS.get(kind, "a step"), facts, options))


class Topic(NamedTuple):
    title: str
    page: str
    recap: tuple[str, ...] | None = None
    """The kinds of line that the board repeats afterwards. None: all."""


AFTER_A_REPORT = ("token_passes", "possibility", "companion", "ends")
TOPICS = {
    "damage": Topic("Annustar damage", "damage", ("damage", "stray_damage")),
    "calendar": Topic("The calendar", "night"),
    "coming": Topic("A Breaker is coming", "annustar", ("damage", "stray_damage")),
    "breaking": Topic("The Annustar breaks", "annustar"),
    "ending": Topic("The end of the match", "night"),
    "ceasefire": Topic("The end of the match", "ceasefire"),
}


def add_topics(**topics: Topic) -> None:
    if taken := topics.keys() & TOPICS.keys():
        raise ValueError(f"These topics have a title already: {taken}.")
    TOPICS.update(topics)
