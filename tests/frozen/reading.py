"""A match as plain data, in the shape of the frozen files, and how those are compared with it."""

import json
import re
from pathlib import Path

FROZEN = Path(__file__).parent / "format-1"

REWORDED = {
    r"(.*) blank([,.].*)": r"\1 not entered\2",
    r"(.*) keeps its nerve\.": r"\1 isn't frightened.",
    r"(.*) to keep its nerve\.": r"\1 to save against fright.",
    r"(.* in \d+), (?:about )?[\d.]+%\)\.": r"\1).",
    r"(.* either way round)(: nearest first.*)": r"\1, ignoring corners and divides\2",
}
"""Deliberate rewordings since the release: a pattern for the whole of an old text, and its replacement.

The frozen files are never regenerated. A rewording must keep all that the old text said.
"""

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


def reworded(value):
    if isinstance(value, dict):
        return {key: reworded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [reworded(each) for each in value]
    for old, new in REWORDED.items():
        if isinstance(value, str) and (found := re.fullmatch(old, value)):
            return found.expand(new)
    return value


def frozen_log(name):
    """As it must read today."""
    log = reworded(frozen(f"{name}.log.json"))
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


def _line(line):
    found = {
        "text": line.text,
        "dice": [[die.sides, die.face, die.by_app] for die in line.dice],
        "ruling": None if line.ruling in RULED_SINCE else line.ruling,
        "tone": line.tone,
        "sources": [[source.table, source.row, source.says, source.standing] for source in line.sources],
    }
    return {key: value for key, value in found.items() if value}


def _status(status):
    return {
        "in_force": [[each.possibility.name, each.effects, each.ends, each.nights] for each in status.in_force],
        "controller": status.controller,
        "turn_notes": status.turn_notes,
        "later_turns": status.later_turns,
        "breaker_tonight": status.breaker_tonight,
        "chance_of_ending": str(status.chance_of_ending),
    }


def _story(story):
    return {
        "rounds": [[each.number, each.damage, [breaker.name for breaker in each.breakers]] for each in story.rounds],
        "dealt": {party or "nobody": amount for party, amount in story.dealt.items()},
    }


def _without_later_notes(status, frozen_status):
    """A status may say more than the release's did, and nothing less."""
    status["turn_notes"] = [note for note in status["turn_notes"] if note in frozen_status["turn_notes"]]
    status["in_force"] = [
        [name, effects[: len(then[1])], *rest]
        for (name, effects, *rest), then in zip(status["in_force"], frozen_status["in_force"], strict=True)
    ]
    return status


def taken_back(match):
    return [[each.after_step, each.round, each.label, [list(die) for die in each.dice]] for each in match.taken_back]


def as_it_stands(match, frozen_status):
    prompt = match.prompt
    found = {
        "undo_label": match.undo_label,
        "redo_label": match.redo_label,
        "taken_back": taken_back(match),
        "prompt": prompt and {"id": prompt.id, "text": prompt.text, "note": prompt.note},
        "open_lines": [_line(line) for line in match.open_lines()],
        "status": _without_later_notes(_status(match.status()), frozen_status),
        "story": _story(match.story()),
    }
    return json.loads(json.dumps(found))


def steps(match):
    return [
        {"round": step.round, "command": step.command, "label": step.label, "lines": [*map(_line, step.lines)]}
        for step in match.log()
    ]
