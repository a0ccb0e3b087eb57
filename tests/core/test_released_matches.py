"""What was written from format 2 on still opens whole and reads the same, and what was written for it still runs."""

import json
import random
import runpy
from copy import deepcopy

import pytest

from pycore import LAYOUTS, Match, Tables
from pycore.book.options import DEFAULTS
from pycore.book.tables.corrections import TABLE_COMMANDS
from pycore.engine import ELSEWHERE
from pycore.engine.breaker import DEFINITIONS
from pycore.engine.commands import COMMANDS, mending_of
from pycore.text.phrases import PHRASES
from pycore.text.titles import LABELS, TOPICS
from tests.core.test_saves import play_on
from tests.frozen.released import (
    FORMAT_2,
    FORMAT_3,
    MATCHES,
    RELEASES,
    after,
    assert_holds,
    flat,
    last_question,
    log,
    relations,
    vocabulary_of,
)

each_match = pytest.mark.parametrize(("release", "name"), MATCHES, ids=str)
each_release = pytest.mark.parametrize("release", RELEASES, ids=str)


def files_of(release):
    return [release.data(f"{name}.match.json") for name in release.match_names]


@each_match
@pytest.mark.parametrize("is_saved_again", [False, True])
def test_a_match_opens_whole_and_plays_on(release, name, is_saved_again):
    match, expected = release.match(name), release.expected(name)
    match = Match.from_json(match.to_json()) if is_saved_again else match
    release.assert_whole(match, expected)
    assert match.revision == expected.get("revision", match.revision)
    moves = deepcopy(expected["after"])
    if release is FORMAT_2 and match.is_at_one_off:  # Redo now brings back a one-off that was called off.
        moves["retreat"]["labels"][-1] = "working it out"
    assert_holds({move: after(match, move) for move in moves}, moves)
    play_on(match, random.Random(0))


@each_match
def test_a_match_undone_to_its_start_is_redone_through_the_same_states(release, name):
    match, expected, state = release.match(name), release.expected(name), {}
    match.go_to(0)
    match = Match.from_json(match.to_json())
    for count, changes in enumerate(expected["changes"]):
        match.go_to(count)
        state |= changes
        assert_holds(flat(match), state)
    assert match.undone_count == 0
    assert_holds(log(match), expected["log"])


@each_match
def test_redo_brings_back_all_that_undo_took_entry_by_entry(release, name):
    match, seen = release.match(name), []
    while match.undo_label:
        seen.append((match.snapshot(), match.prompt, match.last_step, match.undo_label))
        match.undo()
    match = Match.from_json(match.to_json())
    for expected in reversed(seen):
        match.redo()
        assert (match.snapshot(), match.prompt, match.last_step, match.undo_label) == expected


@each_match
def test_labels_and_lines_are_saved_again_as_they_were(release, name):
    old, new = release.data(f"{name}.match.json"), json.loads(release.match(name).to_json())
    assert [(step[4], step[6]) for step in new["steps"]] == [(step[4], step[6]) for step in old["steps"]]


@pytest.mark.parametrize("name", FORMAT_3.match_names)
def test_a_finished_step_reopens_with_its_answers(name):
    match, expected, found = FORMAT_3.match(name), FORMAT_3.expected(name)["last_questions"], {}
    for count in expected:
        match.go_to(int(count))
        found[count] = last_question(match)
    assert_holds(found, expected)


def test_copies_of_a_match_still_know_how_they_stand_to_each_other():
    expected = FORMAT_3.expected("copies")
    copies = {name: FORMAT_3.match(name) for name in expected}
    assert {name: {other: relations(copies[name], copies[other]) for other in copies} for name in copies} == expected
    filled = copies["copy-with-a-gap"].with_log_of(copies["copy-that-begins-late"])
    home, away = (FORMAT_3.expected(name)["log"] for name in ("copy-at-home", "copy-that-begins-late"))
    assert [step.command for step in filled.log()] == [step["command"] for step in home + away]


def test_the_matches_of_format_3_reach_all_that_was_released():
    files, released = files_of(FORMAT_3), FORMAT_3.data("vocabulary.json")
    reached = vocabulary_of(files)
    assert reached == {what: released[what] for what in released.keys() - {"table_commands", "options", "tables"}}
    assert {"identity", "marks", "last_play", "gaps", "result"} <= {key for file in files for key in file}
    assert {key for file in files for *_, what in file["waiting"] for key in what} == {"entry", "draft", "step"}


def test_the_matches_of_format_2_reach_all_that_was_released():
    stored, released = [step for file in files_of(FORMAT_2) for step in file["steps"]], FORMAT_2.data("vocabulary.json")
    lines = [line for step in stored for line in step[6]]
    questions = {answer[0] for step in stored for answer in step[7] or ()}
    assert {step[1] for step in stored} == set(released["commands"])
    for command, arguments in released["commands"].items():
        assert {argument for step in stored if step[1] == command for argument in step[2]} == set(arguments)
    assert {question[1:] for question in questions if question.startswith("@")} == set(released["mends"])
    assert {kind for kind, *_ in lines} == set(released["kinds"])
    assert {facts["breaker"] for kind, facts, *_ in lines if kind in ("possibility", "companion")} == set(range(1, 22))


@each_release
def test_all_that_was_released_is_still_known(release):
    released = release.data("vocabulary.json")
    known = {
        "kinds": PHRASES,
        "commands": (*COMMANDS, ELSEWHERE),
        "table_commands": TABLE_COMMANDS,
        "mends": filter(mending_of, COMMANDS),
        "labels": (*LABELS, *COMMANDS),
        "topics": [
            topic.id for topics in (TOPICS, *(each.topics for each in DEFINITIONS.values())) for topic in topics
        ],
        "options": ("parties", *DEFAULTS),
        "tables": LAYOUTS,
    }
    for what, names in known.items():
        assert set(released[what]) <= set(names)
    for command in released["commands"].keys() - {ELSEWHERE}:
        assert set(released["commands"][command]) <= set(COMMANDS[command].allowed)
    for table, columns in released["tables"].items():
        assert set(columns) <= {column.key for column in (*LAYOUTS[table].columns, *LAYOUTS[table].extras)}


def test_every_released_fact_and_kept_value_is_still_known():
    released = FORMAT_3.data("vocabulary.json")
    for what, phrases in (("kinds", PHRASES), ("labels", LABELS)):
        for kind in released[what].keys() & phrases.keys():
            assert set(released[what][kind]) == {each.partition(":")[0] for each in phrases[kind].facts.split()}, kind
    for number, names in released["kept"].items():
        assert set(names) <= set(DEFINITIONS[int(number)].keeps)


@each_release
def test_the_tables_open_whole(release):
    tables = Tables.from_json(release.text("tables.json"))
    for each in (tables, Tables.from_json(tables.to_json())):
        release.assert_book(each, {"like": "eight-winds", "but": {}})


@each_release
def test_a_program_written_for_the_release_still_runs(release):
    runpy.run_path(str(release.folder / "program.py"))


def test_a_later_release_may_add_keys_and_may_not_lose_or_change_any():
    expected = {"lines": [{"says": "Rain", "tone": None}]}
    assert_holds({"lines": [{"says": "Rain", "tone": None, "new": 1}], "new": 2}, expected)
    for lines in ([], [{"says": "Rain"}], [{"says": "Fog", "tone": None}], expected["lines"] * 2):
        with pytest.raises(AssertionError):
            assert_holds({"lines": lines}, expected)
