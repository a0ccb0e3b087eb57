"""A row that is typed as one run of words, with nothing but spaces and punctuation between its cells."""

import re
from collections.abc import Sequence

from pycore.book import Column, Layout
from pycore.book.tables.dice import DAMAGE, DASH, FACES

NOTHING = re.compile(rf"{DASH}+|none|n/a|no (?:effect|condition|damage|push)|nothing(?: happens)?", re.IGNORECASE)

_LEADER = rf"(?:{DASH}*>|=>|[→⇒:=]|{DASH}+|\.{{2,}}|…+)"
_FACES_FIRST = re.compile(
    rf"(?:(?:on a )?roll(?: of)?(?: an?)? |on an? |[(\[#])?(?P<faces>{FACES})"
    rf"(?:[)\]]?$|[.):=\]]?\s*{_LEADER}\s*(?=[^\W\d])|[.):=\]]?\s+(?:{_LEADER}\s+)?|[):=\]]|\.(?=\D))",
    re.IGNORECASE,
)
# A full stop ends a name, unless it shortens a word as in "St. Elmo's fire".
_NOTE_FOLLOWS = re.compile(rf":\s+|\s+{DASH}+\s+|[\u2014]|\s{{2,}}|\s+\((?=.*\)$)|(?<=\w{{3}})[.!]\s+(?=[A-Z])")
_LABELS = {
    "damage": "damage|dmg",
    "push": "push(?:ed|es)?(?: back)?|knockback|spaces?|squares?",
    "hp": "hp|hit points?",
    "neuroticism": "neuroticism|neuro?|neu",
    "intelligence": "intelligence|int",
    "ring": "ring|pathway|spaces?",
    "lane": "lanes?(?: of)?",
}
_UNIT = re.compile("damage|dmg|spaces?|squares?|hp|hit points?", re.IGNORECASE)
_NUMBER = rf"(?:\+|{DASH})?[0-9]+"
_FIGURE = rf"(?:{DAMAGE}|{_NUMBER}|none|no(?= damage| push))(?![\w/]|[-.,][0-9])"
_GAP = r"[\s,;:=]*"
_FIRST_FIGURE = r"(?<![^\s:,=])(?:[0-9]|d[0-9]|none\b|no (?:damage|push))"


def is_faces(cell: str) -> bool:
    return bool(re.fullmatch(FACES, cell.lower().rstrip(".):")))


def split_faces(line: str) -> tuple[str, str]:
    """The faces that a line begins with, if any, and the rest of it."""
    found = _FACES_FIRST.match(line)
    return (found["faces"], line[found.end() :]) if found else ("", line)


def _name_and_note(words: str) -> tuple[str, str]:
    if NOTHING.fullmatch(words) or not (found := _NOTE_FOLLOWS.search(words)):
        return words.rstrip(".,;"), ""
    note = words[found.end() :]
    return words[: found.start()], note.removesuffix(")") if found[0].endswith("(") else note


def _any_label(columns: Sequence[Column]) -> str:
    return rf"\b(?:{'|'.join(_LABELS[each.key] for each in columns if each.key in _LABELS)})\b"


def _labelled_figures(columns: Sequence[Column], words: str) -> tuple[dict[str, str], str]:
    """A figure goes to the column that is named beside it, or else to the next free one. Also gives what is left."""
    label, cells = _any_label(columns), dict[str, str]()
    labels_follow = re.search(rf"[0-9]\s*{label}\.?$", words, re.IGNORECASE)
    while found := re.match(rf"{_GAP}(?:(?:and )?(?P<label>{label}){_GAP})?(?P<cell>{_FIGURE})", words, re.IGNORECASE):
        named, rest = found["label"], words[found.end() :]
        after = re.match(rf"\s*(?P<label>{label})(?P<next>[\s:=]*{_FIGURE})?", rest, re.IGNORECASE)
        if after and (not after["next"] or (not named and (labels_follow or _UNIT.fullmatch(after["label"])))):
            named, rest = named or after["label"], rest[after.end("label") :]
        free = [each.key for each in columns if each.key not in cells]
        if not (keys := [key for key in free if not named or re.fullmatch(_LABELS[key], named, re.IGNORECASE)]):
            break
        cells[keys[0]], words = "0" if found["cell"][0] in "nN" else found["cell"], rest
    return cells, words


def _figures(columns: Sequence[Column], words: str) -> dict[str, str]:
    """The figures, then any column of another kind. What is left is the note."""
    cells, words = _labelled_figures([each for each in columns if each.key in _LABELS], words)
    for column in columns:
        pattern = {"flag": r"(?:yes|no)(?=$|\s*[^\w\s])", "seats": r"\w.*"}.get(column.kind)
        if pattern and (found := re.match(rf"{_GAP}({pattern})", words, re.IGNORECASE)):
            cells[column.key], words = found[1], words[found.end() :]
    return cells | {"note": re.sub(rf"^{_GAP}(?:{DASH}\s+|\.\s*)?", "", words)}


def _die(words: str) -> dict[str, str]:
    found = re.search(rf"(?<!\w){DAMAGE}", words, re.IGNORECASE) or re.search(r"[0-9]\S*", words)
    return {"die": found[0].rstrip(".,:"), "note": words[found.end() :].lstrip(" .,:;-–—")} if found else {}


def typed_cells(layout: Layout, words: str, order: Sequence[str] = ()) -> dict[str, str]:
    """The cells of a row, but for its faces. `order` has the keys of its figures, where a heading gives them."""
    first, *others = layout.written_columns[layout.rolled :]
    if not others:
        is_die = first.kind == "number"
        return _die(words) if is_die else dict(zip((first.key, "note"), _name_and_note(words), strict=True))
    if others[0].kind == "reading":
        return dict(zip((first.key, others[0].key), re.split(r"(?<=\?)\s+|:\s*", words, maxsplit=1), strict=False))
    columns = [first, *others] if first.key in _LABELS else others
    columns.sort(key=lambda each: [*order, each.key].index(each.key))
    start = re.compile(rf"(?:{_any_label(columns)}{_GAP}\+?)?{_FIRST_FIGURE}", re.IGNORECASE)
    found = start.search(words, 0 if first in columns else 1)
    name, figures = (words[: found.start()], words[found.start() :]) if found else (words, "")
    named = {} if first in columns else {first.key: re.sub(rf"(?:{DASH}|[\s,:=(])+$", "", name)}
    return named | _figures(columns, figures)
