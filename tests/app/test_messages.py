"""The page's sentences are macros in `templates/app/messages/`, which its Python names with `say`."""

import ast
import re

import pytest
from jinja2.runtime import Macro

from annustar.app.rendering import TEMPLATES, environment, render, say
from annustar.app.storage import MemoryStorage
from annustar.builder.folders import PACKAGE
from tests.app.driver import Driver

APP = PACKAGE / "app"
SOURCES = {path.relative_to(APP).as_posix(): path.read_text("utf-8") for path in sorted(APP.rglob("*.py"))}
NOT_THE_PAGE_SPEAKING = {
    "icons.py",  # Names of icons, and an error for developers.
    "storage/key_value.py",  # Errors that are caught unread.
    "storage/link_dictionary.py",
    "warm_up.py",
}
NEVER_SHOWN = {"never true", "raw data"}
WORDS = re.compile(r"\b[A-Za-z']+,? [A-Za-z']{2,}\b|[A-Z][a-z]+[.?!…]$")
TYPED = "<i>Tom & 'Jo'</i>"


def defined_messages():
    paths = TEMPLATES.glob("app/messages/*")
    modules = {path.stem: environment().get_template(f"app/messages/{path.name}").module for path in paths}
    return {
        f"{subject}.{name}": macro
        for subject, module in modules.items()
        for name, macro in vars(module).items()
        if isinstance(macro, Macro)
    }


def calls_in(tree, function):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if re.fullmatch(function, ast.unparse(call.func))]


def sayings():
    """Each call's message, which must be written out, and the names of its facts."""
    calls = [call for source in SOURCES.values() for call in calls_in(ast.parse(source), "say")]
    return [(ast.literal_eval(call.args[0]), {each.arg for each in call.keywords}) for call in calls]


def wording_in(source):
    """Besides docstrings, and the name of a field that one of the core's checks puts into its own sentence."""
    tree = ast.parse(source)
    exempt = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    exempt |= {argument for call in calls_in(tree, r"checks\.\w+") for argument in call.args[1:2]}
    texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in exempt]
    return [text for text in texts if isinstance(text, str) and WORDS.search(text) and text not in NEVER_SHOWN]


def test_every_message_that_is_named_exists_and_every_one_that_exists_is_named():
    assert {name for name, _ in sayings()} == set(defined_messages())


def test_each_message_is_given_the_facts_that_it_takes():
    messages = defined_messages()
    for name, facts in sayings():
        if name == "storage.lost":  # Its facts are optional, and one call unpacks them.
            assert facts <= {None, *messages[name].arguments}
        else:
            assert facts == set(messages[name].arguments), name


def test_the_pages_python_holds_no_sentence():
    found = {name: wording_in(source) for name, source in SOURCES.items() if name not in NOT_THE_PAGE_SPEAKING}
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    "source", ['toast = "Saved."', 'raise RuleError(f"{name} has gone")', 'where = "this match" if here else ""']
)
def test_a_sentence_in_a_handler_would_be_found(source):
    assert wording_in(source)


def test_no_html_template_imports_the_messages():
    """It would take their plain text for markup."""
    assert [path.name for path in TEMPLATES.rglob("*.html") if "messages/" in path.read_text("utf-8")] == []


def test_what_players_typed_is_escaped_once():
    message = say("play.creature_gone", name=TYPED)
    assert (type(message), message) == (str, f"{TYPED} is no longer on the board.")
    assert render("toast", {"toast": message}).startswith("<p>&lt;i&gt;Tom &amp; &#39;Jo&#39;&lt;/i&gt; is no")


def test_a_typed_name_stays_text_in_a_message_and_in_an_announcement():
    driver = Driver(MemoryStorage()).start(yellow=TYPED).tap("end_turn")
    assert driver.update["announce"].endswith(f"It is {TYPED}'s turn.")
    assert driver.tap("count_creature_hp", name=TYPED, by=1).says("toast") == f"{TYPED} is no longer on the board."


def test_a_message_of_several_lines_is_said_as_one():
    assert say("storage.rebuilt", steps=1200, round=9, has_tables=False) == (
        "Everything after step 1,200, in round 9, is lost: correct the board. "
        "Your corrections to the tables may be lost: check them."
    )
