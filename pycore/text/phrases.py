"""The sentence for each kind of line. Saves hold a kind and its facts, so those change only by a migration."""

from typing import NamedTuple

HEADING, WARNING, INSTRUCTION = "heading", "warning", "instruction"


class Phrase(NamedTuple):
    template: str
    ruling: str | None = None
    tone: str = ""
    table: str | None = None
    """A table that the sentence recites."""
    is_routine: bool = False
    """It goes without saying, so only the log has it."""
    needs_board: bool = False
    """It is about where pieces stand, even though it names no spot and no move."""
    sends_to_yard: bool = False
    is_echo: bool = False
    """It repeats what the players have just told the app."""
    ending: str = ""
    """Why the match is over, for a line that ends it."""


PHRASES: dict[str, Phrase] = {}
UNKNOWN = Phrase("This line comes from a newer release of Annustar. Update the app to read it.", tone=WARNING)


def instruction(template: str, ruling: str | None = None, table: str | None = None) -> Phrase:
    """For players who do it on the table, or on paper."""
    return Phrase(template, ruling, INSTRUCTION, table)


def add_phrases(**phrases: Phrase) -> None:
    if taken := phrases.keys() & PHRASES.keys():
        raise ValueError(f"These kinds of line have a sentence already: {taken}.")
    PHRASES.update(phrases)
