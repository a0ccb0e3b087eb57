"""Turn weights and chances into faces, in exact proportion."""

import re
from fractions import Fraction
from math import gcd, lcm

from pycore.book import BREAKER_DIE, BREAKERS, MAX_DIE, Dice
from pycore.pasted.lines import NOTE_BREAK, Grid, Line
from pycore.pasted.typed import is_faces, name_and_note, split_faces
from pycore.pasted.vocabulary import CHANCE, FIRST_FACE, SHARE, is_label, key_of, words_of

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_NUMBER = r"[0-9]{1,6}(?:[.,][0-9]{1,6})?"
_OF_A_WHOLE = "(?i)%|/|in|of"
Shares = list[tuple[str, Line]]
"""Each row's weight or chance, and the rest of it."""


def _typed_share(line: Line, chance: str) -> tuple[str, Line]:
    """It has a cell of its own, or stands right before or after the name."""
    share = rf"[(\[]?({chance})(?: chance)?[)\]]?"
    for at, cell in enumerate(line.cells):
        if found := re.fullmatch(f"(?i){share}", cell):
            return found[1], line.holding(*line.cells[:at], *line.cells[at + 1 :])
    text, others = line.cells[0], line.cells[1:]
    if found := re.match(rf"(?i){share}[\s:,–—-]+(?:chance )?(?:of )?(?=\w)", text):
        return found[1], line.holding(text[found.end() :], *others)
    found = re.search(
        rf"(?i)[\s:,–—-]{{1,4}}{share}(?:\.?$|\s*[:,;.–—-]\s+|(?<=\))\s+|\s(?=\(|(?-i:[A-Z])))", text[:200]
    )
    if found and not name_and_note(text[: found.start()])[1]:
        return found[1], line.holding((text[: found.start()] + NOTE_BREAK + text[found.end() :]).strip(), *others)
    return "", line


def _unheaded(grid: Grid) -> Shares:
    """Bare numbers are weights only under a typed heading that says so, on the side where it does."""
    rows, words = grid.rows, grid.heading.text.split() if is_label(grid.heading.text, grid.layout) else []
    side = 0 if split_faces(rows[0].text)[0] else -1
    if words and key_of(words[side], grid.layout) == SHARE:
        shares = [_typed_share(line, f"{CHANCE}|{_NUMBER}") for line in rows]
        if all(share for share, _ in shares):
            return shares
    if is_counted := not grid.dice and all(
        re.match(rf"{at}[.)]? (?!in |%)", line.text) for at, line in enumerate(rows, 1)
    ):
        rows = [line.holding(*filter(None, (split_faces(line.cells[0])[1], *line.cells[1:])), "") for line in rows]
    shares = [_typed_share(line, CHANCE) for line in rows]
    given = [share for share, _ in shares if share]
    is_multiple = not re.search(_OF_A_WHOLE, " ".join(given))
    if is_counted and not (len(given) == len(rows) and (is_multiple or sum(_value(*each) for each in shares) == 1)):
        return []  # The numbers are faces after all.
    if not given or any(split_faces(rest.text)[0] or any(map(is_faces, rest.cells)) for _, rest in shares):
        return []
    return [(share or "1" * is_multiple, rest) for share, rest in shares]


def _headed(grid: Grid) -> Shares:
    keys, rows = grid.keys, grid.rows
    marked = (
        at
        for at, key in enumerate(keys)
        if key in (None, "note", "faces") and all(re.fullmatch(f"(?i){CHANCE}", line.cell(at)) for line in rows)
    )
    column = keys.index(SHARE) if SHARE in keys else next(marked, None)
    if column is None or FIRST_FACE in keys:
        return []
    if "faces" in keys and (faces := keys.index("faces")) != column:
        # Beside faces it is only a remark, unless those merely count the rows.
        is_counted = all(line.cell(faces) == str(at) for at, line in enumerate(rows, 1))
        if SHARE not in keys or not is_counted or len({line.cell(column) for line in rows}) == 1:
            return []
        if not {*words_of(grid.heading.cell(faces))} <= {"no", "nr", "number"}:
            grid.heading.refuse("has faces and chances, which disagree. Delete one of those columns.")
        keys[faces] = "row"
    keys[column] = "faces"
    unit = "%" if re.search("(?i)%|percent", grid.heading.cell(column)) else ""
    return [(line.cell(column) + unit * bool(re.fullmatch(_NUMBER, line.cell(column))), line) for line in rows]


def _value(share: str, line: Line) -> Fraction:
    if not re.fullmatch(f"(?i){CHANCE}|{_NUMBER}%?", share):
        line.refuse("needs a weight or a chance, such as 3, 50% or 1 in 6, as the others have.")
    if re.fullmatch("[1-9][0-9]*[.,][0-9]{3}", share):
        line.refuse("could be a weight of thousands or one with decimals. Write it as a whole number.", share)
    value, *whole = (Fraction(each.replace(",", ".")) for each in re.findall(_NUMBER, share))
    return value / (whole[0] if whole else 100 if "%" in share else 1)


def _counts(grid: Grid, shares: Shares) -> list[int]:
    """How many faces each row gets."""
    first, values = grid.rows[0], [_value(*each) for each in shares]
    kinds, total = {bool(re.search(_OF_A_WHOLE, share)) for share, _ in shares}, sum(values, Fraction())
    # Three times 33% are thirds.
    is_rounded = len({*values}) == 1 and abs(total - 1) < Fraction(len(values), 200)
    if 0 in values:
        grid.rows[values.index(Fraction())].refuse("has a weight or chance of 0, so no roll gives it. Delete the row.")
    if kinds == {True, False}:
        first.refuse("is among both weights and chances. Write them all in one way.")
    if True in kinds and total != 1 and not is_rounded:
        if any(re.fullmatch("[0-9]+/[0-9]+", share) for share, _ in shares):
            first.refuse("looks like a date that was a range, or else the chances don't add up to 1. Give the faces.")
        first.refuse(f"begins chances that add up to {float(total * 100):g}%, not to 100%.")
    scale = lcm(*(value.denominator for value in values))
    unit = gcd(*(int(value * scale) for value in values))
    counts = [int(value * scale) // unit for value in values]
    least = sum(counts)
    if named := grid.dice or (Dice(1, BREAKER_DIE) if grid.layout.id == BREAKERS else None):
        if named.number > 1 or named.sides % least:
            first.refuse(f"begins weights or chances that don't fit a {named}. Give the faces.")
        sides = named.sides
    elif least > MAX_DIE:
        first.refuse(f"begins weights or chances that need a die of over {MAX_DIE} sides. Round them.")
    else:
        sides = min((each for each in _REAL_DICE if not each % least), key=lambda each: each != total, default=least)
    return [count * sides // least for count in counts]


def faces_by_chance(grid: Grid) -> None:
    if not grid.layout.is_of_names:
        return
    if not grid.layout.rolled:  # A list isn't rolled on, so there it is a note.
        for at, line in enumerate(() if grid.keys else grid.rows):
            share, rest = _typed_share(line, CHANCE)
            if share and rest.text and not line.cells[1:] and not name_and_note(line.text)[1]:
                grid.rows[at] = rest.holding(f"{rest.text}{NOTE_BREAK}{share}")
        return
    if not (shares := _headed(grid) if grid.keys else _unheaded(grid)):
        return
    column, high, rows = grid.keys.index("faces") if grid.keys else 0, 0, []
    for count, (_, line) in zip(_counts(grid, shares), shares, strict=True):
        faces, high = f"{high + 1}-{high + count}", high + count
        rows.append(line.holding(*line.cells[:column], faces, *line.cells[column + bool(grid.keys) :]))
    grid.rows, grid.dice = rows, Dice(1, high) if high > 1 else None
