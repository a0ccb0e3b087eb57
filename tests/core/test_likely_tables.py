"""Which table a file holds, by its name, its heading and its rows."""

import pytest

from pycore import LAYOUTS, Tables
from pycore.pasted import likely_tables


@pytest.mark.parametrize(
    ("name", "text", "tables"),
    [
        ("forecast.csv", "1-3,Sun\n4,Rain", "forecast"),
        ("forecast.csv", "Sun\nRain", "forecast"),
        ("forecast.csv", "d6,Weather\n1-2,Sun\n5-6,Rain", "forecast"),
        ("Sheet1.csv", "d4,Weather\n1-3,Sun\n4,Rain", "forecast"),
        ("weather.csv", "d4,Weather\n1-3,Sun\n4,Rain", "forecast"),
        ("weather.txt", "Sun\nRain", "weathers"),
        ("a.csv", "Weight,Damage,Push\nLight,2d6,3", "tornado_chart"),
        ("a.csv", "Weather,Weight\nSun,3\nRain,1", "forecast"),
        ("a.csv", "Name,HP\nImp,4", "creatures"),
        ("a.csv", "d4,Condition\n1-3,Itchy\n4,Dizzy", "epidemic"),
        ("a.md", "# Strange Epidemic\n\n1 Itchy\n2 Dizzy", "epidemic"),
        ("TornadoWind.tsv", "1\tNorth\n2\tSouth", "tornado_wind"),
        ("wind.txt", "North\nSouth", "directions"),
        ("wind.txt", "Up\nDown", "directions strengths"),
        ("a.txt", "1 Green\n2 Red\n3 Blue\n4 Yellow", "quadrant meteorite"),
        ("a.json", '{"name": "Forecast", "results": [{"text": "Sun"}, {"text": "Rain"}]}', "forecast"),
        ("shopping.csv", "Item,Weight\nFlour,a pound", ""),
        ("a.txt", "Apples\nPears", ""),
        ("", "", ""),
        ("a.csv", '\0"\ud800{[', ""),
        pytest.param("a.txt", "word " * 100_000, "", id="huge"),
    ],
)
def test_the_name_and_the_heading_tell(name, text, tables):
    assert likely_tables(text, name) == tables.split()


@pytest.mark.parametrize("table", LAYOUTS)
def test_a_table_under_its_own_name_is_known(table):
    assert likely_tables(Tables().as_text(table), f"{LAYOUTS[table].title}.tsv") == [table]
