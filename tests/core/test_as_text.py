"""A table written as text reads back as the same rows."""

import pytest

from pycore import LAYOUTS, Tables


def own_book():
    data = Tables().to_data()
    data["epidemic"] = {
        "dice": 2,
        "die": 6,
        "rows": [{"faces": "2-6, 12", "result": "itchy: all over"}, {"faces": "7-11", "result": "nothing"}],
    }
    data["weathers"]["rows"] += [{"name": "weather"}, {"name": "fog (thick)"}, {"name": "40 below"}]
    data["tornado_chart"]["rows"] = [
        {"weight": "feather", "damage": "2d6+1", "push": 5},
        {"weight": "class 2", "damage": "4", "push": 1},
        {"weight": "anvil", "damage": "0", "push": 0},
    ]
    data["creatures"]["rows"].append(
        {"kind": "imp", "hp": 4, "neuroticism": -5, "damageable": False, "stats": "AC 12", "tendencies": "Flees"}
    )
    data["board"]["rows"] = [{"ring": 60, "lane": 6, "seats": "green, red, blue, yellow"}]
    data["rulings"]["rows"] = [{"ruling": "nuke_rescue", "reading": "any"}, {"ruling": "roll_at_twenty", "reading": 1}]
    data["conditions"]["rows"] = [{"name": "Hex of Baal"}]
    data["causes"]["rows"] = [{"name": "Fireball", "amount": 3}]
    for table in data.values():
        table["rows"][0]["note"] = '"Wet", and **slow**; - see | 3-4 <br>'
    return Tables(data)


def confirmed(tables, table):
    data = tables.to_data()[table]
    return data | {"rows": [row | {"confirmed": True} for row in data["rows"]]}


@pytest.mark.parametrize("table", LAYOUTS)
@pytest.mark.parametrize("tables", [Tables(), own_book()], ids=["stand-ins", "own"])
def test_a_table_as_text_reads_back_the_same(tables, table):
    assert tables.with_text(table, tables.as_text(table)).to_data()[table] == confirmed(tables, table)


def test_the_heading_names_the_dice():
    assert own_book().as_text("epidemic").splitlines()[::2] == ["2d6\tCondition\tNote", "7-11\tnothing\t"]


@pytest.mark.parametrize("name", ["name", "d6", "#", "-", "n/a", "ditto", "1-3", "a\u00adb", "spring", "wet. cold."])
@pytest.mark.parametrize("table", ["weathers", "epidemic"])
def test_a_name_that_looks_like_something_else_reads_back_the_same(table, name):
    data = Tables().to_data()[table]
    data["rows"][0][LAYOUTS[table].columns[-1].key] = name
    tables = Tables().with_table(table, data)
    assert tables.with_text(table, tables.as_text(table)).to_data()[table] == confirmed(tables, table)


def with_note(table, note):
    data = own_book().to_data()[table]
    data["rows"][0]["note"] = note
    return own_book().with_table(table, data)


@pytest.mark.parametrize("note", ["=1+1", "+2 luck", "-1", "@all", "- wet", '="a"', "'=1", "=" + "**1** " * 900 + "x"])
@pytest.mark.parametrize("table", LAYOUTS)
def test_no_cell_passes_for_a_formula(table, note):
    tables = with_note(table, note)
    text = tables.as_text(table)
    assert f"\t'{note}\n" in text
    assert tables.with_text(table, text).to_data()[table] == confirmed(tables, table)


def test_a_name_stays_text_too_but_a_figure_stays_a_number():
    tables = Tables().with_table("creatures", {"rows": [{"kind": "@imp", "hp": 4, "neuroticism": -5}]})
    assert "\n'@imp\t4\t-5\t" in tables.as_text("creatures")
    assert tables.with_text("creatures", tables.as_text("creatures")).names("creatures")[-1] == "@imp"


@pytest.mark.parametrize("note", ["'Tis wet", "'5", "''", "[[a|b]] ^c", "%% a", "@UUID[a]", 'a "&" *b* ' * 99 + "c"])
def test_a_note_that_looks_like_something_else_reads_back_the_same(note):
    tables = with_note("weathers", note)
    text = tables.as_text("weathers")
    assert tables.with_text("weathers", text).rows("weathers")[0]["note"] == note
    assert all(len(piece.replace('""', '"')) <= 255 for piece in text.splitlines()[1].partition("\t")[2].split('"&"'))


@pytest.mark.parametrize("table", ["conditions", "causes"])
def test_an_empty_list_is_its_heading_alone(table):
    assert own_book().with_text(table, Tables().as_text(table)).rows(table) == []
