"""Tables as people paste and type them: the right one comes out, or a refusal by line and cause."""

import json

import pytest

from pycore import LAYOUTS, RuleError, SaveError, Tables, read_pasted

SUN_AND_RAIN = [("1-2", "sun"), ("3-4", "rain")]


def read(table, text, *keys):
    """The pasted rows, each as its written cells or as those of some columns."""
    rows = [row for row in Tables().with_text(table, text).written_rows(table) if row["confirmed"]]
    keys = keys or [column.key for column in LAYOUTS[table].written_columns]
    return [tuple(row[key] for key in keys) if keys[1:] else row[keys[0]] for row in rows]


def roll_table(*results, **more):
    return json.dumps({"name": "Skies", "results": results, **more})


def tables_file(tables):
    return f'{{"app": "annustar", "kind": "tables", "format": 2, "tables": {{{tables}}}}}'


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Sun\n3 – 4. Rain",
        "1, 2: Sun\n3 or 4) Rain",
        "(1-2) Sun\n[3-4] Rain",
        "Roll 1-2: Sun\nOn a 3 thru 4: Rain",
        "1-2-Sun\n3-4 → Rain",
        "1-2 ..... Sun\n3-4 => Rain",
        "- **1-2:** Sun\n> 3-4 Rain",
        "•\t1-2 Sun\n•\t3-4 Rain",
        "Table 3: Skies (d4)\n\n1-2 Sun\n\n3+ Rain",
        "\ufeffSkies;\r\n;\r\nRoll;Result\r\n1,2;Sun\r\n3,4;Rain\r\n",
        "Min,Max,Weather\n1,2,Sun\n3,4,Rain",
        "Result\tWeather\n1-2\tSun\n3-4\tRain",
        "No.,Roll,Weather\n1,1-2,Sun\n2,3-4,Rain",
        "#\td4\tType\tWeather\n1\t1-2\tgood\tSun\n2\t3-4\tbad\tRain",
        "Sun\t1-2\nRain\t3-4",
        "1-2 Sun\thot\n3-4 Rain\twet",
        "d4\tWeather\tNote\n1-2\tSun\t\n3-4 Rain\t",
        "d4\tWeather\n1-2\tSun\nd4\tWeather\n3-4\tRain",
        "d4\tWeather\td4\tWeather\n1-2\tSun\t3-4\tRain",
        "d4\tWeather\tDays\tEffect\n1-2\tSun\t3\tHot\n3-4\tRain\t4\tWet",
        "d4\t1-2\t3-4\nWeather\tSun\tRain",
        "d4\nWeather\n1-2\nSun\n3-4\nRain",
        "```csv\nd4,Weather\n1-2,Sun\n3-4,Rain\n```",
        "d4,Weather,Note\n1-2,Sun,Hot\tand dry\n3-4,Rain,Wet",
        "d4,Weather\n1-2,<b>Sun</b>&nbsp;\n3-4,Rain",
        f"```json\n// Skies\n{roll_table({'weight': 2, 'text': 'Sun'}, {'weight': 2, 'text': 'Rain'})}\n```",
        "## Skies\n\n| d4 | Weather |\n|--:|---|\n| 1-2 | *Sun* |\n| 3-4 | [Rain](#rain) |",
        "┌─────┬─────┐\n│ 1-2 │ Sun │\n│ 3-4 │ Rain │\n└─────┴─────┘",
        roll_table({"range": [3, 4], "text": "Rain"}, {"range": [1, 2], "text": "Sun"}, formula="1d4"),
        f"[{roll_table({'weight': 2, 'name': 'Sun'}, {'weight': 2, 'description': '<p><b>Rain.</b> Wet</p>'})}]",
    ],
)
def test_a_rolled_table_reads_the_same_in_any_shape(text):
    assert read("forecast", text) == SUN_AND_RAIN


@pytest.mark.parametrize(
    ("text", "dice", "faces"),
    [
        ("2d6\n2-6 Sun\n7-12 Rain", "2d6", ["2-6", "7-12"]),
        ("d%\tWeather\n01–60\tSun\n61–00\tRain", "d100", ["1-60", "61-100"]),
        ("d10\n1-5 Sun\n6-0 Rain", "d10", ["1-5", "6-10"]),
        ("Weather\tDamage (1d6)\td4\nSun\t0\t1-3\nRain\t2\t4", "d4", ["1-3", "4"]),
    ],
)
def test_the_heading_gives_the_dice(text, dice, faces):
    assert str(Tables().with_text("forecast", text).dice("forecast")) == dice
    assert read("forecast", text, "faces") == faces


@pytest.mark.parametrize(
    ("table", "text", "names"),
    [
        ("strengths", "Low\nMedium\nHigh", "low, medium, high"),
        ("strengths", "Strength\nLight wind\nHigh wind\nGale", "light wind, high wind, gale"),
        ("weathers", "Sun\nWind\nRain", "sun, wind, rain"),
        ("weathers", "Our weathers\nSun\n40 below", "sun, 40 below"),
        ("weathers", "Table 3: Skies\nSun\nRain", "sun, rain"),
        ("weathers", "Skies\n\nWeather\nSun\nRain", "sun, rain"),
        ("weathers", "Weathers: Sun, Rain and Fog", "sun, rain, fog"),
        ("weathers", "1 Sun\n2-3 Rain\n4: Fog", "sun, rain, fog"),
        ("weathers", "a) Sun\nb) Rain", "sun, rain"),
        ("forecast", "Inaccurate Weather Forecast\nSun\nHigh wind\nFog", "sun, high wind, fog"),
        ("epidemic", "Itchy\n-\nNo condition\nDizzy", "itchy, nothing, nothing, dizzy"),
        ("epidemic", "1 —\n2 Itchy", "nothing, itchy"),
    ],
)
def test_a_list_keeps_every_row_and_gains_none(table, text, names):
    assert ", ".join(read(table, text, LAYOUTS[table].columns[-1].key)) == names


def test_a_note_follows_a_name():
    text = "1. **Sun.** No effect.\n2. St. Elmo's fire (eerie)\n3 Rain: wet, and slow"
    notes = [("sun", "No effect."), ("St. Elmo's fire", "eerie"), ("rain", "wet, and slow")]
    assert read("forecast", text, "result", "note") == notes


@pytest.mark.parametrize(
    "text",
    [
        "Heavy 0 0\nLight 3 5",
        "Heavy\t—\t—\nLight\t3\t5",
        "Heavy none none\nLight 3 5",
        "Weight Push Damage\nHeavy 0 0\nLight 5 3",
        "Weight\tPush effect\tDamage roll\nHeavy\t0\t0\nLight\t5\t3",
        "Heavy: no damage, 0 spaces\nLight: 5 spaces, 3 damage",
        "Heavy push 0 damage 0\nLight: pushed 5 spaces, 3 damage",
    ],
)
def test_a_figure_goes_to_the_column_that_is_named(text):
    assert read("tornado_chart", text) == [("heavy", "0", 0), ("light", "3", 5)]


@pytest.mark.parametrize(
    ("table", "text", "row"),
    [
        ("creatures", "Imp: 4 HP, Intelligence +2, Neuroticism -1", ("imp", 4, -1, 2, True)),
        ("creatures", "Imp 4 hp +2 int -1 neuroticism", ("imp", 4, -1, 2, True)),
        ("creatures", "Name\tHP\tInt\tNeu\nImp\t4\t2\t-1", ("imp", 4, -1, 2, True)),
        ("creatures", "Imp 4 0 0 no weapons", ("imp", 4, 0, 0, True)),
        ("creatures", "Imp 4 0 0 no", ("imp", 4, 0, 0, False)),
        ("board", "60,6,green,red,blue,yellow", (60, 6, "green, red, blue, yellow")),
        ("board", "60 spaces, lanes of 6", (60, 6, "green, yellow, blue, red")),
        ("saving_die", "Chapter 10: d8", 8),
        ("saving_die", "d%", 100),
        ("rulings", "nuke_rescue: any", ("nuke_rescue", "any")),
    ],
)
def test_a_row_of_figures(table, text, row):
    assert read(table, text) == [row]


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("forecast", "02-Jan\tSun\n3\tRain", "line 1: .* date"),
        ("forecast", "1\tSun\n2\tFog\n3-avr.\tRain", "line 3: .* date"),
        ("forecast", "January 2, 2024\tSun\nMarch 4, 2024\tRain", "line 1: .* date"),
        ("forecast", "d4,Weather\n2024-01-02 00:00:00,Sun\n3,Rain", "line 2: .* date"),
        ("forecast", "45293\tSun\n45355\tRain", "line 1: .* date"),
        ("forecast", "Sun 1-2\nRain 3-4", "line 1: .* may be its faces"),
        ("forecast", "Sun (1-2)\nRain (3-4)", "line 1: .* may be its faces"),
        ("forecast", "1-2 Sun, 3 Rain, 4-6 Fog", "line 1: .* more rows"),
        ("forecast", "1 Sun 3 Snow\n2 Rain 4 Hail", "line 1: .* more rows"),
        ("forecast", "1 Sun\n2 Rain\nFrom the book", "line 3: .* no faces"),
        ("forecast", "2-6 Sun\n7-12 Rain", "line 1: .* 2d6"),
        ("forecast", '1\tSun\t"Hot\n2\tRain\t5"', "line 1: A quotation mark"),
        ("forecast", "1\tSun\n2\t〃", "line 2: .* row above"),
        ("forecast", '["Sun", "Rain"]', "neither a RollTable"),
        ("forecast", "%PDF-1.4\nstream", "copy the table's cells"),
        ("forecast", "PK\x03\x04", "workbook"),
        pytest.param("forecast", "1 Sun\n" * 2000, "line 1001: .* many lines", id="many lines"),
        pytest.param("forecast", "1 Sun\n2 " + "Rain " * 1000, "line 2: .* too long", id="long line"),
        ("weathers", "Sun, Rain\nFog, Hail", "line 1: .* several names"),
        ("weathers", "Sun:\nhot\nRain:\nwet", "line 1: .* colon"),
        ("weathers", "Skies\n\nSun\nRain", "line 1: .* title or a row"),
        ("strengths", "Breeze\nWind\nGale", "line 2: .* heading or a row"),
        ("quadrant", "1 Green\n2 Centred", "line 2: .*Centred"),
        ("quadrant", "1 Green\n2 Not red", "line 2: .*Not red"),
        ("tornado_chart", "Light\t1d6\t1d4", "line 1: .* not a roll"),
        ("creatures", "Imp,4\nOgre,20\nTotal,24", "line 3: .* sums"),
        ("creatures", "Imp,n/a", "line 1: .*n/a"),
        ("saving_die", "d6+1", r"line 1: .*d6\+1"),
    ],
)
def test_what_is_unclear_is_refused_by_line_and_cause(table, text, words):
    with pytest.raises(RuleError, match=words):
        Tables().with_text(table, text)


def test_the_preview_learns_what_was_skipped_and_where_each_row_stood():
    pasted = read_pasted(LAYOUTS["forecast"], "Skies\n\nd4\tWeather\n1-2\tSun\n\n3-4\tRain")
    assert (pasted.skipped, pasted.places) == (["Skies", "d4 Weather"], ["line 4", "line 6"])


def test_a_file_with_one_table_leaves_the_others_as_stand_ins():
    text = tables_file('"forecast": {"die": 2, "rows": [{"faces": "1-2", "result": "ash"}]}')
    tables = Tables.from_json(text)
    assert tables.differences(Tables()) == ["forecast", "weathers"]
    assert tables.names("weathers")[-1] == "ash"
    assert read("forecast", text) == [("1-2", "ash")]
    with pytest.raises(RuleError, match="nothing but the stand-in"):
        Tables().with_text("epidemic", text)


@pytest.mark.parametrize("again", ["saving_die", "Saving Die"])
def test_a_table_that_stands_twice_in_a_file_is_refused(again):
    text = tables_file(f'"saving_die": {{"rows": [{{"die": 8}}]}}, "{again}": {{"rows": [{{"die": 20}}]}}')
    with pytest.raises(SaveError, match=r"saving_die.*twice"):
        Tables.from_json(text)
    with pytest.raises(RuleError, match=r"saving_die.*twice"):
        Tables().with_text("saving_die", text)
