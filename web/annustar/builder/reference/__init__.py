"""The rule reference: plain pages under `rules/`, made from the same facts as the engine."""

import json
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from annustar.app import icons
from annustar.app.rendering import TEMPLATES, make_environment
from annustar.builder.folders import STATIC, joined
from annustar.builder.looks import icon_sprite, typeface
from annustar.builder.reference.citations import Citations
from annustar.builder.reference.examples import examples
from annustar.builder.reference.pages import INDEX, PAGES, Page
from annustar.builder.reference.passages import passages
from pycore import RULINGS, SWITCHES, Tables, all_possibilities, constants
from pycore.breakers import possibilities
from pycore.breakers.possibilities.annustaria_breaker_true import constants as breaker_true

_STYLES = ("css/00-theme.css", "css/05-art.css", "css/60-main-board.css", "rules/rules.css", "rules/print.css")


def reference_files(node_modules: Path, book: Tables | None = None) -> dict[str, bytes]:
    book = book or Tables()
    environment = _environment(book)
    environment.globals.update(sprite=icon_sprite(node_modules, icons.OF_THE_REFERENCE))
    html = {page: _render(environment, page) for page in PAGES.values()}
    findable = [passage for page, text in html.items() if page is not INDEX for passage in passages(page, text)]
    library = joined([node_modules / "minisearch/dist/es/index.js"]).partition("//# sourceMappingURL")[0]
    files = {
        **{page.address: text for page, text in html.items()},
        **{script.name: joined([script]) for script in sorted(STATIC.glob("rules/*.js"))},
        "passages.js": _module(cut=findable, siteTables=book.shown()),
        "rules.css": typeface(node_modules).css + joined(STATIC / name for name in _STYLES),
        "minisearch.js": library,
    }
    return {name: text.encode() for name, text in files.items()}


def _module(**exports: object) -> str:
    return "".join(f"export const {name} = {json.dumps(data)};\n" for name, data in exports.items())


def _environment(book: Tables) -> Environment:
    shown = book.shown()
    environment = make_environment(FileSystemLoader(TEMPLATES))
    environment.filters["anchor"] = _anchor
    environment.globals.update(
        examples=examples(),
        pages=PAGES,
        possibilities={possibility.page: possibility for possibility in all_possibilities()},
        twenty=[book.possibility_on(face) for face in range(1, constants.BREAKER_DIE + 1)],
        # A page quotes its possibility's numbers from the module that defines it.
        defined=possibilities,
        breaker_true=breaker_true,
        rulings=RULINGS,
        switches=SWITCHES,
        stand_ins=Tables(),
        book=book,
        shown=shown,
        facts={
            f"{table}.{key}": value
            for table, data in shown.items()
            for key, value in {"dice": data["dice"], **data["facts"]}.items()
        },
    )
    return environment


def _render(environment: Environment, page: Page) -> str:
    """Every page can call the macros of `parts.html` without importing them."""
    context = {"page": page, "citations": Citations(page.id)}
    parts = environment.get_template("rules/parts.html").make_module(context)
    macros = {name: macro for name, macro in vars(parts).items() if not name.startswith("_")}
    return environment.get_template(page.template).render(context | macros)


def _anchor(words: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", words.lower().replace("'", "")))
