"""The files of Seats. They are no part of a first visit, and aren't kept for offline use."""

from collections.abc import Iterable
from pathlib import Path

from annustar.builder.folders import STATIC, joined
from annustar.builder.licences import npm_licences
from annustar.builder.looks import typeface
from annustar.builder.scripts import seat_bundles
from annustar.builder.toolchain import installed

_NOT_ON_A_SEAT = ("25-set-up", "52-end", "53-matches", "55-book", "60-main-board", "70-sending", "80-paper")


def _styles() -> Iterable[Path]:
    yield from (each for each in sorted(STATIC.glob("css/*.css")) if each.stem not in _NOT_ON_A_SEAT)
    yield STATIC / "seat/seat.css"


def seat_files(node_modules: Path, python: Path) -> dict[str, bytes]:
    libraries = installed("libraries", Path(__file__).parent)
    return {
        **seat_bundles(node_modules, libraries),
        "seat.css": (typeface(node_modules).css + joined(_styles())).encode(),
        "seats.zip": (python / "seats.zip").read_bytes(),
        "licences.txt": npm_licences(libraries).encode(),
    }
