"""Tell a sentence from a name."""

import re

from pycore.checks import MAX_TEXT
from pycore.pasted.typed import name_and_note

_VERB = (
    r"(?i)\b(?:can(?:not)?|is|are|must|may|will|has|have|do(?:es)?|ends?|moves?|takes?|loses?|gets?|gains?|lasts?"
    r"|skips?|rolls?|changes|happens|until|every|each|you|it|they)\b|^no \w+ \w"
)
_ASIDE = r"(?i)(?:effects?|duration|ends|notes?|description|source|see also):\s|(?:roll|if|when|while) .*\.$"


def has_stop(text: str) -> bool:
    return text.rstrip("\"”’')").endswith((".", "!", "?"))


def is_prose(text: str) -> bool:
    """It is surely no row."""
    name, note = name_and_note(text)
    count = len(name.split())
    is_sentence = count > (6 if note else 4) or (count > 1 and re.search(_VERB, name))
    is_long = count > 6 or (count > 5 and name[MAX_TEXT:])
    return bool(
        re.match(_ASIDE, text) or is_long or (is_sentence and has_stop(text) and ":" not in text[: len(name) + 1])
    )


def is_phrase(text: str) -> bool:
    """It is more likely a part of a note than a name."""
    name = name_and_note(text)[0]
    return is_prose(text) or bool(len(name.split()) > 1 and re.search(_VERB, name) and ": " not in text)


def sentence_after_name(text: str, is_expected: bool) -> int:
    """Where it begins, if only a space stands before it. Unless one `is_expected`, its first word must tell."""
    found = re.search(r"(?<!\bThe)(?<!\bA)(?<=\w) (?=[A-Z]\S* [a-z0-9+-])", name_and_note(text)[0][: MAX_TEXT * 2])
    is_told = (
        found
        and len(text) > found.end() + 12
        and re.match(rf"{_VERB}|(?:no|nothing|all|the|an?) ", text[found.end() :])
    )
    return found.start() if found and (is_expected or is_told) else 0


def is_name(text: str) -> bool:
    return len(text.split()) < 5 and not re.search(rf"{_VERB}|[0-9]|[.!:]$|^\W*$|^no(?:ne|thing)?\b", text)
