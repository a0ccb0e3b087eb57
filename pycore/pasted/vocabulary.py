"""The words that titles and headings are made of."""

import re
from functools import cache

from pycore.book import DICE, Layout

FIRST_FACE, LAST_FACE, SHARE = "first face", "last face", "chance"
DIE = re.compile(rf"(?<![\w+-]){DICE}(?:\s*[+-]\s*[0-9]+)?(?!\w)", re.IGNORECASE)

CHANCE = (
    r"[0-9]{1,3}(?:[.,][0-9]{1,4})? ?%|[0-9]{1,4}(?: ?/ ?|[ -]in[ -]| out of )[1-9][0-9]{0,3}"
    r"|(?:[x×] ?|weight:? )[0-9]{1,4}|[0-9]{1,4} ?[x×]"
)
SEASON = r"(?i)(?:(?:early|late|mid|in|and|or|spring|summer|autumn|fall|winter|(?:wet|dry|rainy) season)\b\W*)+"
UNIT = r"(?i)(?:hp|hit points?|damage|dmg|spaces?|squares?|rounds?|turns?|pieces?|or (?:less|fewer))\b"
# Words that tell a row from a title, and a second column of names from one of notes.
USUAL_NAME = (
    r"(?i)sun|cloud|rain|storm|snow|fog|hail|mist|wind|clear|sleet|blizzard|drizzle|overcast|thunder|frost|gale|heat"
    r"|breez|shower|(?:north|south|\beast|\bwest)(?!ern)|^[nsew]{1,3}$"
)
QUALITY = (
    r"(?i)\b(?:fair|fine|nice|good|bad|foul|calm|mild|hot|warm|cool|cold|wet|dry|normal|perfect|no|light|heavy|blue"
    r"|gr[ae]y|dark|thick|slow|bright)\b"
)

_SHARES = "weight weighting chance odds probability percent percentage likelihood frequency rarity count wt"
_NAMES = "name weather wind direction strength type"
# The words by which a heading calls each column, beside its label.
_CALLED = {
    "faces": "roll rolled die dice face range number no nr value",
    FIRST_FACE: "from min low",
    LAST_FACE: "to max high",
    "result": f"result outcome color quadrant meteorite breaker status {_NAMES}",
    "name": f"{_NAMES} status source attack action trigger",
    "weight": "class size name",
    "kind": "kind name type",
    "amount": "amount dmg points value hp",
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
_TITLE = re.compile(r"\b(?:table|chart|list|chapter)\b", re.IGNORECASE)
_IN_ANY_TITLE = "name type kind result outcome roll effect of the"
_IN_A_TITLE = (
    "random possible daily today tonight common standard our all and in for a condition pattern option event generator"
    " status state variety annustaria annustar ludicrous ludo game rule glossary reference appendix source"
    " speed level"
)


def words_of(text: str) -> list[str]:
    return [word.removesuffix("s") or word for word in re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.lower()))]


def is_season(text: str) -> bool:
    text = re.sub(r"(?i)\(.*| weathers?\b|^weather ", "", text[:60])
    return bool(re.fullmatch(SEASON, text) and re.search("(?i)spr|sum|aut|fal|win|sea", text))


@cache
def _keys(layout: Layout) -> dict[str, set[str]]:
    """The words for each column, in the order in which they claim a heading."""
    labels = {column.key: column.label for column in layout.typed_columns}
    # "Roll result" is the roll and "Weather effect" a note, but a chart's "Damage roll" is its damage.
    first = {"faces": "", "note": "", FIRST_FACE: "", LAST_FACE: ""} if layout.is_of_names else {}
    small = {"on", "the", "in", "a", "be", "can"} | ({"space"} if "ring" in labels else set())
    labels = first | labels | ({} if layout.rolled else {"faces": ""})
    return {key: {*words_of(f"{label} {_CALLED.get(key, '')}")} - small for key, label in labels.items()}


def _is_share(cell: str, layout: Layout) -> bool:
    """ "Chance of lightning" isn't the row's own chance."""
    others = {*words_of(re.sub("[0-9]", "", cell))} - {
        *words_of(f"of in out relative roll occurring {layout.columns[-1].label}")
    }
    return others <= {*words_of(_SHARES)} and bool(others or "%" in cell) and not re.search("[0-9] ?%", cell)


def key_of(cell: str, layout: Layout) -> str | None:
    """The column that a cell of a heading stands over."""
    if layout.is_of_names and not DIE.search(cell) and _is_share(cell, layout):
        return SHARE
    if cell == "#" or (layout.is_of_names and DIE.search(cell)):
        return "faces"
    return next((key for key, words in _keys(layout).items() if words.intersection(words_of(cell))), None)


def is_label(cell: str, layout: Layout) -> bool:
    """Each of its words calls a column."""
    known = {"of", "the", "and", "season"}.union(*_keys(layout).values())
    known |= {*words_of(_SHARES)} if layout.is_of_names else set()
    return cell in ("#", "%") or (bool(words_of(cell)) and {*words_of(DIE.sub("", cell))} <= known)


def own_words(layout: Layout) -> set[str]:
    return {*words_of(" ".join((layout.title, layout.page, *(column.label for column in layout.written_columns))))}


def is_title(text: str, layout: Layout) -> bool:
    """It can only be about this table. "Wind" and "High" head columns elsewhere, but here they may be rows."""
    words, own = {*words_of(DIE.sub("", text))}, own_words(layout)
    known = own | {*words_of(f"{_IN_ANY_TITLE} {_IN_A_TITLE if words & own else ''}")}
    return (
        (bool(words_of(text)) and words <= known) or bool(_TITLE.search(text)) or layout.title.lower() in text.lower()
    )
