"""Bring a table that is laid out in another way to one row a line."""

import re
from itertools import zip_longest

from pycore.book import Layout
from pycore.pasted.grid import Line
from pycore.pasted.typed import is_faces, split_faces
from pycore.pasted.vocabulary import is_title


def upright(lines: list[Line]) -> list[Line]:
    """A short table is often printed on its side, with the faces along the top."""
    for position, line in enumerate(lines[:-1]):
        if len(line.filled) > 1:
            below = lines[position + 1 :]
            is_along = all(map(is_faces, line.cells[1:])) and (line.cells[2:] or is_faces(line.cells[0]))
            if not is_along or any(is_faces(cell) for each in below for cell in each.cells):
                break
            columns = zip_longest(line.cells, *(each.cells for each in below), fillvalue="")
            return lines[:position] + [Line(line.number, [*cells]) for cells in columns]
    return lines


def joined_up(lines: list[Line]) -> list[Line]:
    """Some pages give every cell a line of its own: faces, then a result, then perhaps a note."""
    if any(line.cells[1:] for line in lines) or not all(is_faces(line.text) for line in lines[:1]):
        return lines
    rows: list[Line] = []
    for line in lines:
        if is_faces(line.text):
            rows.append(Line(line.number, [line.text]))
        elif split_faces(line.text)[0]:
            return lines
        else:
            rows[-1].cells.append(line.text)
    return rows


def side_by_side(lines: list[Line], labels: list[str]) -> list[Line]:
    """A long table is often printed in halves, each with its own column of faces under the same label."""
    first = lines[0].cells
    starts = [
        at for at in range(len(first) - 1) if is_faces(first[at]) and first[at + 1] and not is_faces(first[at + 1])
    ]
    if starts[:1] != [0] or len(starts) < 2 or starts[1] < 2:
        return lines
    if labels and any(labels[start : start + 1] not in ([], [""], labels[:1]) for start in starts):
        return lines
    halves = (
        Line(number, cells[start:end]) for start, end in zip_longest(starts, starts[1:]) for number, cells in lines
    )
    return [line for line in halves if line.text]


def spread(lines: list[Line], layout: Layout) -> list[Line]:
    """A list may be typed on one line, perhaps after its title."""
    if len(lines) > 1 or not layout.is_of_names or split_faces(lines[0].text)[0]:
        return lines
    cells = lines[0].filled
    title, colon, rest = cells[0].partition(": ")
    if colon and is_title(title, layout):
        cells = [*re.split(r"\s*[,;]\s*", rest), *cells[1:]]
    elif colon:
        return lines
    cells = [name for cell in cells for name in cell.split(" / ")]
    if cells[1:]:
        cells[-1:] = re.split(r"(?:^|\s)(?:and|or)\s", cells[-1], maxsplit=1)
    return [Line(lines[0].number, [cell]) for cell in cells if cell]
