"""Play a little without a browser. This shows the build which modules the page needs, and precedes a snapshot."""

import json
import traceback
from collections.abc import Iterator
from typing import Any

from annustar.app.app import App
from annustar.app.storage import WINDOWS, FiledMatch, MemoryStorage, parse_file
from annustar.app.storage.links import Parcel, fragment_of
from pycore import startable_possibilities

_ENCODINGS = (WINDOWS, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_TRIED = 4
"""Enough to warm the rules and the scene. Trying them all would only make the snapshot larger."""
_PASTED = ("Name,Note\nfog,grey", '{"results": [{"range": [1, 1], "text": "<b>fog</b> &amp; rain"}]}')
_PANELS = ("menu", "matches", "tables", "parties", "main_board", "log", "send")


def steps() -> Iterator[None]:
    """It yields often, so that whoever runs it can stop soon."""
    app = App(MemoryStorage(), float)

    def tap(do: str, **args: Any) -> None:
        app.tap(json.dumps({"do": do, "args": args}))
        if app.session.error_details:
            raise RuntimeError(app.session.error_details)

    tap("begin")
    for possibility in startable_possibilities()[-_TRIED:]:
        tap("try_breaker", possibility=possibility.id)
        while prompt := app.session.match.prompt:
            tap("answer", value=1 if prompt.sides else prompt.default)
            yield
    tap("rematch")
    tap("edit_party", party="red", hp=30)
    for _ in range(8):
        tap("hit", amount=1)
        tap("count_hp", party="red", by=-1)
        tap("end_turn")
        tap("end_round")
        tap("answer_draft")
        yield
    for panel in _PANELS:
        tap("show", panel=panel)
        yield
    tap("end_match", winners=["red"])
    tap("show", panel="matches")
    yield
    tap("undo")
    tap("read_link", link=fragment_of(Parcel(FiledMatch(app.session.match))))
    tap("open_arrival")
    tap("enter_book")
    for text in _PASTED:
        tap("type_table", table="weathers", text=text)
        yield
    for encoding in _ENCODINGS:
        parse_file("{}".encode(encoding))
    try:
        print(app.sesion)  # type: ignore[attr-defined]  # A misspelling makes a traceback import all that it can need.
    except AttributeError:
        traceback.format_exc()
