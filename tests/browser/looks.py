"""Is what a page shows whole at each size, and accessible in each theme?"""

from functools import cache
from pathlib import Path

from annustar.builder.toolchain import node_modules
from tests.player import PHONE, TABLET, UPRIGHT

SCROLLING = """() => [frame, ...board.querySelectorAll(":scope > div")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1)
  .map((box) => `${box.id || box.className} by ${box.scrollHeight - box.clientHeight}`)"""
_LAYOUT, _ACCESSIBILITY = (Path(__file__).with_name(f"{name}.js").read_text() for name in ("layout", "accessibility"))
_AT_TEXT_SIZES = f"""(sizes) => sizes.flatMap((size) => {{
  document.documentElement.style.fontSize = `${{size}}%`;
  const faults = (\n{_LAYOUT})().slice(0, 3).map((fault) => `at ${{size}}%: ${{fault}}`);
  document.documentElement.style.fontSize = "";
  return faults;
}})"""
# Each window, with its sizes of text and the theme that axe sees there. Tests go on in the last.
_WINDOWS = (
    ({"width": 320, "height": 568}, [100], None),
    ({"width": 568, "height": 320}, [100], None),
    (PHONE, [100, 200], "dark"),
    ({"width": 844, "height": 390}, [100], None),
    (UPRIGHT, [100], "light"),
    ({"width": 1920, "height": 1080}, [100], None),
    (TABLET, [100, 200], "contrast"),
)


@cache
def _axe():
    return (node_modules() / "axe-core/axe.min.js").read_text(encoding="utf-8")


def faults_of(page, layout=True, accessibility=True):
    if accessibility and not page.evaluate("() => Boolean(window.axe)"):
        page.evaluate(_axe())
    faults, seen = [], []
    for size, text_sizes, theme in (each for each in _WINDOWS if layout or each[2]):
        page.set_viewport_size(size)
        found = page.evaluate(_AT_TEXT_SIZES, text_sizes) if layout else []
        if accessibility and theme:
            on_show, violations = page.evaluate(_ACCESSIBILITY, {"theme": theme, "seen": seen})
            seen.append(on_show)
            found += [f"{theme}: {each}" for each in violations[:3]]
        faults += [f"{size['width']}x{size['height']} {each}" for each in found]
    return faults
