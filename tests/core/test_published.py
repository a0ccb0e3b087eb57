"""Tables as notes apps, virtual tabletops, PDFs and rulebooks give them. The contents are made up."""

import json

import pytest

from pycore import LAYOUTS, RuleError, Tables, read_pasted
from pycore.book.limits import MAX_NOTE

LINK = "@UUID[Item.a1B2c3D4e5F6g7H8]"


def read(table, text):
    """The pasted rows in brief: cells parted by spaces, any note after a colon, and a bar between rows."""
    columns = LAYOUTS[table].written_columns
    rows = (row for row in Tables().with_text(table, text).written_rows(table) if row["confirmed"])
    return " | ".join(
        " ".join(str(row[each.key]).lower() for each in columns) + (f": {row['note']}" if row["note"] else "")
        for row in rows
    )


def skipped(table, text):
    return read_pasted(LAYOUTS[table], text).skipped


def roll_table(*results):
    return json.dumps({"results": [{"range": [face, face], **each} for face, each in enumerate(results, 1)]})


@pytest.mark.parametrize(
    "text",
    [
        "---\ntags: [a, b]\nlevel: 2\n---\n# Skies\n\n%% 1 of my\nown %%\n1-3 ==Sun==[^1]\n4 Rain ^b\n\n[^1]: Or 2",
        "> [!info]- Skies\n> | d4 | Weather |\n> |---|---|\n> | 1-3 | ![[sun.png]] Sun |\n> | 4 | [[Rules#Rain]] |",
        "> > 1-3 [[Notes/Sun]]\n> > 4 [[Wet days|Rain]]",
        "| `dice: 1d4` | Weather |\n|--|--|\n| 1-3 | [[Dry|Sun]] |\n| 4 | ~~Fog~~ Rain |\n\nRoll again each night.",
        "Roll 2 times.\nOr 3, or 4.\n\n| Roll | Weather |\n|--|--|\n| 1-3 | Sun |\n| 4 | Rain |\n\n*Source: page 3*",
        "- [ ] 1-3 Sun\n- [x] 4 Rain\n#weather",
        "[[1d4]]\n1-3 Sun <!-- 2, or so -->\n4 Rain",
        f"1-3 {LINK}{{Sun}}\n4 @Compendium[world.skies.Rain]",
        "!import-table --Sky --show\n!import-table-item --Sky --Sun --3 --\n!import-table-item --Sky --Rain --1 --",
        "## 5 Weather\n1-3 Sun\nPage 12\n4 Rain\n- 13 -",
        "| | |\n|--|--|\n| 1-3 | Sun |\n| 4 | Rain |",
        "Sun 75%\nRain 25%",
        "75%,Sun\n25%,Rain",
        "1. Sun (75%)\n2. Rain (25%)",
        "Sun x3\nRain",
        "3× Sun\n1× Rain",
        "3/4\tSun\n1/4\tRain",
        "Sun, 3 in 4\nRain, 1 in 4",
        "Weather,%\nSun,75\nRain,25",
        "Weather;Probability\nSun;0,75\nRain;0,25",
        "Weight,Weather\n300,Sun\n100,Rain",
        "Weather,Chance in 4\nSun,3\nRain,1",
        "Weather Weight\nSun 3\nRain 1",
        "#,Weather,Odds\n1,Sun,3\n2,Rain,1",
        "Weather\tHow often\nSun\t75%\nRain\t25%",
        "Weather\tSun\tRain\nChance\t75%\t25%",
        "Chance,Weather\n1-3,Sun\n4,Rain",
    ],
)
def test_each_is_three_of_sun_and_one_of_rain(text):
    assert read("forecast", text) == "1-3 sun | 4 rain"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Sun 50%\nRain 30%\nFog 20%", "1-5 sun | 6-8 rain | 9-10 fog"),
        ("Weather,Weight\nSun,1\nRain,2", "1-2 sun | 3-6 rain"),
        ("Weather,Weight\nSun,3\nRain,4", "1-3 sun | 4-7 rain"),
        ("Skies (d20)\nSun 75%: hot\nRain 25%", "1-15 sun: hot | 16-20 rain"),
        ("Weather,Chance\nSun,33%\nRain,33%\nFog,33%", "1-2 sun | 3-4 rain | 5-6 fog"),
        ("d4,Weather,Chance\n1-3,Sun,75%\n4,Rain,25%", "1-3 sun: Chance: 75% | 4 rain: Chance: 25%"),
        ("Sun\nRain: 50% chance to slip", "1 sun | 2 rain: 50% chance to slip"),
        ("1 Sun: gain [[/r 1d6 # HP]]\n2 Rain: lose `dice: 1d4|nodice`", "1 sun: gain 1d6 | 2 rain: lose 1d4"),
        ("d2\tWeather\n1\tRain (light)\n2\tRain (heavy)", "1 rain (light) | 2 rain (heavy)"),
        ("d2\tWeather\tWind\n1\tSun\tBreeze\n2\tRain\tGale", "1 sun: Wind: Breeze | 2 rain: Wind: Gale"),
        (roll_table({"name": "Sun", "description": LINK}, {"text": "Rain: [[1d6]]{a few}"}), "1 sun | 2 rain: a few"),
        ("1 Sun. All is well for\nRed and Green.\n2 Rain", "1 sun: All is well for Red and Green. | 2 rain"),
        ("1 Sun. Every piece may move\n2 spaces more.\n2 Rain", "1 sun: Every piece may move 2 spaces more. | 2 rain"),
        ("1 Sun\n2 Rain. Every piece then loses\n3 HP.", "1 sun | 2 rain: Every piece then loses 3 HP."),
        ("d2\n1 Sun\n2 Rain. Every piece loses\n3 Luck.", "1 sun | 2 rain: Every piece loses 3 Luck."),
        ("1 Thunder-\nstorm\n2 Rain. All ﬁres are dou-\nsed.", "1 thunderstorm | 2 rain: All fires are doused."),
        (
            "d2 Sky\n1 Sun. It warms every\n\n212\n\nd2 Sky\npiece.\n2 Rain\n213",
            "1 sun: It warms every piece. | 2 rain",
        ),
        ("d2 Weather Effect\n1 Sun Half speed\n2 Heavy Rain Fires die", "1 sun: Half speed | 2 heavy rain: Fires die"),
        ("### 1 Sun\nAll is well.\n### 2 Rain\n- Wet\n- Slow", "1 sun: All is well. | 2 rain: Wet; Slow"),
        ("1 Sun: hot and dry all the day long\n2 rain\n3 Fog.", "1 sun: hot and dry all the day long | 2 rain | 3 fog"),
    ],
)
def test_a_rolled_table(text, rows):
    assert read("forecast", text) == rows


@pytest.mark.parametrize(
    "title",
    [
        "Weather Conditions",
        "Random Weather",
        "WEATHER OF ANNUSTARIA",
        "Weather in the Far North",
        "Today's Weather",
        "**Moods**",
        "Moods\n=====",
        "# Moods\nThese are the ones that we use at home.",
    ],
)
@pytest.mark.parametrize(("table", "rows"), [("weathers", "sun | rain"), ("forecast", "1 sun | 2 rain")])
def test_a_title_is_no_row(table, rows, title):
    text = f"{title}\nSun\nRain"
    assert read(table, text) == rows
    assert skipped(table, text)[0] in title


@pytest.mark.parametrize(
    "text",
    [
        "Spring\tSummer\nRain\tSun\nFog\tRain\n\tHeat",
        "| d2 | Spring | Summer |\n|--|--|--|\n| 1 | Rain | Sun |\n| 2 | Fog | [[Heat]] |",
        "Season\t1\t2\nSpring\tRain\tFog\nSummer\tSun\tHeat",
        "Spring\tRain\tFog\nSummer\tSun\tHeat",
        "Season\tWeathers\nSpring\tRain, Fog\nSummer\tSun, Heat",
        "Spring: Rain, Fog\nSummer: Sun, Heat",
        "## Spring\n- Rain\n- Fog\n## Summer\n- Sun\n- Rain\n- Heat",
        "1\tRain\t3\tSun\n2\tFog\t4\tHeat",
    ],
)
def test_a_grid_of_weathers_keeps_every_name(text):
    assert read("weathers", text) == "rain | fog | sun | heat"


@pytest.mark.parametrize(
    ("table", "text", "rows"),
    [
        ("weathers", "Fair weather\nRain", "fair weather | rain"),
        ("weathers", "Sun\nWinter\nRain", "sun | winter | rain"),
        ("weathers", "- [[Sun]]\n- [[Wet|Rain]]\n- ![[Fog]]\n- [[Hail, heavy]]\n^w", "sun | rain | fog | hail, heavy"),
        ("weathers", "| Sky | Effect |\n|--|--|\n| Sun | Hot |", "sun: Hot"),
        ("weathers", "Weathers\nSun\tIt is hot all day.\nRain\tWet", "sun: It is hot all day. | rain: Wet"),
        ("weathers", "Sun\tIt is hot.", "sun: It is hot."),
        ("weathers", "Sun 50%\nRain 50%", "sun: 50% | rain: 50%"),
        ("weathers", "Sun\n42\nRain\nFog", "sun | rain | fog"),
        ("weathers", "Sun: a bonus for each of\nRed's pieces.\nFog", "sun: a bonus for each of Red's pieces. | fog"),
        ("weathers", "Sun\nIt is hot, dry and bright.\nRain\nWet.", "sun: It is hot, dry and bright. | rain: Wet."),
        ("weathers", "Sun.\nRain of frogs.\nFog.", "sun | rain of frogs | fog"),
        ("strengths", "Wind Speeds\nLow wind\nGale", "low wind | gale"),
        ("epidemic", "Itchy: scratch.\nNothing happens.", "1 itchy: scratch. | 2 nothing"),
        ("epidemic", "1 Itchy\n2 Dizzy\n3 —", "1 itchy | 2 dizzy | 3 nothing"),
        ("epidemic", "Condition\tWeight\nItchy\t3\n-\t1", "1-3 itchy | 4 nothing"),
        ("creatures", "Imp, 4 HP, Int +2\nOgre, HP 20", "imp 4 0 2 true | ogre 20 0 0 true"),
        ("creatures", "## Imp\n- HP: 4\n- Intelligence: -2\n## Ogre\n- HP: 20", "imp 4 0 -2 true | ogre 20 0 0 true"),
        ("creatures", "Imp: 4 HP, 2 attacks", "imp 4 0 0 true: 2 attacks"),
        ("creatures", "Imp 4 0 0 Flees if it has just\n2 HP.", "imp 4 0 0 true: Flees if it has just 2 HP."),
        ("causes", "Table flip 3, Punch 2", "table flip 3 | punch 2"),
        ("causes", "Fireball 3: burns for 2 rounds\nLevel 4: 2", "fireball 3: burns for 2 rounds | level 4 2"),
    ],
)
def test_a_list(table, text, rows):
    assert read(table, text) == rows


@pytest.mark.parametrize("text", ["N\nNE\nS", "N, NE, S", "1 N\n2 NE\n3 S", "| N |\n|--|\n| NE |\n| S |"])
def test_the_points_of_the_compass_are_handed_on_whole(text):
    assert [row["name"] for row in read_pasted(LAYOUTS["directions"], text).table["rows"]] == ["N", "NE", "S"]


@pytest.mark.parametrize(
    "text",
    [
        "Light, 3 spaces, 2d6 damage\nHeavy, 1 space, 1d4 damage",
        "Light\t2d6 damage\t3 spaces\nHeavy\t1d4 damage\t1 space",
        "| Light | 2d6 damage | 3 spaces |\n|--|--|--|\n| Heavy | [[/r 1d4]] | 1 |",
        "Light: takes 2d6 normal natural damage and is pushed back 3 spaces.\nHeavy (1d4, 1)",
        "Light: 2d6 normal natural\ndamage, pushed\n3 spaces\nHeavy 1d4 1\n212",
        "> [!note] Tornado\n> - **Light:** `dice: 2d6` damage, 3 spaces ^a\n> - [[Heavy]]: [[1d4]] damage, 1 space",
        "Weight\tDamage\tPush\nLight\t2d6 normal natural damage\tpushed 3 spaces\nHeavy\t1d4\t1",
        "Weight\tLight\tHeavy\nDamage\t2d6\t1d4\nPush\t3\t1",
        "Light\n2d6\n3\nHeavy\n1d4\n1",
    ],
)
def test_a_chart_keeps_its_first_row(text):
    assert read("tornado_chart", text) == "light 2d6 3 | heavy 1d4 1"


@pytest.mark.parametrize(
    "text",
    [
        "Stunned: Can't act, or move. Ends at dawn.\nProne: Half speed.",
        "**Stunned.** Can't act, or move. Ends at dawn.\n**Prone** Half speed.",
        "Conditions\nStunned\nCan't act, or move.\nEnds at dawn.\nProne\nHalf speed.",
        "Stunned\n• Can't act, or move.\n• Ends at dawn.\nProne\n• Half speed.",
        "# Ailments\n## Stunned\nCan't act, or move.\n\nEnds at dawn.\n## Prone\nHalf speed.",
        "Stunned:\nCan't act, or\nmove. Ends at dawn.\n\nProne:\nHalf speed.",
        "Stunned\tCan't act, or move. Ends at dawn.\nProne\tHalf speed.",
        'Condition,Effect\nStunned,"Can\'t act, or move.\n\nEnds at dawn."\nProne,Half speed.',
    ],
)
def test_a_condition_has_its_note(text):
    assert read("conditions", text) == "stunned: Can't act, or move. Ends at dawn. | prone: Half speed."


@pytest.mark.parametrize(
    "text",
    [
        "Fireball 3\nLevel 3 spell, +2",
        "Fireball (3)\nLevel 3 spell: 2 damage",
        "1. Fireball deals 3 damage\n2. Level 3 spell 2",
        "Fireball,3\nLevel 3 spell,2",
        "3\tFireball\n+2\tLevel 3 spell",
        "Damage\tCause\n3 damage\tFireball\n2\tLevel 3 spell",
    ],
)
def test_a_cause_has_its_amount(text):
    assert read("causes", text) == "fireball 3 | level 3 spell 2"


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("forecast", f"1 {LINK}\n2 Rain", "line 1: .* only an id"),
        ("forecast", roll_table({"text": "Sun"}, {"text": LINK}), "result 2: .* only an id"),
        ("forecast", "Weather,Chance\nSun,50%\nRain,30%", "line 2: .* add up to 80%"),
        ("forecast", "Weather,Weight\nSun,97\nRain,5", "line 2: .* over 100 sides"),
        ("forecast", "Weather,Weight\nSun,3\nRain,", "line 3: .* needs a weight"),
        ("forecast", "Weather,Weight\nSun,3\nRain,0", "line 3: .* of 0"),
        ("forecast", "Weather,Weight\nSun,3\nRain,1\nTotal,4", "line 4: .* sums"),
        ("forecast", "Weather,Rarity\nSun,common\nRain,rare", "line 2: .* needs a weight"),
        ("forecast", "2d6\nSun 50%\nRain 50%", "line 2: .* don't fit a 2d6"),
        ("forecast", "Sun,2\nRain,1", "line 1: .* faces or its weight"),
        ("forecast", "Roll,Weather,Chance\n1,Sun,75%\n2,Rain,25%", "line 1: .* disagree"),
        ("forecast", "1/2\tSun\n3/4\tRain", "line 1: .* date"),
        ("forecast", "d2\tSpring\tSummer\n1\tRain\tSun\n2\tFog\tHeat", "line 1: .* each season"),
        ("forecast", "Summer\nSun\nWinter\nSnow", "line 1: .* each season"),
        ("forecast", "Season,Weather,Weight\nSummer,Sun,3\nWinter,Snow,1", "line 2: .* each season"),
        ("forecast", "Weather\tHills\tCoast\nRain\t1-3\t1\nSun\t4-6\t2-6", "line 2: .* several columns of faces"),
        ("forecast", "1\tRain\tSun\tSnow\n2\tFog\tHeat\tHail", "line 1: .* several names"),
        ("forecast", "1 Sun\n2 Rain. Every piece that is out loses\n3 Luck.", "line 3: .* part of the one above"),
        ("forecast", "1 Sun: hot and dry all the day long\nFog: thick", "line 2: .* no faces"),
        ("forecast", "d2\tWeather\n1\tSun\n2\tRain\n\nd4\tWind\n1-4\tNorth", "line 5: .* another table"),
        ("weathers", "Ashfall   Glimmer\nHush   Murk", "line 1: .* several names"),
        ("weathers", "Weather 1\tWeather 2\nSun\tSnow", "line 2: .* several names"),
        ("weathers", "Hot\tCold\nWet\tDry", "line 1: .* several names"),
        ("weathers", "Spring Summer\nRain Sun", "line 1: .* each season"),
        ("weathers", "Desert Weather\nSun\nRain", "line 1: .* title or a row"),
        ("weathers", "| Sky |\n|--|\n| Sun |", "line 1: .* heading or a row"),
        ("weathers", "## Wet\n- Hail\n## Dry\n- Sun", "line 1: .* heading or a row"),
        ("weathers", "Name\tNote", "line 2: .* no row"),
        ("conditions", "Stunned\n- Frozen stiff\n- Half speed", "line 1: .* title or a row"),
        ("conditions", "", "line 1: .* no row"),
        ("causes", "Level 3 spell", "line 1: .*Damage"),
        ("causes", "Fireball 2d6", "line 1: .* not a roll"),
        ("causes", "Damage\n3\n2", "line 2: .*Cause"),
    ],
)
def test_what_can_be_read_in_two_ways_is_refused(table, text, words):
    with pytest.raises(RuleError, match=words):
        Tables().with_text(table, text)


def test_every_line_that_is_passed_over_is_shown():
    text = "---\ntags: sky\n---\n// mine\n# Skies\nd2 Weather\n1 Sun\n212\nd2 Weather\n2 Rain\n^skies"
    assert skipped("forecast", text) == ["tags: sky", "// mine", "Skies", "d2 Weather", "212", "d2 Weather", "^skies"]


@pytest.mark.parametrize("form", ["Sun: {}", "Sun\t{}", "| Sun | {} |", 'Name,Note\nSun,"{}"', "Sun\n{}"])
@pytest.mark.parametrize("table", ["weathers", "conditions"])
def test_a_note_may_be_as_long_as_a_page(table, form):
    note = ("Every piece moves 2 spaces less, and it slips. " * MAX_NOTE)[: MAX_NOTE - 1] + "."
    assert read(table, form.format(note)) == f"sun: {note}"


def test_a_creature_may_have_three_such_texts_in_many_lines():
    cell = "It bites, or flees\n" * (MAX_NOTE // 19)
    text = "Creature,HP,Stats,Tendencies,Note\n" + "".join(f'Imp {n},4,"{cell}","{cell}","{cell}"\n' for n in "abc")
    row = Tables().with_text("creatures", text).row("creatures", "imp c")
    assert row["stats"] == row["tendencies"] == row["note"] == " ".join(cell.split())


@pytest.mark.parametrize(
    "unit", [" ", ",", '"', "**a ", "[[", "@a[", " (", "<!--", "- ", "a,", "1, ", "and ", "Sun\nIt is.\n"]
)
@pytest.mark.parametrize("table", ["forecast", "conditions", "creatures"])
def test_awkward_text_is_refused(table, unit):
    """A pattern that backtracks would never get to the end of it."""
    with pytest.raises(RuleError):
        Tables().with_text(table, ("1 Sun: " + (unit * 19_000)[:19_000] + "x\n") * 10)


@pytest.mark.parametrize(
    ("table", "text", "names"),
    [
        ("weathers", "Sun\tRain\tFog\nHail\tAshfall\tMist", "sun rain fog hail ashfall mist"),
        ("weathers", "| Sun | Rain | Fog |\n|-|-|-|\n| Hail | Snow | |", "sun rain fog hail snow"),
        ("weathers", "Sun, Rain, Fog\nHail, Snow", "sun rain fog hail snow"),
        ("directions", "NW\tN\tNE\nW\t\tE\nSW\tS\tSE", "nw n ne w e sw s se"),
        ("causes", "Action\tAnnustar damage\nCrown\t5", "crown"),
    ],
)
def test_a_grid_keeps_every_name(table, text, names):
    assert Tables().with_text(table, text).names(table) == names.split()
