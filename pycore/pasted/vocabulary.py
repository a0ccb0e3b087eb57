"""The words that titles and headings are made of."""

import re
from functools import cache

from pycore.book import DICE, Layout

FIRST_FACE, LAST_FACE = "first face", "last face"
DIE = re.compile(rf"(?<![\w+-]){DICE}(?:\s*[+-]\s*[0-9]+)?(?!\w)", re.IGNORECASE)

_NAMES = "name weather wind direction strength type"
# The words by which a heading calls each column, beside its label.
_CALLED = {
    "faces": "roll rolled die dice face range number no nr value",
    FIRST_FACE: "from min low",
    LAST_FACE: "to max high",
    "result": f"result outcome color quadrant meteorite breaker status {_NAMES}",
    "name": _NAMES,
    "weight": "class size name",
    "kind": "kind name type",
    "hp": "hit health",
    "neuroticism": "neuro neur neu",
    "intelligence": "int",
    "push": "push pushed pushback spaces knockback distance moved",
    "damage": "dmg",
    "damageable": "damageable",
    "ring": "ring pathway length",
    "lane": "lane",
    "seats": "seats color colour order",
    "ruling": "ruling",
    "reading": "reading",
    "tendencies": "tendency behaviour behavior",
    "note": "effect description meaning detail text comment",
}
_TITLE = re.compile(r"^#+\s|^#{2}|\b(?:table|chart|list|chapter)\b", re.IGNORECASE)
_IN_ANY_TITLE = "name type kind result outcome roll effect of the"


def words_of(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.lower())]


@cache
def _keys(layout: Layout) -> dict[str, set[str]]:
    """The words for each column, in the order in which they claim a heading."""
    labels = {column.key: column.label for column in layout.typed_columns}
    # "Roll result" is the roll and "Weather effect" a note, but a chart's "Damage roll" is its damage.
    first = {"faces": "", "note": "", FIRST_FACE: "", LAST_FACE: ""} if layout.is_of_names else {}
    small = {"on", "the", "in", "a", "be", "can"} | ({"space"} if "ring" in labels else set())
    labels = first | labels | ({} if layout.rolled else {"faces": ""})
    return {key: {*words_of(f"{label} {_CALLED.get(key, '')}")} - small for key, label in labels.items()}


def key_of(cell: str, layout: Layout) -> str | None:
    """The column that a cell of a heading stands over."""
    if cell == "#" or (layout.is_of_names and DIE.search(cell)):
        return "faces"
    return next((key for key, words in _keys(layout).items() if words.intersection(words_of(cell))), None)


def is_label(cell: str, layout: Layout) -> bool:
    """Each of its words calls a column."""
    known = {"of", "the", "and"}.union(*_keys(layout).values())
    return cell == "#" or (bool(words_of(cell)) and {*words_of(DIE.sub("", cell))} <= known)


def is_title(text: str, layout: Layout) -> bool:
    """It can only be about this table. "Wind" and "High" head columns elsewhere, but here they may be rows."""
    own = " ".join((layout.title, layout.page, *(column.label for column in layout.written_columns)))
    is_made_of_those = bool(words_of(text)) and {*words_of(DIE.sub("", text))} <= {*words_of(f"{own} {_IN_ANY_TITLE}")}
    return is_made_of_those or bool(_TITLE.search(text)) or layout.title.lower() in text.lower()
