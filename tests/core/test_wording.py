"""Sentences can be reworded, as long as each shows all that its line holds."""

from collections import defaultdict
from dataclasses import replace

from pycore import Match, RuleError
from pycore.text.phrases import PHRASES
from pycore.text.sentences import sentence
from pycore.text.titles import LABELS
from tests.frozen.format_2 import MATCH_NAMES, assert_whole, frozen, frozen_text
from tests.frozen.reading import FACTS

LINES = [line for lines in FACTS.values() for line in lines]
OPTIONS = Match.start(["green", "yellow", "blue", "red"], ring=120, lane=12).options


def worded(kind, facts):
    try:
        return sentence(PHRASES[kind].template, facts, OPTIONS)
    except RuleError:
        return None


def test_every_frozen_line_shows_each_fact_that_it_holds():
    values = defaultdict(list)
    for _, facts in LINES:
        for name, value in facts.items():
            values[name] += [value] if value not in values[name] else []
    for kind, facts in LINES:
        assert (said := worded(kind, facts))
        for name, value in facts.items():
            others = (worded(kind, facts | {name: other}) for other in (*values[name], "other") if other != value)
            assert any(other and other != said for other in others), (kind, name)


def test_every_figure_of_a_sheet_is_shown():
    for figures in (facts["figures"] for kind, facts in LINES if kind == "sheet"):
        fewer = [{key: each for key, each in figures.items() if key != field} for field in figures]
        shown = [worded("sheet", {"party": "red", "figures": each}) for each in (figures, *fewer)]
        assert len(set(shown)) == len(shown)


def test_every_sentence_names_just_the_facts_that_are_declared():
    for kind, phrase in (PHRASES | LABELS).items():
        named = {field.partition("}")[0].partition(":")[0] for field in phrase.template.split("{")[1:]}
        assert named == {each.partition(":")[0] for each in phrase.facts.split()}, kind


def test_frozen_saves_hold_whatever_the_sentences_say(monkeypatch):
    for phrases in (PHRASES, LABELS):
        for kind, phrase in phrases.items():
            monkeypatch.setitem(phrases, kind, replace(phrase, template="Reworded."))
    for name in MATCH_NAMES:
        match = Match.from_json(frozen_text(f"{name}.match.json"))
        assert_whole(match, frozen(f"{name}.expected.json"))
        assert {line.text for step in match.log() for line in step.lines} <= {"Reworded."}
