"""The open question, and the keys or fields that answer it."""

from math import ceil
from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import Named, Shown, pieces
from annustar.app.screens.scene.telling import STAGE
from annustar.app.screens.sheets import weights_of
from annustar.app.screens.turn import named
from annustar.app.session import Session
from pycore import FIELD_NAMES, Match, Prompt, Report, Target, Words, constants, plain

_MOST_ACROSS = {"bare": (12, 6), "worded": (6, 2), "many": (5, 2)}
"""Keys in a row, on a tablet and on a phone."""
_MANY = 12
LEAD = "e"
"""The shortcut for the leading answer."""


class Asked(NamedTuple):
    words: Words
    note: str = ""
    stand_in: str | None = None
    """The table on its keys, if that is still a stand-in."""


class Key(NamedTuple):
    do: str
    args: dict[str, Any]
    number: str = ""
    says: str = ""
    colour: str = ""
    page: str = ""
    typed: str = ""
    """What taps it from a keyboard."""
    is_previous: bool = False
    is_pressed: bool | None = None
    label: str = ""
    """In full, where its place says part of that."""
    aside: str = ""


class Tile(NamedTuple):
    words: Words
    is_next: bool
    keys: tuple[Key, ...] = ()


class Keys(NamedTuple):
    asked: Asked
    tiles: tuple[Tile, ...]
    keys: tuple[Key, ...]
    look: str
    group: str
    """What the keys are, for screen readers."""


class Count(NamedTuple):
    party: Named
    given: int | None
    hp: int | None
    hp_after: int | None


class Counts(NamedTuple):
    asked: Asked
    counts: tuple[Count, ...]


class Placing(NamedTuple):
    asked: Asked
    tools: pieces.Tools


class Figure(NamedTuple):
    field: str
    label: str
    value: Any


class Sheets(NamedTuple):
    asked: Asked
    sheets: tuple[tuple[Named, tuple[Figure, ...]], ...]
    weights: dict[str, str]
    usual_weight: str


class Winners(NamedTuple):
    asked: Asked
    parties: tuple[tuple[Named, bool], ...]


def asked(match: Match, prompt: Prompt) -> Asked:
    if keypad := match.keypad():
        is_guessed = keypad.table and match.tables.has_stand_ins(keypad.table)
        return Asked(keypad.question, keypad.note, keypad.table if is_guessed else None)
    if prompt.ahead:
        return Asked(prompt.ahead.parts, say("play.tick_all_level"))
    if prompt.kind == "who":
        return Asked(prompt.parts, say("play.or_nobody"))
    return Asked((prompt.home_count or prompt).parts, "" if prompt.fields else prompt.note)


def counts_so_far(session: Session, prompt: Prompt) -> dict[str, int]:
    draft = session.view.draft
    return prompt.home_count.known | draft.get("home", {}) if prompt.home_count else draft


def ticked(session: Session, prompt: Prompt) -> list[str]:
    draft, previous = session.view.draft, prompt.previous if isinstance(prompt.previous, list) else []
    if prompt.ahead and previous == [*prompt.ahead.parties]:  # "All level" was given without a tick.
        previous = []
    return [*filter(draft.get, draft)] if draft else previous


def _counts(session: Session, prompt: Prompt) -> Counts:
    match, given = session.match, counts_so_far(session, prompt)

    def row(colour: str) -> Count:
        count, after = given.get(colour), prompt.hp_after.get(colour)
        return Count(
            named(match, colour), count, after[0] if after else None, after[count] if after and count else None
        )

    return Counts(asked(match, prompt), (*map(row, prompt.parties),))


def _sheets(session: Session, prompt: Prompt) -> Sheets:
    """A modifier that was never entered is offered as 0, and HP as its maximum, so that confirming enters them."""
    match = session.match

    def figure(colour: str, field: str) -> Figure:
        party = match.state.parties[colour]
        blank = 0 if field in constants.MODIFIERS else party.max_hp if field == "hp" else None
        kept = blank if getattr(party, field) is None else getattr(party, field)
        return Figure(field, FIELD_NAMES[field], session.view.draft.get(colour, {}).get(field, kept))

    sheets = ((named(match, each), tuple(figure(each, it) for it in fields)) for each, fields in prompt.fields.items())
    return Sheets(asked(match, prompt), (*sheets,), weights_of(match), match.tables.weight())


def _answer(prompt: Prompt, value: object, **shown: Any) -> Key:
    return Key("answer", {"value": value}, is_previous=value == prompt.previous, **shown)


def _targets(prompt: Prompt, group: int, place: Words = ()) -> tuple[Key, ...]:
    """Under a space, a key has no room for the HP, and counts its taps instead."""

    def key(target: Target) -> Key:
        named_key = _answer(prompt, target.answer, says=target.name, colour=target.party or "")
        if not place:
            return named_key._replace(aside=say("play.target_hp", hp=target.hp))
        aside = f"×{target.hits}" if target.hits else ""
        return named_key._replace(
            aside=aside, label=say("play.target_on", name=target.name, hits=aside, place=plain(place))
        )

    return tuple(key(each) for each in prompt.targets if each.group == group)


def _keys_of(session: Session, prompt: Prompt) -> tuple[Key, ...]:
    match = session.match
    if keypad := match.keypad():
        return tuple(
            _answer(prompt, it.answer, number=it.number, says=it.says, colour=it.colour, page=it.page)._replace(
                typed=" ".join(map(str, it.faces)), is_previous=it.is_previous
            )
            for it in keypad.keys
        )
    if prompt.ahead:
        ahead = ticked(session, prompt)
        return tuple(
            Key("tick_ahead", {"party": each}, says=match.options.name_of(each), colour=each, is_pressed=each in ahead)
            for each in prompt.ahead.parties
        )
    if prompt.kind in ("choice", "piece"):
        parties, offered = match.options.parties, (each for each in prompt.choices if each[0] is not None)
        return tuple(
            _answer(prompt, it, says=label, colour=it if it in parties else "", typed=LEAD * (it == prompt.default))
            for it, label in offered
        )
    return _targets(prompt, 0)


def _across(count: int, most: int) -> int:
    """So that the rows are as even as they can be."""
    return ceil(count / ceil(count / most)) if count else 1


def _keys(session: Session, prompt: Prompt, report: Report, layout: str) -> Keys:
    keys, keypad = _keys_of(session, prompt), session.match.keypad()
    places = report.tiles if layout == STAGE else []
    coming = places.index(()) if () in places else None
    tiles = (Tile(words, at == coming, _targets(prompt, at + 1, words)) for at, words in enumerate(places))
    is_worded = sum(bool(key.says) for key in keys) > 1 or not keypad
    look = "bare" if not is_worded else "many" if len(keys) > _MANY else "worded"
    wide, narrow = (_across(len(keys), most) for most in _MOST_ACROSS[look])
    group = say("play.keys", dice=keypad and keypad.dice)
    return Keys(asked(session.match, prompt), (*tiles,), keys, f"{look} across-{wide} narrow-{narrow}", group)


def question_of(session: Session, prompt: Prompt, report: Report, layout: str) -> tuple[str, Shown]:
    """Its template, and what that shows."""
    match = session.match
    if prompt.home_count or prompt.kind == "counts":
        return "scene/counts", _counts(session, prompt)
    if prompt.kind == "pieces":
        return "scene/placing", Placing(asked(match, prompt), pieces.question_tools(session))
    if prompt.kind == "sheets":
        return "scene/sheets", _sheets(session, prompt)
    if prompt.kind == "winners":
        won = ticked(session, prompt) or ([] if session.view.draft or prompt.parties[1:] else prompt.parties)
        parties = ((named(match, each), each in won) for each in prompt.parties)
        return "scene/winners", Winners(asked(match, prompt), (*parties,))
    return "scene/keys", _keys(session, prompt, report, layout)
