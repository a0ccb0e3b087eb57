"""The app's icon, a cracked star, drawn straight into a PNG so that the build needs no imaging library."""

import math
import struct
import zlib
from itertools import pairwise

_SKY, _GOLD = (36, 26, 92), (255, 200, 87)
_POINTS, _OUTER, _INNER = 9, 0.37, 0.25
_CRACK = ((0.02, -0.4), (-0.06, -0.15), (0.07, -0.03), (-0.05, 0.1), (0.01, 0.3))
_CRACK_HALF_WIDTH = 0.018


def _depth(x: float, y: float) -> float:
    """How far a point lies inside the gold; negative is outside. The star keeps within a maskable icon's safe zone."""
    sector = math.tau / _POINTS
    angle = abs((math.atan2(x, -y) + sector / 2) % sector - sector / 2)
    along, across = math.hypot(x, y) * math.cos(angle), math.hypot(x, y) * math.sin(angle)
    edge = (_INNER * math.cos(sector / 2) - _OUTER, _INNER * math.sin(sector / 2))
    inside = (edge[0] * across - edge[1] * (along - _OUTER)) / math.hypot(*edge)
    for (x1, y1), (x2, y2) in pairwise(_CRACK):
        if y1 <= y < y2:
            return min(inside, abs(x - x1 - (x2 - x1) * (y - y1) / (y2 - y1)) - _CRACK_HALF_WIDTH)
    return inside


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def icon(size: int) -> bytes:
    shades = 16
    palette = bytes(
        round(sky + (gold - sky) * shade / shades)
        for shade in range(shades + 1)
        for sky, gold in zip(_SKY, _GOLD, strict=True)
    )
    rows = (
        bytes(
            [
                0,
                *(
                    round(shades * min(max(_depth(x / size - 0.5, y / size - 0.5) * size + 0.5, 0), 1))
                    for x in range(size)
                ),
            ]
        )
        for y in range(size)
    )
    header = struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0)
    chunks = ((b"IHDR", header), (b"PLTE", palette), (b"IDAT", zlib.compress(b"".join(rows), 9)), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks)
