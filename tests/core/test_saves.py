"""Saves: what opens, what is refused, and what a later release does with an open step."""

import json
import random
from contextlib import suppress
from unicodedata import normalize

import pytest

from pycore import Match, NewerSaveError, RuleError, SaveError, Tables, json_text
from tests.core.playing import as_in_the_page, random_match, wander

ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    12,
    20,
    99,
    10**30,
    1.5,
    "",
    "red",
    "yard",
    "<b>",
    [],
    {},
    [[]],
    [None],
    {"a": 1},
]


def test_white_space_key_order_and_a_byte_order_mark_make_no_difference():
    text = random_match(3, 200).to_json()
    data = json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    assert Match.from_json("\ufeff \r\n" + json.dumps(data, indent=2, ensure_ascii=False)).to_json() == text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"{}", "as text"),
        ("", "empty"),
        ("hello", "isn't from Annustar"),
        ("[]", "isn't from Annustar"),
        ("[" * 100_000, "nested too deeply"),
        ('{"app":"annustar","kind":"match","format":1}', "lacks"),
        (Match.start(["green", "red"]).to_json()[:-40], "cut short"),
        (Tables().to_json(), "holds tables, not a match"),
    ],
    ids=range(8),
)
def test_what_is_no_match_is_refused_with_its_cause(text, words):
    with pytest.raises(SaveError, match=words):
        Match.from_json(text)


@pytest.mark.parametrize("words", ["[" * 40, "]" * 40, '"' + "{" * 40, "\\", '\\"]', "é"])
def test_only_brackets_outside_a_text_count_as_nesting(words):
    data = words
    for _ in range(json_text.MAX_NESTING):
        data = [words, data]
    assert json_text.parse(json.dumps(data, ensure_ascii=False)) == data
    with pytest.raises(SaveError, match="nested too deeply"):
        json_text.parse(json.dumps({words: data}, ensure_ascii=False))


def test_a_name_whose_accents_an_editor_took_apart_opens():
    match = Match.start(["green", "red"], names={"red": "Füchse"})
    match.do("rename_party", party="green", name="Zoë")
    text = normalize("NFD", json.dumps(json.loads(match.to_json()), ensure_ascii=False))
    assert [normalize("NFC", Match.from_json(text).options.name_of(each)) for each in ("green", "red")] == [
        "Zoë",
        "Füchse",
    ]


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(NewerSaveError, match="Update"):
        Match.from_json('{"app":"annustar","kind":"match","format":4}')


def test_a_missing_step_is_noticed():
    data = json.loads(random_match(1, 60).to_json())
    del data["steps"][3]
    with pytest.raises(SaveError, match="should have"):
        Match.from_json(json.dumps(data))


def test_an_open_step_that_is_now_asked_differently_goes_on_from_there_and_offers_the_later_answers():
    match = Match.start(["green", "red"])
    match.do("start_breaker")
    match.answer(17)
    match.answer(3)
    match = Match.from_json(match.to_json().replace('[["breaker","green"', '[["older","green"'))
    assert (match.prompt.id, match.prompt.previous) == ("breaker", None)
    match.answer(17)
    assert match.prompt.previous == 3


def mutated(text, dice):
    data = json.loads(text)
    holder, key = data, dice.choice(list(data))
    while holder[key] and isinstance(holder[key], list | dict) and dice.random() < 0.9:
        holder = holder[key]
        key = dice.choice(list(holder)) if isinstance(holder, dict) else dice.randrange(len(holder))
    if dice.random() < 0.2:
        del holder[key]
    else:
        holder[key] = dice.choice(ODD_VALUES)
    return json.dumps(data)


def play_on(match, dice):
    as_in_the_page(match)
    match.log(), match.story(), match.status(), match.open_lines()
    for _ in range(3):
        if match.redo_label:
            with suppress(RuleError):
                match.redo()
    for _ in range(20):
        wander(match, dice)
    while match.undo_label:
        match.undo()
        match.snapshot(), match.status()
    Match.from_json(match.to_json())


@pytest.mark.parametrize("seed", range(8))
def test_a_mutated_save_is_playable_or_refused(seed):
    dice, match, outcomes = random.Random(seed), random_match(seed, 40), set()
    for _ in range(60):
        wander(match, dice)
    text = match.to_json()
    for _ in range(150):
        try:
            match = Match.from_json(mutated(text, dice))
        except SaveError:
            outcomes.add("refused")
        else:
            outcomes.add("played")
            play_on(match, dice)
    assert outcomes == {"refused", "played"}


def test_mutated_tables_are_playable_or_refused():
    dice, text, outcomes = random.Random(1), Tables().to_json(), set()
    for _ in range(600):
        try:
            tables = Tables.from_json(mutated(text, dice))
        except SaveError:
            outcomes.add("refused")
        else:
            outcomes.add("played")
            play_on(Match.start(["green", "red"], tables=tables), dice)
    assert outcomes == {"refused", "played"}
