"""A match as plain data, in the shape of the frozen files, and how those are compared with it."""

import json
from pathlib import Path

FROZEN = Path(__file__).parent / "format-1"

FACTS = json.loads(FROZEN.with_name("facts.json").read_text(encoding="utf-8"))
"""For each sentence of the frozen logs, the kinds and facts that were worded so. It is frozen with them."""

RULED_SINCE = {"swap-markers", "push-distance"}
"""Rulings on lines that the release wrongly showed as the book's."""

CORRECTED_STORIES = {
    "markers-and-undone-steps": {
        "rounds": [[4, 9, []], [5, 8, []]],
        "dealt": {"yellow": 0, "blue": 0, "red": 0, "green": 2, "nobody": 0},
    },
}
"""The release charted a round that wasn't played, and counted 11 damage that the players had corrected away."""


def frozen(name):
    return json.loads((FROZEN / name).read_text(encoding="utf-8"))


class WordedAs:
    """Equal to any line that was once worded so."""

    __hash__ = None

    def __init__(self, text):
        self.lines = FACTS[text]

    def __eq__(self, line):
        return line in self.lines

    def __repr__(self):
        return repr(self.lines)


def without(found, *keys):
    return {key: each for key, each in found.items() if key not in keys} if isinstance(found, dict) else found


_WITHOUT_WORDS = {
    **dict.fromkeys(("label", "undo_label", "redo_label", "ending"), lambda said: isinstance(said, str) or said),
    **dict.fromkeys(("taken_back", "taken_back_when_redone"), lambda moves: [[*each[:2], each[-1]] for each in moves]),
    **dict.fromkeys(("prompt", "question"), lambda asked: without(asked, "text", "note")),
    "labels": lambda labels: [*map(bool, labels[-2:])],
    "results": lambda results: [each[-2:] for each in results],
    "in_force": lambda breakers: [[each[0], each[-1]] for each in breakers],
    "status": lambda status: facts_of(without(status, "controller", "turn_notes")),
    "line": lambda line: line,
}


def facts_of(value):
    """What is frozen or found, without our wording: a line's sentence stands for its facts."""
    if isinstance(value, list):
        return [*map(facts_of, value)]
    if not isinstance(value, dict):
        return value
    if value.get("text") in FACTS:
        return without(value, "text") | {"line": WordedAs(value["text"])}
    return {key: _WITHOUT_WORDS.get(key, facts_of)(each) for key, each in value.items()}


def frozen_log(name):
    log = facts_of(frozen(f"{name}.log.json"))
    return log | {"story": CORRECTED_STORIES.get(name, log["story"])}


def as_far_as(found, expected):
    """`found` without the keys that a snapshot has gained since `expected` was frozen."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as(found[key], each) for key, each in expected.items() if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [*map(as_far_as, found, expected)]
    return found


def outline(match, expected):
    """In the shape of `NAME.expected.json`."""
    snapshot = as_far_as(match.snapshot(), expected["snapshot"])
    return {"steps": match.step_count, "question": match.prompt and match.prompt.id, "snapshot": snapshot}


def released_facts(line):
    """An open step is run again, and a piece that it moves has since gained its number."""
    who = line.facts.get("who")
    return line.facts | {"who": who[:3]} if who and who[0] else line.facts


def _line(line):
    found = {
        "line": [line.kind, released_facts(line)],
        "dice": [[die.sides, die.face, die.by_app] for die in line.dice],
        "ruling": None if line.ruling in RULED_SINCE else line.ruling,
        "tone": line.tone,
        "sources": [[source.table, source.row, source.says, source.standing] for source in line.sources],
    }
    return {key: value for key, value in found.items() if value}


def _status(status):
    return {
        "in_force": [[each.possibility.name, each.nights] for each in status.in_force],
        "later_turns": status.later_turns,
        "breaker_tonight": status.breaker_tonight,
        "chance_of_ending": str(status.chance_of_ending),
    }


def _story(story):
    return {
        "rounds": [[each.number, each.damage, [breaker.name for breaker in each.breakers]] for each in story.rounds],
        "dealt": {party or "nobody": amount for party, amount in story.dealt.items()},
    }


def taken_back(match):
    return [[each.after_step, each.round, [list(die) for die in each.dice]] for each in match.taken_back]


def as_it_stands(match):
    prompt = match.prompt
    found = {
        "undo_label": match.undo_label,
        "redo_label": match.redo_label,
        "taken_back": taken_back(match),
        "prompt": prompt and {"id": prompt.id},
        "open_lines": [_line(line) for line in match.open_lines()],
        "status": _status(match.status()),
        "story": _story(match.story()),
    }
    return facts_of(json.loads(json.dumps(found)))


def steps(match):
    return [
        {"round": step.round, "command": step.command, "label": bool(step.label), "lines": [*map(_line, step.lines)]}
        for step in match.log()
    ]
