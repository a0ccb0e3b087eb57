"""The square of the picture that a small screen is filled with."""

from collections.abc import Sequence
from typing import NamedTuple

from annustar.app.main_board.drawing import CELL, MIDDLE, SIDE, Box, figure

RIM = 6
WHOLE_SIDE = SIDE + 2 * RIM
_LEAST_SIDE = 7 * CELL
_QUARTER_SIDE = 9 * CELL + RIM


class Zoom(NamedTuple):
    x: float = MIDDLE
    y: float = MIDDLE
    side: float = WHOLE_SIDE

    @property
    def is_whole(self) -> bool:
        return self.side >= WHOLE_SIDE

    @property
    def transform(self) -> str:
        scale = round(WHOLE_SIDE / self.side, 3)
        return f"translate({figure(MIDDLE - self.x * scale)} {figure(MIDDLE - self.y * scale)}) scale({scale:g})"

    def shows(self, box: Box) -> bool:
        return max(abs(box.x - self.x), abs(box.y - self.y)) < self.side / 2


def holding(boxes: Sequence[Box]) -> Zoom:
    across = [box.x + side * box.width / 2 for box in boxes for side in (-1, 1)]
    down = [box.y + side * box.height / 2 for box in boxes for side in (-1, 1)]
    all_of_them = Box.between(min(across), min(down), max(across), max(down))
    side = min(max(all_of_them.width + RIM, all_of_them.height + RIM, _LEAST_SIDE), WHOLE_SIDE)
    leeway = (WHOLE_SIDE - side) / 2
    x, y = (min(max(centre, MIDDLE - leeway), MIDDLE + leeway) for centre in all_of_them.centre)
    return Zoom(x, y, side)


def about(box: Box) -> Zoom:
    """The box stays where it is in the whole picture, so it is still under the finger that tapped it."""
    pull = 1 - _QUARTER_SIDE / WHOLE_SIDE
    return Zoom(MIDDLE + (box.x - MIDDLE) * pull, MIDDLE + (box.y - MIDDLE) * pull, _QUARTER_SIDE)
