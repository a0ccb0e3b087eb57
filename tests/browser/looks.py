"""Is what a page shows whole at each size, and accessible in each theme?"""

from functools import cache

from annustar.builder.toolchain import node_modules
from tests.browser.scripts import script
from tests.player import PHONE, TABLET, UPRIGHT

SCROLLING = """() => [frame, ...board.querySelectorAll("#turn, .things, .next, #creatures, #damage, #cards > div")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1)
  .map((box) => `${box.id || box.className} by ${box.scrollHeight - box.clientHeight}`)"""
_LAYOUT, _ACCESSIBILITY, _CASES = (script(name) for name in ("layout", "accessibility", "cases"))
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
_ALL_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_RULES = {"colours": ["color-contrast", "link-in-text-block"], "sizes": ["target-size", "scrollable-region-focusable"]}
# Only the open panel is measured, so what lies behind it needn't be laid out at each size.
_REST_BEHIND = """(rests) => document.querySelectorAll("#app:has(dialog[open]) > :is(#frame, #bar)")
  .forEach((part) => (part.style.contentVisibility = rests ? "hidden" : ""))"""
_cases_passed = set()


@cache
def _axe():
    return (node_modules() / "axe-core/axe.min.js").read_text(encoding="utf-8")


def _violations(page, theme, is_first):
    """All rules run once on each screen. In the other themes and windows, those run that have a new case to judge."""
    cases = set(page.evaluate(_CASES, theme).split("\0"))
    kinds = {case.partition(" ")[0] for case in cases - _cases_passed}
    rules = _ALL_RULES if is_first or "markup" in kinds else [rule for kind in kinds for rule in _RULES[kind]]
    found = page.evaluate(_ACCESSIBILITY, {"theme": theme, "rules": rules}) if rules else []
    if not found:
        _cases_passed.update(cases)
    return [f"{theme}: {each}" for each in found[:3]]


def faults_of(page, layout=True, accessibility=True):
    if accessibility and not page.evaluate("() => Boolean(window.axe)"):
        page.evaluate(_axe())
    page.evaluate(_REST_BEHIND, True)
    faults = []
    for size, text_sizes, theme in (each for each in _WINDOWS if layout or each[2]):
        page.set_viewport_size(size)
        found = page.evaluate(_AT_TEXT_SIZES, text_sizes) if layout else []
        if accessibility and theme:
            found += _violations(page, theme, is_first=size == PHONE)
        faults += [f"{size['width']}x{size['height']} {each}" for each in found]
    page.evaluate(_REST_BEHIND, False)
    return faults
