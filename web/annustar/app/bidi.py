"""Keep a right-to-left name from reordering the sentence that it stands in."""

import re

_LETTER = r"\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_ANY = re.compile(f"[{_LETTER}]")
_NAME = rf"[{_LETTER}](?:[{_LETTER}\d \u200c-]*[{_LETTER}])?"
# The first group is markup that has its own direction, or can hold no element.
_MARKUP_OR_NAME = re.compile(rf"(<(bdi|textarea|option|svg|title)\b.*?</\2>|<[^>]*>)|{_NAME}", re.DOTALL)


def isolated(html: str) -> str:
    """The core's sentences are plain text, so the players' words in them are known only by their script."""
    if not _ANY.search(html):
        return html
    return _MARKUP_OR_NAME.sub(lambda found: found[1] or f"<bdi>{found[0]}</bdi>", html)
