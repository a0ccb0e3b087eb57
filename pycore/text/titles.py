"""What a step is called: its label, for undo, and its topic, for the screen that shows it."""

from typing import Any, NamedTuple

from pycore.text.phrases import Phrase

Label = list[Any]
"""Its kind and its facts. A kind is one of these, or a command's name."""
LABELS = {
    "night": Phrase("night {round}", "round"),
    "some_damage": Phrase("{amount} damage", "amount"),
    "marking": Phrase("{action}", "action"),
    "no_mark": Phrase("None"),
    "hp_change": Phrase("{party} {by} HP", "party by"),
    "answers": Phrase("the answers taken back"),
    "elsewhere": Phrase("what was played elsewhere"),
    "work_out": Phrase("working it out"),
}


class Topic(NamedTuple):
    id: str
    title: str
    page: str
    recap: tuple[str, ...] | None = None
    """The kinds of line that the board repeats afterwards. None: all."""
    tiles: int = 0


AFTER_A_REPORT = ("token_passes", "possibility", "companion", "ends")
TOPICS = (
    Topic("damage", "Annustar damage", "damage", ("damage", "stray_damage")),
    Topic("calendar", "The calendar", "night"),
    Topic("coming", "A Breaker is coming", "annustar", ("damage", "stray_damage")),
    Topic("breaking", "The Annustar breaks", "annustar"),
    Topic("ending", "The end of the match", "night"),
    Topic("ceasefire", "The end of the match", "ceasefire"),
)
"""A possibility has its own."""
