"""The app without a browser: the same JSON in and out as the page sends and gets."""

import html
import json
import re

from annustar.app.app import App
from annustar.app.rendering import render
from pycore import LAYOUTS


def of_matches(items):
    return {key: text for key, text in items.items() if ":match:" in key}


def entries(storage):
    """The list of matches, as a new tab finds it."""
    return Driver(storage).app.session.library.entries()


class Driver:
    def __init__(self, storage, site_book=None, tab=None):
        self.now = 1_790_000_000
        self.app = App(storage, lambda: self.now, site_book, tab)
        self.storage, self.regions = storage, {"amounts": render("board/amounts", {})}
        self.tap("begin")

    def tap(self, do, /, content=None, **args):
        self.update = json.loads(self.app.tap(json.dumps({"do": do, "args": args}), content))
        self.regions |= self.update["regions"]
        assert not self.app.session.error_details
        return self

    def start(self, pieces="ask", sheets="ask", **names):
        plays = dict.fromkeys(("green", "yellow", "blue", "red"), True)
        return self.tap(
            "start_match", plays=plays, names=dict.fromkeys(plays, "") | names, order=None, pieces=pieces, sheets=sheets
        )

    def resume(self, match):
        """As one that was started here, by the device's book."""
        if match.tables != self.book:
            self.app.session.library.remember_tables(match.tables)
        self.app.session.play(self.app.session.library.create(match))
        return self.tap("refresh")

    def edit(self, act="save", **fields):
        """Submit the open editor's form, as it is on screen."""
        shown = re.search(r'data-do="edit_table" data-args="([^"]*)"', self.regions["panel-body"])
        return self.tap("edit_table", **json.loads(html.unescape(shown[1])), act=act, **fields)

    def paste(self, table, text, **fields):
        return self.tap("open_table", table=table).edit(text=text, **fields)

    def retype(self, table, names, act="save", **fields):
        """Type over a list's names, from the top."""
        key = LAYOUTS[table].columns[0].key
        rows = {str(number): {key: name} for number, name in enumerate(names)}
        return self.tap("open_table", table=table).edit("rows").edit(act, rows=rows, **fields)

    def take(self):
        """Accept the offered tables as they are ticked."""
        shown = self.regions["panel-body"]
        tables = dict.fromkeys(re.findall(r'name="tables\.(\w+)" checked', shown), True)
        return self.tap("take_tables", tables=tables, number=re.search(r'id="offer-(\w+)"', shown)[1])

    def says(self, region="panel-body"):
        return self.says_in(self.regions[region])

    @staticmethod
    def says_in(markup):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())

    @property
    def book(self):
        """The device's."""
        return self.app.session.library.tables

    @property
    def match_id(self):
        return self.app.session.saved.id

    @property
    def match(self):
        return self.app.session.match
