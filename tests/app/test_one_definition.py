"""A possibility is defined in one place, and whatever loops over possibilities names none."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from annustar.app.storage import MemoryStorage
from annustar.builder.folders import PROJECT
from pycore import all_possibilities
from tests.app.driver import Driver

NAMELESS = (
    *(f"pycore/{part}" for part in ("engine", "board", "views", "saves", "match.py", "play", "tables.py")),
    *(f"pycore/breakers/{part}" for part in ("cycle.py", "lasting.py")),
    *(f"web/annustar/{part}" for part in ("app", "templates/app", "static/css", "static/js")),
)
MAY_NAME = {
    "pycore/saves/format_1.py",  # It reads what was written then.
    "web/annustar/app/storage/link_dictionary.py",  # Frozen text, which only shortens links.
    "pycore/views/snapshot.py",  # The interface promises a key "tornado".
    "pycore/board/ending.py",  # A ceasefire offers the Alternate Form's ranking, and says so.
    "web/annustar/templates/app/about_tables.html",  # It says what each table is for.
    "web/annustar/templates/app/art.html",  # Pictures are found by name.
    "web/annustar/templates/app/tokens.html",
}


def test_a_made_up_possibility_plays_through_the_engine_a_save_and_the_page():
    """In another process, since defining it would change the game for every other test."""
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        "--disable-plugin-autoload",
        Path(__file__).with_name("made_up_fog.py"),
    ]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_cycle_the_views_the_save_checks_and_the_screens_name_no_possibility():
    names = {name for each in all_possibilities() for name in (each.name, each.short_name, each.page, each.creature)}
    names |= {"take down", "chosen ones", "meteorite", "silence", "epidemic"}
    pattern = re.compile("|".join(re.sub(r"\W", ".?", name) for name in names if name).lower())
    paths = [path for part in NAMELESS for path in (PROJECT / part, *(PROJECT / part).rglob("*"))]
    sources = [path for path in paths if path.suffix in (".py", ".html", ".txt", ".css", ".js")]
    texts = {path.relative_to(PROJECT).as_posix(): path.read_text("utf-8").lower() for path in sources}
    naming = {name for name, text in texts.items() if pattern.search(text)}
    assert naming == MAY_NAME


@pytest.mark.parametrize(
    ("command", "arguments", "answers", "heading"),
    [
        ("end_round", {}, [], ("Night 1", "The calendar", "night")),
        ("start_breaker", {}, [], ("Round 1 · Breaker 1", "The Annustar breaks", "annustar")),
        ("start_breaker", {}, [20], ("Round 1 · Breaker 1", "20 · Annustaria Breaker True", "annustaria-breaker-true")),
        ("start_breaker", {}, [20, 1, 17], ("Round 1 · with Breaker True", "17 · Tornado", "tornado")),
        ("start_breaker", {}, [20, 1, 20], ("Round 1 · with Breaker True", "Alternate Form", "alternate-form")),
        ("end_match", {}, [], ("Round 1", "The end of the match", "night")),
    ],
)
def test_the_core_says_what_a_step_is_about(command, arguments, answers, heading):
    driver = Driver(MemoryStorage()).start().tap(command, **arguments)
    for answer in answers:
        driver.tap("answer", value=answer)
    assert driver.match.subject[:3] == heading
    if driver.update["screen"] == "night":
        assert driver.says("night-question").startswith(heading[0])
    elif answers:  # A possibility's face and duration stand in place of the occasion.
        assert all(words in driver.regions["heading"] for words in (*heading[1].split(" · "), heading[2]))
    else:
        assert all(words in driver.regions["heading"] for words in heading)


def test_a_night_is_about_its_meteorites_and_then_the_calendar():
    driver = Driver(MemoryStorage()).start().tap("correct_breaker", possibility=20, chosen="red").tap("end_round")
    titles = []
    while prompt := driver.match.prompt:
        titles.append(driver.match.subject.title)
        driver.tap("answer", value=1 if prompt.sides else prompt.default)
    assert [*dict.fromkeys(titles)] == ["Meteorites", "The calendar"]


def test_a_form_whose_button_has_gone_says_so():
    driver = Driver(MemoryStorage()).start().tap("correct_breaker", possibility=17, space=3)
    assert "Who entered" in driver.tap("show", panel="form", button="Someone entered it").regions["panel-body"]
    assert "no longer applies" in driver.tap("undo").regions["panel-body"]
