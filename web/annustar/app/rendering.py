"""Jinja2, set up the same way in the browser and in the build."""

import re
import time
from collections.abc import Callable, MutableMapping
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any, Protocol

from jinja2 import BaseLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined, select_autoescape
from markupsafe import Markup, escape

from annustar.app.bidi import isolated
from annustar.app.icons import icon
from pycore import (
    LAYOUTS,
    SECTIONS,
    capitalized,
    checks,
    constants,
    direction_name,
    json_text,
    limits,
    places,
    signed,
)

TEMPLATES = Path(__file__).parents[1] / "templates"
COMPILED = "compiled_templates"
"""The folder that takes the place of the sources in the browser."""
_CIRCLES = [[constants.COLOURS[0], *others] for others in permutations(constants.COLOURS[1:])]
"""Every order that the colours can have round a board."""
_PUBLISHER = "http://www.projectannustaria.com/"
_LINE_BREAK = re.compile(r"\n\s*")
Context = dict[str, Any]


class _Record(Protocol):
    def _asdict(self) -> Context: ...


Shown = _Record | Context
"""What a template lays out: a named tuple, whose fields it sees by their names."""


def _chapter_address(chapter: int | None) -> str:
    return f"{_PUBLISHER}chapter-{chapter}.html" if chapter else _PUBLISHER


def tap(do: str, /, **args: Any) -> Markup:
    """The attributes that make an element call a handler."""
    return Markup(
        f'data-do="{escape(do)}" data-args="{escape(json_text.compact(args))}"' if args else f'data-do="{escape(do)}"'
    )


def _moment(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One plain dict for all templates. Jinja2's chain of dicts costs a sixth of every render."""
        return self.globals


def make_environment(loader: BaseLoader) -> Environment:
    environment = _Environment(
        loader=loader,
        autoescape=select_autoescape(disabled_extensions=["txt"], default=True),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        cap=capitalized,
        direction=direction_name,
        json=json_text.compact,
        signed=signed,
        moment=_moment,
        listed=checks.listed,
    )
    environment.globals.update(
        tap=tap, constants=constants, limits=limits, places=places, sections=SECTIONS, layouts=LAYOUTS
    )
    environment.globals.update(circles=_CIRCLES, chapter_address=_chapter_address, icon=icon)
    return environment


@cache
def environment() -> Environment:
    is_source = TEMPLATES.is_dir()
    return make_environment(FileSystemLoader(TEMPLATES) if is_source else ModuleLoader(TEMPLATES.with_name(COMPILED)))


def add_compiled_templates(folder: Path) -> None:
    loader = environment().loader
    assert isinstance(loader, ModuleLoader)
    loader.module.__path__.append(str(folder))


def render(template: str, shown: Shown) -> str:
    context = shown if isinstance(shown, dict) else shown._asdict()
    return isolated(environment().get_template(f"app/{template}.html").render(context).strip())


@cache
def _macro(message: str) -> Callable[..., str]:
    subject, _, name = message.partition(".")
    macro: Callable[..., str] = getattr(environment().get_template(f"app/messages/{subject}.txt").module, name)
    return macro


def say(message: str, /, **facts: object) -> str:
    """`FILE.MACRO` of `app/messages/`, as one line of plain text. The template that shows it escapes it."""
    return _LINE_BREAK.sub(" ", _macro(message)(**facts)).strip()
