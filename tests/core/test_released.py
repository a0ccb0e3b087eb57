"""What was written in format 1 still opens whole and reads the same, and what was written for it still runs."""

import random
import runpy

import pytest

from pycore import Match, Tables
from tests.core.test_saves import play_on
from tests.frozen.reading import (
    FROZEN,
    as_far_as,
    as_it_stands,
    frozen,
    frozen_log,
    outline,
    steps,
    taken_back,
)

NAMES = sorted(path.name.removesuffix(".match.json") for path in FROZEN.glob("*.match.json"))
RELEASED = frozen("vocabulary.json")
each_match = pytest.mark.parametrize("name", NAMES)


def opened(name):
    return Match.from_json((FROZEN / f"{name}.match.json").read_text(encoding="utf-8"))


def saved_again(name):
    return Match.from_json(opened(name).to_json())


def flat(match):
    """The snapshot, keyed as in a log's `changes`."""
    state = match.snapshot()
    for colour, party in state.pop("parties").items():
        state |= {f"{colour}.{key}": value for key, value in (*enumerate(party.pop("pieces")), *party.items())}
    return state


@each_match
def test_a_match_opens_whole(name):
    match, expected = opened(name), frozen(f"{name}.expected.json")
    assert outline(match, expected) == expected
    raw = frozen(f"{name}.match.json")
    assert match.tables == Tables(raw["tables"])
    assert match.options == Match.start(**raw["options"]).options
    assert [step.arguments for step in match.log()] == [step[1] for step in raw["steps"][: raw["position"]]]
    play_on(match, random.Random(0))


@each_match
@pytest.mark.parametrize("load", [opened, saved_again])
def test_a_match_reads_as_it_did(name, load):
    match, log = load(name), frozen_log(name)
    found = as_it_stands(match)
    assert found == {key: log[key] for key in found}
    assert [command for command in RELEASED["commands"] if not match.allows(command)] == log["refuses"]
    assert steps(match) == log["steps"][: match.step_count]
    match.go_to(len(log["steps"]))
    assert steps(match) == log["steps"]
    assert taken_back(match) == log["taken_back_when_redone"]


@each_match
@pytest.mark.parametrize("load", [opened, saved_again])
def test_a_match_undone_to_its_start_is_redone_through_the_same_states(name, load):
    match, log = load(name), frozen_log(name)
    while match.undo_label:
        match.undo()
    match, expected = (
        Match.from_json(match.to_json()),
        flat(Match.start(**match.options.to_data(), tables=match.tables)),
    )
    assert flat(match) == expected
    for count, changes in enumerate(log["changes"], 1):
        match.go_to(count)
        expected |= changes
        # What a snapshot has gained since may change unrecorded.
        released = {key: value for key, value in expected.items() if key.split(".")[-1] in RELEASED["snapshot"]}
        assert as_far_as(flat(match), released) == released, match.step_count
    assert steps(match) == log["steps"]


@each_match
def test_redo_brings_back_all_that_undo_took(name):
    match = opened(name)
    before, taken = (match.snapshot(), match.prompt, steps(match)), 0
    while match.undo_label:
        match.undo()
        taken += 1
    match = Match.from_json(match.to_json())
    for _ in range(taken):
        match.redo()
    assert (match.snapshot(), match.prompt, steps(match)) == before


@each_match
def test_every_reported_step_has_a_result_to_show(name):
    match = opened(name)
    for count in range(match.step_count, 0, -1):
        match.go_to(count)
        shown = [report for report in match.reports() if report.steps or report.cards]
        assert len(shown) == match.subject.is_reported, count


def test_a_stored_step_is_played_again_when_its_table_is_corrected():
    match = opened("own-tables")
    count = match.step_count
    match.do("correct_table", table="forecast", row=2, result="sleet")
    assert (match.snapshot()["weather"], match.step_count, match.prompt) == ("sleet", count, None)


def test_the_matches_reach_all_that_was_released():
    stored = [step for name in NAMES for step in frozen(f"{name}.match.json")["steps"]]
    lines = [line for step in stored for line in step[5]]
    assert {step[0] for step in stored} == set(RELEASED["commands"])
    assert {kind for kind, *_ in lines} == set(RELEASED["kinds"])
    assert {facts["breaker"] for kind, facts, *_ in lines if kind in ("possibility", "companion")} == set(range(1, 22))


def test_the_tables_open_whole():
    tables = Tables.from_json((FROZEN / "tables.json").read_text(encoding="utf-8"))
    assert (tables.die("forecast"), tables.row("forecast", 7)["result"]) == (8, "hail")
    assert tables.possibility_on(3).name == "Tornado"
    written = frozen("tables.json")["tables"]
    assert as_far_as(tables.to_data(), written) == written


def test_a_program_written_for_the_release_still_runs():
    runpy.run_path(str(FROZEN / "program.py"))
