"""A row that is typed as one run of words, with nothing but spaces and punctuation between its cells."""

import re
from collections.abc import Sequence

from pycore.book import Column, Layout
from pycore.book.tables.dice import DAMAGE, DASH, FACES
from pycore.checks import MAX_TEXT
from pycore.pasted.lines import NOTE_BREAK

NOTHING = re.compile(rf"{DASH}+|none|n/a|no (?:effect|condition|damage|push)|nothing(?: happens)?", re.IGNORECASE)

_LEADER = rf"(?:{DASH}*>|=>|[→⇒:=]|{DASH}+|\.{{2,}}|…+)"
_FACES_FIRST = re.compile(
    rf"(?:(?:on a )?roll(?: of)?(?: an?)? |on an? |[(\[#])?(?P<faces>{FACES})"
    rf"(?:[)\]]?$|[.):=\]]?\s*{_LEADER}\s*(?=[^\W\d])|[.):=\]]?\s+(?:{_LEADER}\s+)?|[):=\]]|\.(?=\D))",
    re.IGNORECASE,
)
# A full stop ends a name, unless it shortens a word as in "St. Elmo's fire".
_NAME_ENDS = rf"{NOTE_BREAK}|(?<=\w{{3}})[.!]\s+(?=[-+A-Z0-9])"
_NOTE_FOLLOWS = (
    rf"{NOTE_BREAK}|(?<=[^\W\d]\w)(?<!\b(?i:st|mt|dr|mr|ms|no|vs))[.!]\s+|:\s+|\s+{DASH}+\s+|\u2014|\s{{2,}}|\s+\("
)
_HEAD = 400
"""How far into a row its name and figures may reach."""
_DAMAGE = "(?:(?:normal|natural|special|magic|magical|physical|true|fire|wind|points? of) ){0,3}(?:damage|dmg)"
_LABELS = {
    "damage": _DAMAGE,
    "amount": f"{_DAMAGE}|hp|points?",
    "push": "(?:push(?:ed|es)?|thrown|moved?)(?: ?back)?|knockback|(?:spaces?|squares?)(?: back| pushed)?",
    "hp": "hp|hit points?",
    "neuroticism": "neuroticism|neuro?|neu",
    "intelligence": "intelligence|int",
    "ring": "ring|pathway|spaces?",
    "lane": "lanes?(?: of)?",
}
_UNIT = re.compile(f"{_DAMAGE}|spaces?|squares?|hp|hit points?", re.IGNORECASE)
_NUMBER = rf"(?:\+|{DASH})?[0-9]+"
_FIGURE = rf"(?:{DAMAGE}|{_NUMBER}|none|not?(?= damage| push))(?![\w/]|[-.,][0-9])"
_FILLER = r"(?:\b(?:and|then|it|is|are|gets?|takes?|deals?|does|suffers?|has|with)\s)*+"
_GAP = rf"(?:[\s,;:=(]|\)(?=.)|[./–—]\s|-\s)*+{_FILLER}"
_FIRST_FIGURE = r"(?<![^\s:,=(])(?:[0-9]|d[0-9]|none\b|no (?:damage|push))"


def is_faces(cell: str) -> bool:
    return bool(re.fullmatch(FACES, cell.lower().rstrip(".):")))


def split_faces(line: str) -> tuple[str, str]:
    """The faces that a line begins with, if any, and the rest of it."""
    found = _FACES_FIRST.match(line)
    return (found["faces"], line[found.end() :]) if found else ("", line)


def without_number(line: str) -> str:
    """As a numbered list has it."""
    return re.sub(r"^[0-9]+[.)]\s", "", line)


def name_and_note(words: str, mark: str = _NOTE_FOLLOWS) -> tuple[str, str]:
    for found in () if NOTHING.fullmatch(words) else re.finditer(mark, words[:_HEAD]):
        is_bracket = found[0].endswith("(")
        # Brackets hold the note only if nothing follows them.
        if not is_bracket or (words.endswith(")") and not re.match(r"[^()]*\)[:.\s]", words[found.end() :])):
            return words[: found.start()].rstrip(".:"), words[found.end() : -1 if is_bracket else None]
    return words.rstrip(".,;"), ""


def name_in_cell(cell: str, has_notes: bool) -> tuple[str, str]:
    """A cell may hold a note too. Brackets and dashes are part of a name there, as in "Rain (light)"."""
    if cell[MAX_TEXT:]:
        return name_and_note(cell)
    name, note = name_and_note(cell, _NAME_ENDS if has_notes else rf"{_NAME_ENDS}|:\s+|\s{DASH}\s(?=\S+ \S+ \S)")
    return (name, note) if note or re.search(r"\w{3}\.$", cell) else (cell, "")


def bare_figure(column: Column, cell: str) -> str:
    """Without the words that say what it is."""
    label = f"(?:{_LABELS.get(column.key, 'sides')})"
    found = re.fullmatch(rf"(?i){_FILLER}(?:{label}{_GAP})?({_FIGURE})(?:\s*(?:{label}|{_UNIT.pattern}))?\.?", cell)
    return re.sub("(?i)no.*", "0", found[1]) if found and not NOTHING.fullmatch(cell) else cell


def is_labelled(layout: Layout, cell: str) -> bool:
    """It begins with a figure that says which column is its own."""
    label = _any_label(layout.written_columns)
    return bool(re.match(rf"(?i){_FILLER}(?:{label}{_GAP}{_FIGURE}|{_FIGURE}\s*{label})", cell))


def _any_label(columns: Sequence[Column]) -> str:
    return rf"\b(?:{'|'.join(_LABELS[each.key] for each in columns if each.key in _LABELS)})\b"


def _labelled_figures(columns: Sequence[Column], words: str) -> tuple[dict[str, str], str]:
    """A figure goes to the column that is named beside it, or else to the next free one. Also gives what is left."""
    label, cells, has_labels = _any_label(columns), dict[str, str](), False
    labels_follow = re.search(rf"(?i)[0-9]\s*{label}\.?$", words[-_HEAD:])
    while found := re.match(rf"(?i)(?P<gap>{_GAP})(?:(?P<label>{label}){_GAP})?(?P<cell>{_FIGURE})", words):
        named, rest = found["label"], words[found.end() :]
        after = re.match(rf"(?i)\s*(?P<label>{label})(?P<next>[\s:=]*{_FIGURE})?", rest)
        if after and (not after["next"] or (not named and (labels_follow or _UNIT.fullmatch(after["label"])))):
            named, rest = named or after["label"], rest[after.end("label") :]
        free = [each.key for each in columns if each.key not in cells]
        keys = [key for key in free if not named or re.fullmatch(_LABELS[key], named, re.IGNORECASE)]
        # The 2 in "4 HP, 2 attacks" or in "4 (2 heads)" begins the note.
        is_note = cells and not named and (has_labels or found["gap"].strip(" ,;:=")) and re.match(" [a-z]", rest)
        if is_note or not keys:
            break
        cells[keys[0]], words = "0" if found["cell"][0] in "nN" else found["cell"], rest
        has_labels |= bool(named)
    return cells, words


def _figures(columns: Sequence[Column], words: str) -> dict[str, str]:
    """The figures, then any column of another kind. What is left is the note."""
    cells, words = _labelled_figures([each for each in columns if each.key in _LABELS], words)
    for column in columns:
        pattern = {"flag": r"(?:yes|no)(?=$|\s*[^\w\s])", "seats": r"\w.*"}.get(column.kind)
        if pattern and (found := re.match(rf"{_GAP}({pattern})", words, re.IGNORECASE)):
            cells[column.key], words = found[1], words[found.end() :]
    return cells | {"note": _note(words)}


def _note(words: str) -> str:
    return re.sub(rf"^\)?[\s,;:=]*(?:{DASH}\s+|\.\s*)?", "", words)


def _name(words: str) -> str:
    return words.rstrip(f" ,;.:=(-–—→{NOTE_BREAK}")


def _cause(words: str) -> dict[str, str]:
    """A name may hold a number, as in "Level 3 spell". The amount has a sign or a unit, or ends its phrase."""
    label = f"(?:{_LABELS['amount']})\\b"
    amount = rf"{_FILLER}(?:(?<=[:,] ){label}{_GAP})?(?<![^\s:,=(])(?P<cell>{_FIGURE})(?P<unit>\s*{label})?"
    for found in re.finditer(f"(?i){amount}", words[:_HEAD]):
        before, rest = words[: found.start()], words[found.end() :]
        is_marked = found["unit"] or found["cell"][0] == "+" or re.search(r"[:,=(–—-]\s*$", before)
        goes_on = re.match(rf"(?i)\)?{_GAP}(?:{label}{_GAP})?{_FIGURE}(?:\s*{label}|\)|\.?$|[.,:;]\s)", rest)
        if not before and (is_marked or not re.search("[0-9]", rest)):
            return dict(zip(("name", "note"), name_and_note(_note(rest)), strict=True)) | {"amount": found["cell"]}
        if found["unit"] or (not goes_on and (is_marked or re.match(rf"\s*(?:$|[^\w\s])|{NOTE_BREAK}| [A-Z]", rest))):
            return {"name": _name(before), "amount": found["cell"], "note": _note(rest)}
    return {"name": words}


def _die(words: str) -> dict[str, str]:
    found = re.search(rf"(?<!\w){DAMAGE}", words, re.IGNORECASE) or re.search(r"[0-9]\S*", words)
    return {"die": found[0].rstrip(".,:"), "note": words[found.end() :].lstrip(" .,:;-–—")} if found else {}


def typed_cells(layout: Layout, words: str, order: Sequence[str] = ()) -> dict[str, str]:
    """The cells of a row, but for its faces. `order` has the keys of its figures, where a heading gives them."""
    first, *others = layout.written_columns[layout.rolled :]
    if not others:
        is_die = first.kind == "number"
        return _die(words) if is_die else dict(zip((first.key, "note"), name_and_note(words), strict=True))
    if others[0].kind == "reading":
        return dict(zip((first.key, others[0].key), re.split(r"(?<=\?)\s+|:\s*", words, maxsplit=1), strict=False))
    if others[0].key == "amount":
        return _cause(words)
    columns = [first, *others] if first.key in _LABELS else others
    columns.sort(key=lambda each: [*order, each.key].index(each.key))
    label = _any_label(columns) + _GAP
    start = re.compile(rf"{_FILLER}(?:{label}[-+−][0-9]|(?:{label})?{_FIRST_FIGURE})", re.IGNORECASE)
    # Up to a colon, a number is part of the name: "Class 2: 1d6, 3".
    numbered = re.match(r"[^\W\d]+ [0-9]+: (?=.*[0-9])", words)
    is_name = numbered and not start.match(words) and start.match(words, numbered.end())
    found = is_name or start.search(words, 0, _HEAD)
    name, figures = (words[: found.start()], words[found.start() :]) if found else (words, "")
    return ({} if first in columns else {first.key: _name(name)}) | _figures(columns, figures)
