"""Cut a finished page into the passages that search can find, so that search never drifts from the text."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from annustar.builder.reference.pages import Page

_INLINE = {"a", "b", "em", "span", "strong"}


@dataclass(slots=True)
class _Element:
    tag: str
    anchor: str
    kind: str
    title: str
    depth: int = 1
    words: list[str] = field(default_factory=list)


class _Cutter(HTMLParser):
    """An element with `data-find="<kind>"` is a passage, without the passages inside it. An empty kind hides one."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[_Element] = []
        self._open: list[_Element] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if "data-find" in given:
            element = _Element(tag, given.get("id", ""), given["data-find"], given.get("data-title", ""))
            self.found.append(element)
            self._open.append(element)
        elif self._open and tag == self._open[-1].tag:
            self._open[-1].depth += 1

    def handle_endtag(self, tag: str) -> None:
        if self._open and tag == self._open[-1].tag:
            self._open[-1].depth -= 1
            if not self._open[-1].depth:
                self._open.pop()
        if tag not in _INLINE:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self._open:
            self._open[-1].words.append(data)
        # A ruling inside a question is its answer.
        if len(self._open) > 1 and (self._open[-2].kind, self._open[-1].kind) == ("question", "ruling"):
            self._open[-2].words.append(data)


def passages(page: Page, html: str) -> list[dict[str, str]]:
    cutter = _Cutter()
    cutter.feed(html)
    whole = {"address": page.address, "kind": "page", "title": page.title, "text": page.summary}
    return [whole | {"names": ", ".join(page.other_names)}] + [
        {
            "address": f"{page.address}#{element.anchor}",
            "kind": element.kind,
            "title": element.title,
            "text": " ".join("".join(element.words).split()),
            "page": page.title,
        }
        for element in cutter.found
        if element.kind
    ]
