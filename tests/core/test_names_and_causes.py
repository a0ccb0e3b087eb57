"""Names in the book, however they are spelled, and the causes of damage."""

from fractions import Fraction

import pytest

from pycore import Match, RuleError, Tables

TWO = ["green", "red"]


def column(tables, table, key="result"):
    return [row[key] for row in tables.rows(table)]


def test_letters_are_the_points_of_the_compass_that_the_list_has():
    eight = Tables().with_text("directions", "north\nnorth-east\neast\nsouth west")
    book = eight.with_text("tornado_wind", "1 N\n2 NE\n3 e\n4 S.W.")
    assert (column(book, "tornado_wind"), book.names("directions")) == (eight.names("directions"),) * 2


def test_a_stand_in_keeps_its_direction_in_a_list_of_letters():
    book = Tables().with_text("directions", "N\nNE\nE\nSE\nS\nSW\nW\nNW")
    assert column(book, "tornado_wind") == ["n", "e", "s", "w"]


@pytest.mark.parametrize("name", ["Angels", "The Angels", "an angel", "Angel(s)"])
def test_a_breakers_creature_is_itself_in_the_plural(name):
    book = Tables().with_text("creatures", f"Name\tHP\n{name}\t12\nThe Ophanim\t40\nWolves\t3")
    assert [(row["kind"], row["hp"]) for row in book.rows("creatures")] == [
        ("angel", 12),
        ("ophanim", 40),
        ("wolves", 3),
    ]


def test_angels_12():
    assert column(Tables().with_text("creatures", "Angels 12"), "creatures", "hp") == [30, 12]
    with pytest.raises(RuleError, match="line 2: “angel” is in line 1"):
        Tables().with_text("creatures", "Angel 10\nAngels 12")


def test_a_stored_book_with_both_still_opens_and_can_be_corrected():
    data = Tables().to_data()
    data["creatures"]["rows"].append({"kind": "angels", "hp": 12})
    match = Match.start(TWO, tables=Tables(data))
    match.do("correct_table", table="creatures", row="angel", hp=11)
    assert column(match.tables, "creatures", "hp") == [30, 11, 12]


def test_capitals_are_kept_and_make_no_difference():
    book = Tables().with_text("forecast", "1 Sunny\n2 RAIN\n3 El Niño")
    for each in (book, Tables.from_json(book.to_json())):
        assert column(each, "forecast") == ["sunny", "rain", "el niño"]
        assert "El Niño" in each.as_text("weathers")
    match = Match.start(TWO, tables=book)
    match.do("set_weather", weather="el niño")
    assert match.last_step.lines[0].text == "The weather is now El Niño."


def test_the_story_counts_each_cause_as_it_stands():
    match = Match.start(TWO)
    for cause, amount in (("Fireball", 3), ("Meteor", 4), ("Fireball", 2), ("Quake", 30)):
        match.do("damage", amount=amount, by="red", cause=cause)
    match.do("amend", step=2, amount=0)
    match = Match.from_json(match.to_json())
    assert match.story().causes == {"Fireball": 5, "Quake": 15}
    assert match.log()[0].lines[1].text == "The cause: Fireball."


@pytest.mark.parametrize("cause", ["", 3, "x" * 41])
def test_a_cause_is_a_name(cause):
    with pytest.raises(RuleError, match="The cause"):
        Match.start(TWO).do("damage", amount=1, cause=cause)


@pytest.mark.parametrize(("face", "count", "chance"), [(3, 0, 0), (20, 0, Fraction(1, 20)), (20, 5, 0)])
def test_the_chance_of_an_ending_follows_a_d20_that_was_rolled_ahead(face, count, chance):
    match = Match.start(TWO, rulings={"roll_at_twenty": True})
    match.do("correct", breaker_count=count)
    match.do("damage", amount=20)
    match.answer(face)
    assert match.status().chance_of_ending == chance
