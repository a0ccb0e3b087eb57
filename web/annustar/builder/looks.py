"""The typefaces and the icons, from their pinned packages."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from annustar.builder.folders import joined
from annustar.builder.toolchain import fingerprint

_TYPEFACES = ("atkinson-hyperlegible-next", "fraunces")


class Typeface(NamedTuple):
    files: dict[str, bytes]
    css: str
    """For a stylesheet in any of the site's folders."""
    first_needed: list[str]


def typeface(node_modules: Path) -> Typeface:
    packages = [node_modules / "@fontsource-variable" / name for name in _TYPEFACES]
    css = joined(package / "wght.css" for package in packages)
    paths = (path for package in packages for path in sorted(package.glob("files/*")))
    fonts = {path.name: path.read_bytes() for path in paths if f"./files/{path.name}" in css}
    folder = f"typeface-{fingerprint(fonts)}/"
    files = {folder + name: content for name, content in fonts.items()}
    return Typeface(files, css.replace("./files/", f"../{folder}") + "\n", [n for n in files if "-latin-wght" in n])


def icon_sprite(node_modules: Path, names: Iterable[str]) -> Markup:
    """Inside the page, so that an icon costs no request and is there with the first paint."""

    def symbol(name: str) -> str:
        picture = joined([node_modules / "lucide-static" / "icons" / f"{name}.svg"])
        shapes = picture.partition("<svg")[2].partition(">")[2].rpartition("</svg>")[0]
        return f'<symbol id="i-{name}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'

    return Markup(f"<svg hidden>{''.join(map(symbol, dict.fromkeys(names)))}</svg>")
