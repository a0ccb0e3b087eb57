"""A match as plain data, in the shape of the frozen files of format 2, and how those are compared with it."""

import json
from functools import cache

from pycore import Match
from tests.frozen import reading

FORMAT_2 = reading.FROZEN.with_name("format-2")
MATCH_NAMES = sorted(path.name.removesuffix(".match.json") for path in FORMAT_2.glob("*.match.json"))


def frozen_text(name):
    return (FORMAT_2 / name).read_text(encoding="utf-8")


@cache
def frozen(name):
    return json.loads(frozen_text(name))


def assert_holds(found, expected):
    """`found` may have gained keys, at any depth, and must have lost and changed none."""
    expected = reading.facts_of(expected)
    assert reading.as_far_as(reading.facts_of(json.loads(json.dumps(found))), expected) == expected


def assert_book(tables, expected):
    """`expected` names one of `books.expected.json`, and gives the tables that differ from it."""
    assert_holds(tables.to_data(), frozen("books.expected.json")[expected["like"]] | expected["but"])


def assert_whole(match, expected):
    assert_book(match.tables, expected["book"])
    assert_holds(standing(match), expected["stands"])
    assert_holds(log(match), expected["log"][: match.step_count])


def _line(line):
    found = {
        "line": [line.kind, reading.released_facts(line)],
        "dice": line.dice,
        "ruling": line.ruling,
        "tone": line.tone,
        "sources": [[source.table, source.row, source.says, source.standing] for source in line.sources],
        "notes": line.notes,
    }
    return {key: value for key, value in found.items() if value}


def log(match):
    return [
        {"round": step.round, "command": step.command, "arguments": step.arguments, "label": step.label}
        | {"lines": [*map(_line, step.lines)]}
        for step in match.log()
    ]


def results(match):
    return [[each.occasion, each.title, len(each.lines), each.scope_to_work_out] for each in match.reports()]


def _story(story):
    return {
        "rounds": [[each.number, each.damage, [breaker.id for breaker in each.breakers]] for each in story.rounds],
        "dealt": {party or "nobody": amount for party, amount in story.dealt.items()},
        "penalties": story.penalties,
        "counted_by_hand": story.counted_by_hand,
        "earlier_breakers": story.earlier_breakers,
    }


def _moment(match):
    prompt = match.prompt
    return {
        "steps": match.step_count,
        "undone": match.undone_count,
        "question": prompt and {"id": prompt.id, "previous": prompt.previous},
        "open_lines": [*map(_line, match.open_lines())],
        "results": results(match),
        "labels": [match.undo_label, match.redo_label],
        "taken_back": reading.taken_back(match),
    }


def _lasting(match):
    """What is stored, and isn't in the snapshot."""
    return {
        "names": [match.options.name_of(party) for party in match.options.parties],
        "keeping": [match.options.pieces, match.options.sheets],
        "coming": match.coming and match.coming.id,
        "nights": [each.nights for each in match.status().in_force],
        "conditions": [[party, *each] for party, held in match.conditions().items() for each in held],
    }


def standing(match):
    return _moment(match) | {
        "options": match.options.to_data(),
        "snapshot": match.snapshot(),
        "lasting": _lasting(match),
        "ending": match.ending,
        "story": _story(match.story()),
    }


def flat(match):
    """The state between two steps, keyed as in `changes`."""
    state = match.snapshot()
    for colour, party in state.pop("parties").items():
        state |= {f"{colour}.{key}": value for key, value in (*enumerate(party.pop("pieces")), *party.items())}
    return state | _lasting(match) | {"results": results(match)}


def after(match, move):
    """Where the page's Back, Undo or Redo leads. That shows the answers which a save keeps out of sight."""
    copy = Match.from_parts(*match.parts())
    going_back = copy.back if copy.answer_count else copy.reopen if copy.can_reopen else copy.undo
    {"retreat": going_back, "take_back": copy.undo, "advance": copy.redo}[move]()
    return _moment(copy)
