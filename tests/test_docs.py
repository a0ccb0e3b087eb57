"""The manual's examples run, and it keeps up with the code."""

import doctest
import re

from annustar.builder.folders import PROJECT
from pycore.book.tables.corrections import TABLE_COMMANDS
from pycore.engine.commands import COMMANDS

CORE = PROJECT / "docs" / "core.md"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(CORE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 20) == (0, True)


def test_every_command_is_in_the_manual():
    assert {*COMMANDS, *TABLE_COMMANDS} <= set(re.findall(r"`(\w+)`", CORE.read_text(encoding="utf-8")))


def test_every_link_leads_to_a_file():
    pages = [*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
