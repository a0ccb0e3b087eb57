"""From format 1 to format 2. Format 1 held English, so the words here are frozen: they never follow a rewording."""

import re
from collections.abc import Callable
from typing import Any

Facts = dict[str, Any]

_NAMES = (
    *("Nuke", "Ophanim", "Solar Flare", "Balls of Sun Power", "Time Slow", "Time Haste", "Y7K", "Dating Website"),
    *("Descent of Angels", "Inaccurate Weather Forecast", "Strange Epidemic", "Shackles of Hell"),
    *("Surprising Stabilization", "Significant Other's Hormones", "A Gift from the Angels", "Body Swap", "Tornado"),
    *("Unexplainable Silence", "Ara Aura", "Annustaria Breaker True"),
)
_MARKS = {"Dodge": "dodge", "Running Punch": "running_punch", "Sneak": "sneak"}
_ROLLING_COMMANDS = {
    "Breaker": "start_breaker",
    "tornado strike": "tornado_strike",
    "flight": "tornado_flight",
    "extra action": "roll_extra_action",
    "Take-Down": "take_down",
}
_CORRECTIONS = {
    "the round": "round_corrected",
    "the damage": "damage_corrected",
    "the count of Breakers": "count_corrected",
    "the ceasefire meter": "ceasefire_corrected",
    "the turn": "turn_corrected",
    "the god token": "token_corrected",
}
_TOPICS = {name: name for name in ("damage", "take_down", "tornado_strike", "tornado_flight")}
_TOPICS["roll_extra_action"] = "extra_action"
_BREAKER_FIELDS = ("space", "swap", "chosen", "rolled", "extra_action", "taken_down")
_KEPT = {16: ("swap",), 17: ("space",), 20: ("chosen", "rolled", "extra_action", "taken_down")}

_SHEET_NUMBERS = {"hp": "HP", "max_hp": "maximum HP"} | {
    n: n for n in ("luck", "neuroticism", "intelligence", "attack")
}
_SHEET = (
    "".join(rf"(?:{words} (?P<{field}>blank|[+−]?\d+), )?" for field, words in _SHEET_NUMBERS.items())
    + r"(?:weight (?P<weight>.+?), )?(?:partner's value (?P<partner>blank|\d+), )?(?:looted weapons (?P<looted>.+), )?"
)
_CHART_ROW = r"(?P<weight>.+?): (?P<dice>\d+)d(?P<die>\d+), pushed (?P<push>\d+)"
_ROWS = {
    "tornado_chart": _CHART_ROW,
    "saving_die": r"d(?P<die>\d+)",
    "creatures": (
        r"(?P<kind>\w+): (?P<hp>\d+) HP, neuroticism (?P<neuroticism>-?\d+), intelligence (?P<intelligence>-?\d+)"
    ),
}
_UNHARMED = ", can't be damaged"
_TEXTS = ("weight", "kind", "looted")


def head(old: Facts) -> Facts:
    taken_back = [
        [after, round_number, _label(words, _ROLLING_COMMANDS.get(words, "")), dice]
        for after, round_number, words, dice in old["taken_back"]
    ]
    state = old["state"] | {"breakers": _breakers(old["state"]["breakers"])}
    return old | {"state": state, "taken_back": taken_back}


def step(old: list[Any]) -> list[Any]:
    command, arguments, round_number, words, patch, lines, answers = old
    if "breakers" in patch:
        patch = patch | {"breakers": [*map(_breakers, patch["breakers"])]}
    label, about = _label(words, command), _about(command, lines)
    return [command, arguments, round_number, label, patch, [*map(_line, lines)], answers, about]


def tables(old: Any) -> Any:
    """The Breaker table held names. Whatever else is there is left for the tables' reader to take or refuse."""
    try:
        rows = [row | {"result": _id_of(row["result"])} for row in old["breaker"]["rows"]]
    except (LookupError, TypeError):
        return old
    return old | {"breaker": old["breaker"] | {"rows": rows}}


def _id_of(name: object) -> object:
    return _NAMES.index(name) + 1 if name in _NAMES else name


def _breakers(old: list[Any]) -> list[Any]:
    records = [(number, nights, dict(zip(_BREAKER_FIELDS, rest, strict=True))) for number, nights, *rest in old]
    return [[number, nights, {key: kept[key] for key in _KEPT.get(number, ())}] for number, nights, kept in records]


def _label(words: str, command: str) -> list[Any]:
    if found := re.fullmatch(r"night (\d+)", words):
        return ["night", {"round": int(found[1])}]
    if found := re.fullmatch(r"(\d+) damage", words):
        return ["some_damage", {"amount": int(found[1])}]
    if command == "mark":
        return ["marking", {"action": _MARKS[words]}] if words in _MARKS else ["no_mark", {}]
    return [command, {}]


def _about(command: str, lines: list[Any]) -> Facts:
    kinds = {line[0] for line in lines}
    started = [facts["breaker"] for kind, facts, *_ in lines if kind in ("possibility", "companion")]
    is_an_action = command in _TOPICS and command != "damage" and "no_extra_action" not in kinds
    topic = "meteorites" if "meteorite" in kinds else _TOPICS.get(command, "")
    if "ceasefire" in kinds:
        topic = "ceasefire"
    about = {
        "topic": "" if started else topic,
        "possibility": started[-1] if started else None,
        "brought_by": started[-2] if started[1:] else None,
        "at_night": bool(kinds & {"nightfall", "night_damage"}),
        "is_reported": bool(is_an_action or started or kinds & {"meteorite", "rank"}),
    }
    return {key: value for key, value in about.items() if value}


def _cells(pattern: str, words: str) -> Facts:
    if not (found := re.fullmatch(pattern, words)):
        raise ValueError(words)
    cells = {key: cell for key, cell in found.groupdict().items() if cell is not None}
    return {
        key: cell if key in _TEXTS else None if cell == "blank" else int(cell.replace("−", "-"))
        for key, cell in cells.items()
    }


def _sheet(words: str) -> Facts:
    figures = _cells(_SHEET, f"{words}, ")
    if figures.get("weight") == "blank":
        figures["weight"] = None
    if "looted" in figures:  # A weapon's name can hold a comma or an "and", so the list stays as it was written.
        figures["looted"] = [] if figures["looted"] == "blank" else [figures["looted"]]
    return figures


def _epidemic_rows(words: str) -> list[Facts]:
    rows = re.findall(r"(\d+(?:-\d+)?) (.+?)(?:, (?=\d+(?:-\d+)? )|$)", words)
    return [{"faces": faces, "result": result} for faces, result in rows]


def _chart_rows(words: str) -> list[Facts]:
    return [_cells(_CHART_ROW, found[1]) for found in re.finditer(f"({_CHART_ROW})(?:; |$)", words)]


def _correction(facts: Facts) -> tuple[str, Facts]:
    return _CORRECTIONS[facts["marker"]], {key: value for key, value in facts.items() if key != "marker"}


_LINES: dict[str, Callable[[Facts], tuple[str, Facts]]] = {
    "marked": lambda facts: ("marked", facts | {"action": _MARKS[facts["action"]]}),
    "unmarked": lambda facts: ("unmarked", facts | {"action": _MARKS[facts["action"]]}),
    "corrected": _correction,
    "corrected_party": _correction,
    "crown_corrected": lambda facts: (
        {"used": "crown_taken", "available": "crown_returned"}[facts["value"]],
        {"party": facts["party"]},
    ),
    "weighs": lambda facts: (
        ("weighs_as_usual", {"who": facts["who"]}) if facts["weight"] == "its usual" else ("weighs", facts)
    ),
    "sheet": lambda facts: ("sheet", facts | {"figures": _sheet(facts["figures"])}),
    "goal_on_paper": lambda facts: ("goal_on_paper", facts | {"modifiers": facts["modifiers"].split(" and ")}),
    "swap_direction": lambda facts: (
        {"clockwise": "swap_clockwise", "counter-clockwise": "swap_counter_clockwise"}[facts["direction"]],
        {},
    ),
    "swap_limits": lambda _: ("swap_limits", {}),
    "epidemic_table": lambda facts: ("epidemic_table", {"rows": _epidemic_rows(facts["rows"])}),
    "tornado_chart": lambda facts: ("tornado_chart", {"rows": _chart_rows(facts["rows"])}),
}


def _line(old: list[Any]) -> list[Any]:
    kind, facts, *rest = old
    if kind in _LINES:
        kind, facts = _LINES[kind](facts)
    if not rest:
        return [kind, facts]
    dice, sources = rest
    return [kind, facts, dice, [[table, key, _row(table, says), standing] for table, key, says, standing in sources]]


def _row(table: str, says: str) -> Facts:
    if table == "creatures":
        return _cells(_ROWS[table], says.removesuffix(_UNHARMED)) | {"damageable": not says.endswith(_UNHARMED)}
    if table in _ROWS:
        return _cells(_ROWS[table], says)
    return {"result": _id_of(says) if table == "breaker" else says}
