"""Stage 1: clean the markup of Markdown, notes apps, virtual tabletops and PDFs. Every line keeps its number."""

import html
import re
from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from pycore.book import DICE
from pycore.pasted.lines import BOLD, NOTE_BREAK, Verbatim

FORMULA_START = "'*[-=+@]"
"""What a spreadsheet takes for a formula, unless an apostrophe stands before it."""
ID_LINK = r"@\w+\[[^\[\]]*\]"
"""All that is left of Foundry's links after cleaning are those that name nothing."""
_KEPT = rf"""(?<![^\t\n])(?:="|'{FORMULA_START})[^\t\n]*|(?<=[\t,;])"(?:[^"]|"")*+\""""
_INSIDE = r"((?:[^\[\]]|\[[^\[\]]*+\])*+)"
_LABEL = r"(?:\{([^{}]*)\})?"


def _wiki_link(link: re.Match[str]) -> str:
    target, _, alias = link[1].replace(r"\|", "|").partition("|")
    if link[2] or re.match(rf"/|\s*{DICE}\b", target):  # Foundry and Roll20 write a roll in the same brackets.
        return link[2] or re.sub(r"^/\w+|\[\w*\]|#.*", "", target).strip()
    return alias or re.split("[/#]", re.sub(r"#?\^.*|\.md\b", "", target))[-1]


def _foundry_link(link: re.Match[str]) -> str:
    name = re.sub(r"\[\w*\]|[#|].*", "", link[2]).rpartition(".")[2]
    is_id = link[1].lower() in ("uuid", "embed") or re.fullmatch(r"\w{16}|(?=.*[0-9])\w{6,}|", name)
    return link[3] or ("@UUID[…]" if is_id else name)


_IN_TEXT = (
    (r"\A\s*+---\n(?=[\w -]+:)(?:.*\n){1,60}?---$(?=\s*+\S)", ""),  # front matter
    (r"(?s:%%.*?%%|<!--(?:(?!<!--).)*?-->)", ""),  # comments
    (r"^(?: *>)+ ?", ""),  # quotations
    (r"^\[![\w-]+\][-+]? *", "###### "),  # a callout's title
    (r"^ *(?:`dice[^`\n]*\[\[[^`\n]*`|!\[\[[^\]\n]*\]\]|\^[\w-]+|(?:#[^\W\d][\w/-]* *)++|#{6}) *$", ""),
    (r"^(?:\[\^[\w-]+\]:|[a-z][\w-]*::) .*", ""),  # footnotes and fields
    (r"^!import-table --.*", "Name\tWeight"),  # Roll20's export
    (r"^!import-table-item --.*? --(.*) --([0-9]+).*", "\\1\t\\2"),
    (r"(?i:^ *(?:(?:page|p\.) ?[0-9]+(?: ?(?:of|/) ?[0-9]+)?|[-–—] ?[0-9]+ ?[-–—]) *$)", ""),  # page numbers
    (r"\u00ad$", "-"),  # a word that a PDF broke
)
_IN_CELL: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    ("[\ufeff\u200b\u2060\u00ad\u200e\u200f]", ""),
    ("[\ufb00-\ufb06]", lambda ligature: normalize("NFKC", ligature[0])),
    (r"(?i)<br ?/?>", "\n"),
    (r"(?<!\s)(?=[^\S\n]*+\n)\s+", " "),
    (r"(?i)</?(?:[biuspa]|em|strong|span|mark|font|sup|aside)(?:\s[^<>]*)?>", ""),
    (r"&#?\w{1,8};", lambda entity: html.unescape(entity[0])),
    (r"\s{3,}", "  "),
    (r"(?i)!\[\[[^\[\]]*\.(?:png|jpe?g|webp|svg|gif)\b[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)|~~[^~]+~~", ""),
    (r"\[\^[\w-]+\]|(?<=[a-z.])\[[0-9]{1,2}\]|(?:^|\s)\^[A-Za-z0-9-]+\s*$|\s#[a-z][\w/-]*\s*$", ""),
    (r"\^\[([^\[\]]*)\]", r" (\1)"),  # a footnote in place
    (r"`dice[\w+-]*: *(\[\[[^\[\]]*\]\])[^`]*`", r"roll on \1"),
    (r"`dice[\w+-]*: *([^`|\\]*+)[^`]*`", r"\1"),
    (rf"[@&]([A-Za-z]+)\[{_INSIDE}\]{_LABEL}", _foundry_link),
    (rf"!?\[\[{_INSIDE}\]\]{_LABEL}", _wiki_link),
    (r"\[([^\[\]]+)\]\([^()\s]*(?:\([^()]*\))?\)", r"\1"),
    (r"^\s*(?:#+\s+(?=\S)|##+|(?:[-*+>\u2013]|[a-z]\))\s+(?=\S)|[•·◦▪●○■\uf0b7]\s*)?(?:\[[ xX]\]\s+|[☐☑]\s*)?", ""),
    (r"^([0-9]+[.)] )\[[ xX]\] ", r"\1"),
    (r"(\*\*[^*]*[^\W\d](?:[.!]\*\*|\*\*(?= (?!of |and |or )\S+ [a-z0-9]))) ", rf"\1{NOTE_BREAK}"),
    *[(r"(?<![\w\\])(\*{1,3}|_{1,2}|`|==)(?=\S)((?:(?!\1).)+)(?<=\S)\1(?!\w)", r"\2")] * 2,
    (r"\\([-*_.#+\[\]])|^'(?=[0-9])", r"\1"),
)


def _replaced(replacement: str, found: re.Match[str]) -> str:
    return found["kept"] or found.expand(replacement) + "\n" * found[0].count("\n")


def clean_text(text: str) -> str:
    """Without the markup that takes up whole lines. A cell in quotation marks, or marked as text, is left alone."""
    for pattern, replacement in _IN_TEXT:
        text = re.sub(f"(?m){pattern}|(?P<kept>{_KEPT})", partial(_replaced, replacement), text)
    return text


def clean_cell(cell: str) -> str:
    if not (cell := cell.strip()):
        return cell
    if formula := re.fullmatch('="(.*)"', cell):
        return Verbatim(re.sub('"(")|"&"', r"\1", formula[1]))
    if re.match(f"'{FORMULA_START}", cell):
        return Verbatim(cell[1:])
    for pattern, replacement in _IN_CELL:
        cell = re.sub(pattern, replacement, cell)
    return cell.strip()


def is_plain(cell: str) -> bool:
    """Cleaning would leave it as it is, whatever stands around it."""
    return clean_cell(cell) == cell == clean_text(cell) and not re.search('^(?:"|//|```)|%%|<!--|[,;]"', cell)


def depth_of(line: str) -> int:
    """What its markup says of a line's place in an outline."""
    if heading := re.match(r" *(#{1,6}) +[\w*\[]|(##)", line):
        return len(heading[1] or heading[2]) - 8
    if bullet := re.match(r"(\s*)(?:[-*+\u2013]\s+\S|([◦○])|[•·▪●■\uf0b7])", line):
        return 1 + len(bullet[1]) + bool(bullet[2])
    return BOLD if re.fullmatch(r" *(\*\*|__)[^*_]+\1:? *", line) else 0
