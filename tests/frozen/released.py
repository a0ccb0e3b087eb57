"""A match as plain data, in the shape of the frozen files from format 2 on, and how those are compared with it.

Each format's files hold those keys that it knew. Format 3's leave out all that has our wording in it.
"""

import json
from collections import defaultdict
from functools import cache

from pycore import Match
from tests.frozen import reading

_parsed = cache(json.loads)


def assert_holds(found, expected):
    """`found` may have gained keys, at any depth, and must have lost and changed none."""
    expected = reading.facts_of(expected)
    assert reading.as_far_as(reading.facts_of(json.loads(json.dumps(found))), expected) == expected


class Release:
    """The frozen files of one format."""

    def __init__(self, number):
        self.number = number
        self.folder = reading.FROZEN.with_name(f"format-{number}")
        self.match_names = sorted(path.name.removesuffix(".match.json") for path in self.folder.glob("*.match.json"))

    def __str__(self):
        return self.folder.name

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def data(self, name):
        return _parsed(self.text(name))

    def match(self, name):
        return Match.from_json(self.text(f"{name}.match.json"))

    def expected(self, name):
        return self.data(f"{name}.expected.json")

    def book(self, expected):
        """`expected` names one of `books.expected.json`, and gives the tables that differ from it."""
        return self.expected("books")[expected["like"]] | expected["but"]

    def assert_book(self, tables, expected):
        assert_holds(tables.to_data(), self.book(expected))

    def assert_whole(self, match, expected):
        self.assert_book(match.tables, expected["book"])
        assert_holds(standing(match), expected["stands"])
        assert_holds(log(match), expected["log"][: match.step_count])


FORMAT_2, FORMAT_3 = RELEASES = Release(2), Release(3)
MATCHES = [(release, name) for release in RELEASES for name in release.match_names]


def _line(line):
    found = {
        "line": [line.kind, reading.released_facts(line)],
        "kind": line.kind,
        "facts": line.facts,
        "dice": line.dice,
        "ruling": line.ruling,
        "tone": line.tone,
        "sources": [[source.table, source.row, source.says, source.standing] for source in line.sources],
        "cites": [[source.table, source.row, source.standing] for source in line.sources],
        "notes": line.notes,
    }
    return {key: value for key, value in found.items() if value}


def log(match):
    return [
        {"round": step.round, "command": step.command, "arguments": step.arguments, "label": step.label}
        | {"amends": step.amends, "lines": [*map(_line, step.lines)]}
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
        "causes": story.causes,
        "left": [[each.number, party] for each in story.rounds for party in each.left],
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
    held = [(party, each) for party, conditions in match.conditions().items() for each in conditions]
    return {
        "names": [match.options.name_of(party) for party in match.options.parties],
        "keeping": [match.options.pieces, match.options.sheets],
        "coming": match.coming and match.coming.id,
        "nights": [each.nights for each in match.status().in_force],
        "conditions": [[party, *each] for party, each in held],
        "held": [[party, each.name, each.pieces, bool(each.until), each.is_unsure] for party, each in held],
        "kept": [each.kept for each in match.state.breakers],
        "rules": [match.options.ceasefire, match.options.fouls, match.options.multiplayer],
        "order": match.options.parties,
        "unlogged": [match.unlogged_count, match.begins_late],
    }


def standing(match):
    return _moment(match) | {
        "options": match.options.to_data(),
        "snapshot": match.snapshot(),
        "lasting": _lasting(match),
        "identity": match.identity,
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


def last_question(match):
    """Running the last step again gets this far only if each earlier question still takes its stored answer."""
    if not match.can_reopen:
        return None
    copy = Match.from_parts(*match.parts())
    copy.reopen()
    return [copy.answer_count, copy.prompt.id, copy.prompt.previous]


def relations(ours, theirs):
    meeting = ours.meet(theirs)
    return [ours.compare(theirs).relation, meeting.relation, meeting.shared, meeting.ours, meeting.theirs]


def listed(library):
    return [
        entry._asdict() | {"name": entry.name, "label": entry.label._asdict(), "summary": entry.summary._asdict()}
        for entry in library.entries()
    ]


def vocabulary_of(files):
    """The names that these match files use, each with the names of what belongs to it."""
    found = defaultdict(lambda: defaultdict(set))
    for step in (step for file in files for step in file["steps"]):
        _, command, arguments, _, label, patch, lines, given, about = step
        found["commands"][command] |= {*arguments}
        found["labels"][label[0]] |= {*label[1]}
        for kind, facts, *_ in lines:
            found["kinds"][kind] |= {*facts}
        for first, second, *_ in given:
            if isinstance(first, str):
                found["mends"][first] |= {*second}
            else:
                found["questions"][first[0]] |= {first[4]} - {None} if first[4:] else set()
        for number, _, kept in patch.get("breakers", [[]])[-1]:
            found["kept"][str(number)] |= {*kept}
        for key in patch:
            owner = "creature" if key.startswith("creature.") else ("match", "party", "piece")[key.count(".")]
            found["state"][owner].add(key.rpartition(".")[2])
        for topic in filter(None, (about.get("topic"), *(each[2] for each in about.get("episodes") or ()))):
            found["topics"][topic] = set()
    return {what: {name: sorted(names[name]) for name in sorted(names)} for what, names in found.items()}
