"""What may be added without harming a save, what a later release's data is told, and that saves hold only facts."""

import json
from dataclasses import replace

import pytest

from pycore import LAYOUTS, Geometry, Match, NewerSaveError, SaveError, Tables, json_text
from pycore.book import options
from pycore.book.tables.layouts import Column
from pycore.book.tables.stand_ins import STAND_INS
from pycore.engine.breaker import DEFINITIONS, Kept
from pycore.saves import match_data
from pycore.saves.tables_data import stored_table_set
from tests.core.playing import FOUR, by_hand, random_match
from tests.frozen.reading import FROZEN

OWN_TABLES = (FROZEN / "own-tables.match.json").read_text(encoding="utf-8")
LATER = json_text.FORMAT + 1
STEP = {"format": 0, "command": 1, "arguments": 2, "label": 4, "patch": 5, "lines": 6, "about": 8}


def texts(match):
    return [(step.label, [(line.text, line.sources) for line in step.lines]) for step in match.log()]


def tornado():
    match = Match.start(["green", "red"])
    by_hand(match, "start_breaker", (17, 1, 1, 1))
    return match


def strings_in(data):
    if isinstance(data, dict):
        data = [*data, *data.values()]
    return {data} if isinstance(data, str) else set().union(*map(strings_in, data)) if isinstance(data, list) else set()


def test_a_new_save_holds_no_words_but_the_names_of_things():
    found = set()
    for seed in range(25):
        match = random_match(seed, 300)
        found |= strings_in(json.loads(match.to_json()))
    for possibility in range(1, 21):
        match = Match.start(FOUR)
        by_hand(match, "start_breaker", possibility=possibility)
        found |= strings_in(json.loads(match.to_json()))
    assert {"sheet", "marked", "goal_on_paper", "epidemic_table", "tornado_chart", "swap_limits"} <= found
    names = {each for each in found if " " in each or each != each.lower()}
    assert names == {"ball of sun power", "green, yellow, blue, red"}


def test_an_old_save_is_written_again_in_the_current_format_without_its_english():
    data = json.loads(Match.from_json(OWN_TABLES).to_json())
    assert {data["format"], *(step[0] for step in data["steps"])} == {json_text.FORMAT}
    assert ("Tornado" in OWN_TABLES, "Tornado" in strings_in(data)) == (True, False)


def test_the_breaker_table_is_saved_by_id_and_read_by_name():
    assert json.loads(tornado().to_json())["tables"]["breaker"]["rows"][2]["result"] == 3
    assert json.loads(Tables().to_json())["tables"]["breaker"]["rows"][2]["result"] == "solar-flare"
    assert Tables().row("breaker", 17)["result"] == "Tornado"
    assert Tables(Tables().to_data()) == Tables(json.loads(Tables().text)) == Tables()
    assert Tables.from_json(Tables().to_json().replace('"solar-flare"', "3.0")) == Tables()


@pytest.mark.parametrize("saved_again", [False, True])
def test_a_save_from_before_a_table_or_a_column_existed_gets_the_default(monkeypatch, saved_again):
    before = Match.from_json(OWN_TABLES)
    text, said = before.to_json() if saved_again else OWN_TABLES, texts(before)
    chart = LAYOUTS["tornado_chart"]
    wider = replace(chart, columns=(*chart.columns, Column("bonus", "Bonus", "number", 0, 9, default=0)))
    monkeypatch.setitem(LAYOUTS, "tornado_chart", wider)
    monkeypatch.setitem(LAYOUTS, "omens", replace(LAYOUTS["weathers"], id="omens"))
    monkeypatch.setitem(STAND_INS, "omens", {"rows": [{"name": "crow", "confirmed": False}]})
    monkeypatch.setattr(match_data, "stored_table_set", stored_table_set.__wrapped__)  # A new release has read none.
    match = Match.from_json(text)
    assert (match.tables.names("omens"), texts(match)) == (["crow"], said)
    assert match.tables.rows("tornado_chart") == [row | {"bonus": 0} for row in before.tables.rows("tornado_chart")]


@pytest.mark.parametrize("option", ["fouls", "multiplayer", "names", "seats"])
def test_a_missing_option_has_its_default(option):
    data = json.loads(tornado().to_json())
    del data["options"][option]
    assert option in options.DEFAULTS
    assert Match.from_json(json.dumps(data)).options == tornado().options


def test_a_missing_key_of_the_state_has_its_default_unless_the_history_says_otherwise():
    data = json.loads(tornado().to_json())
    del data["state"]["paused"], data["state"]["coming"]
    assert Match.from_json(json.dumps(data)).to_json() == tornado().to_json()
    del data["state"]["wind"]
    with pytest.raises(SaveError, match="damaged at step 1"):
        Match.from_json(json.dumps(data))


def test_what_a_possibility_newly_keeps_has_its_default(monkeypatch):
    text, definition = tornado().to_json(), DEFINITIONS[17]
    monkeypatch.setattr(definition, "keeps", definition.keeps | {"age": Kept("age", 0, lambda *_: None)})
    match = Match.from_json(text)
    match.do("end_turn")
    match = Match.from_json(match.to_json())
    assert match.state.breakers[0].kept == {"space": 1, "age": 0}
    match.undo()
    match.undo()
    assert match.snapshot()["tornado"] is None


def step_part(data, name):
    return data["steps"][0][STEP[name]]


FROM_LATER = {
    "format": lambda data: data.update(format=LATER, state="anything"),
    "key": lambda data: data.update(omens=[]),
    "option": lambda data: data["options"].update(omens=True),
    "state key": lambda data: data["state"].update(omens=3),
    "field of a piece": lambda data: data["state"].update({"red.0.omen": 1}),
    "kept value": lambda data: data["state"]["breakers"][0][2].update(age=1),
    "possibility": lambda data: data["state"].update(breakers=[[77, 1, {}]]),
    "table": lambda data: data["tables"].update(omens={"rows": []}),
    "column": lambda data: data["tables"]["forecast"]["rows"][0].update(omen="crow"),
    "possibility on the d20": lambda data: data["tables"]["breaker"]["rows"][0].update(result=77),
    "format of a step": lambda data: data["steps"][0].__setitem__(STEP["format"], LATER),
    "field of a step": lambda data: data["steps"][0].append("more"),
    "command": lambda data: data["steps"][0].__setitem__(STEP["command"], "read_omens"),
    "argument": lambda data: step_part(data, "arguments").update(omen="crow"),
    "key of a patch": lambda data: step_part(data, "patch").update(omens=[0, 3]),
    "fact": lambda data: step_part(data, "lines")[0][1].update(omen="crow"),
    "source": lambda data: step_part(data, "lines")[1][3].append(["omens", 1, {}, "own"]),
    "open command": lambda data: data.update(open={"command": "omen", "arguments": {}}),
}


@pytest.mark.parametrize("change", FROM_LATER)
def test_data_from_a_later_release_says_to_update(change):
    data = json.loads(tornado().to_json())
    FROM_LATER[change](data)
    with pytest.raises(NewerSaveError, match="Update the app") as refusal:
        Match.from_json(json.dumps(data))
    assert "damaged" not in str(refusal.value)


def test_no_recovery_drops_what_a_later_release_could_read():
    match = tornado()
    head, tables, (step,) = match.parts()
    later_step, later_tables = f"[{LATER}{step[2:]}", json.dumps(json.loads(tables) | {"omens": {}})
    for attempt in (
        lambda: Match.salvage(head, tables, [later_step]),
        lambda: Match.salvage(head, later_tables, [step]),
        lambda: Match.salvage(json.dumps(json.loads(head) | {"format": LATER}), tables, [step]),
        lambda: Match.from_steps(match.options.to_data(), tables, [later_step]),
        lambda: Match.from_steps(match.options.to_data() | {"omens": True}, tables, [step]),
    ):
        with pytest.raises(NewerSaveError):
            attempt()


def test_a_tables_file_from_a_later_release_says_to_update():
    data = json.loads(Tables().to_json())
    for later in (data | {"format": LATER}, data | {"tables": data["tables"] | {"omens": {}}}):
        with pytest.raises(SaveError, match="pdate the app"):
            Tables.from_json(json.dumps(later))


def test_a_slip_in_an_older_tables_file_is_only_a_slip():
    with pytest.raises(SaveError, match=r"No possibility is called “Nook”\.$"):
        Tables.from_json((FROZEN / "tables.json").read_text(encoding="utf-8").replace("Nuke", "Nook"))


def test_an_unknown_kind_of_line_is_kept_and_says_to_update():
    match = tornado()
    head, tables, (step,) = match.parts()
    changes = ('["tornado",{"spot":1}', '["omen",{"spot":[],"to":"the sea"}')
    from_file = Match.from_json(match.to_json().replace(*changes))
    for later in (from_file, Match.from_parts(head, tables, [step.replace(*changes)])):
        (line,) = [line for line in later.log()[0].lines if line.kind == "omen"]
        assert ("Update the app" in line.text, line.spaces, line.moves) == (True, (), ())
        assert later.story().rounds[0].breakers[0].name == "Tornado"
        assert changes[1] in later.to_json()


def test_a_match_plays_on_its_own_board():
    long, usual = Match.start(["green", "red"]), tornado()
    vars(long.options)["geometry"] = Geometry(ring=60, lane_length=6)  # No option sets this yet.
    long.do("place", party="green", piece=0, at=59)
    long.do("place", party="green", piece=1, at="lane6")
    assert by_hand(long, "start_breaker", (1, 4, 2), possibility=17)["tornado"] == 47
    assert long.log()[0].lines[0].text == "Green's piece is 14 past Red's start."
    assert by_hand(usual, "start_breaker", (1, 4, 2), possibility=17)["tornado"] == 41
