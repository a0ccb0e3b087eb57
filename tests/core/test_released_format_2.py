"""What was written in format 2 still opens whole and reads the same, and what was written for it still runs."""

import json
import random
import runpy
from copy import deepcopy

import pytest

from pycore import LAYOUTS, Match, Tables
from pycore.book.options import DEFAULTS
from pycore.book.tables.corrections import TABLE_COMMANDS
from pycore.engine.breaker import DEFINITIONS
from pycore.engine.commands import COMMANDS, mending_of
from pycore.text.phrases import PHRASES
from pycore.text.titles import LABELS, TOPICS
from tests.core.test_saves import play_on
from tests.frozen.format_2 import (
    FORMAT_2,
    MATCH_NAMES,
    after,
    assert_book,
    assert_holds,
    assert_whole,
    flat,
    frozen,
    frozen_text,
    log,
)

RELEASED = frozen("vocabulary.json")
each_match = pytest.mark.parametrize("name", MATCH_NAMES)


def opened(name):
    return Match.from_json(frozen_text(f"{name}.match.json"))


def saved_again(name):
    return Match.from_json(opened(name).to_json())


@each_match
@pytest.mark.parametrize("load", [opened, saved_again])
def test_a_match_opens_whole_and_plays_on(name, load):
    match, expected = load(name), frozen(f"{name}.expected.json")
    assert_whole(match, expected)
    moves = deepcopy(expected["after"])
    if match.is_at_one_off:  # Redo now brings back a one-off that was called off.
        moves["retreat"]["labels"][-1] = "working it out"
    assert_holds({move: after(match, move) for move in moves}, moves)
    play_on(match, random.Random(0))


@each_match
def test_a_match_undone_to_its_start_is_redone_through_the_same_states(name):
    match, expected, state = opened(name), frozen(f"{name}.expected.json"), {}
    match.go_to(0)
    match = Match.from_json(match.to_json())
    for count, changes in enumerate(expected["changes"]):
        match.go_to(count)
        state |= changes
        assert_holds(flat(match), state)
    assert match.undone_count == 0
    assert_holds(log(match), expected["log"])


@each_match
def test_redo_brings_back_all_that_undo_took_entry_by_entry(name):
    match, seen = opened(name), []
    while match.undo_label:
        seen.append((match.snapshot(), match.prompt, match.last_step, match.undo_label))
        match.undo()
    match = Match.from_json(match.to_json())
    for expected in reversed(seen):
        match.redo()
        assert (match.snapshot(), match.prompt, match.last_step, match.undo_label) == expected


@each_match
def test_labels_and_lines_are_saved_again_as_they_were(name):
    old, new = frozen(f"{name}.match.json"), json.loads(opened(name).to_json())
    assert [(step[4], step[6]) for step in new["steps"]] == [(step[4], step[6]) for step in old["steps"]]


def test_the_matches_reach_all_that_was_released():
    stored = [step for name in MATCH_NAMES for step in frozen(f"{name}.match.json")["steps"]]
    lines = [line for step in stored for line in step[6]]
    questions = {answer[0] for step in stored for answer in step[7] or ()}
    assert {step[1] for step in stored} == set(RELEASED["commands"])
    for command, arguments in RELEASED["commands"].items():
        assert {argument for step in stored if step[1] == command for argument in step[2]} == set(arguments)
    assert {question[1:] for question in questions if question.startswith("@")} == set(RELEASED["mends"])
    assert {kind for kind, *_ in lines} == set(RELEASED["kinds"])
    assert {facts["breaker"] for kind, facts, *_ in lines if kind in ("possibility", "companion")} == set(range(1, 22))


def test_all_that_was_released_is_still_known():
    known = {
        "kinds": PHRASES,
        "commands": COMMANDS,
        "table_commands": TABLE_COMMANDS,
        "mends": filter(mending_of, COMMANDS),
        "labels": (*LABELS, *COMMANDS),
        "topics": [
            topic.id for topics in (TOPICS, *(each.topics for each in DEFINITIONS.values())) for topic in topics
        ],
        "options": ("parties", *DEFAULTS),
        "tables": LAYOUTS,
    }
    for what, names in RELEASED.items():
        assert set(names) <= set(known[what])
    for command, arguments in RELEASED["commands"].items():
        assert set(arguments) <= set(COMMANDS[command].allowed)
    for table, columns in RELEASED["tables"].items():
        assert set(columns) <= {column.key for column in (*LAYOUTS[table].columns, *LAYOUTS[table].extras)}


def test_the_tables_open_whole():
    tables = Tables.from_json(frozen_text("tables.json"))
    for each in (tables, Tables.from_json(tables.to_json())):
        assert_book(each, {"like": "eight-winds", "but": {}})


def test_a_program_written_for_the_release_still_runs():
    runpy.run_path(str(FORMAT_2 / "program.py"))


def test_a_later_release_may_add_keys_and_may_not_lose_or_change_any():
    expected = {"lines": [{"says": "Rain", "tone": None}]}
    assert_holds({"lines": [{"says": "Rain", "tone": None, "new": 1}], "new": 2}, expected)
    for lines in ([], [{"says": "Rain"}], [{"says": "Fog", "tone": None}], expected["lines"] * 2):
        with pytest.raises(AssertionError):
            assert_holds({"lines": lines}, expected)
