"""The Main Board as something to place pieces on, in a question or in its own panel."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from annustar.app.main_board import BoardPicture, board_picture, zoom
from annustar.app.main_board.ground import Ground, place_words
from annustar.app.rendering import say
from annustar.app.screens import Context, Control
from annustar.app.screens.conditions import known_conditions
from annustar.app.screens.sheets import weights_of
from annustar.app.session import Session
from annustar.app.view import Hand
from pycore import HOME, NOBODY, YARD, Marker, Match, Place, Prompt, capitalized, places

CREATURE = "creature"
WHOLE = "whole"


class ColourKey(NamedTuple):
    colour: str
    name: str
    is_pressed: bool


class PlacingBoard(NamedTuple):
    picture: BoardPicture
    zoom: zoom.Zoom
    """Only a phone heeds it."""
    quarters: tuple[ColourKey, ...]


class Tools(NamedTuple):
    colours: tuple[ColourKey, ...]
    nobody: Control | None
    status: str
    """What is in hand, or selected, or on the one space in question."""
    hint: str
    """What the next tap does."""
    moves: tuple[Control, ...]
    """For the selected one. They may be tapped in quick succession."""
    choices: tuple[Control, ...]
    can_let_go: bool


class Details(NamedTuple):
    who: str
    conditions: tuple[tuple[str, bool], ...]
    """Each that is offered, and whether it has it."""
    weight: str | None
    weights: tuple[tuple[str | None, str], ...]
    hp: int | None


class ListedCreature(NamedTuple):
    who: str
    number: int
    name: str
    label: str
    hp: int
    is_selected: bool


class BoardPanel(NamedTuple):
    board: PlacingBoard
    tools: Tools
    details: Details | None
    creatures: tuple[ListedCreature, ...]
    condition_notes: tuple[tuple[str, str], ...]
    creature_notes: tuple[tuple[str, str], ...]


def is_drafting(session: Session) -> bool:
    prompt = session.match.prompt
    return bool(prompt and prompt.kind == "pieces" and not prompt.home_count and not session.view.shows_report)


def only_space(session: Session) -> int | None:
    """Of a question about one space, where a colour needs no second tap."""
    prompt = session.match.prompt
    return prompt.spaces[0] if prompt and is_drafting(session) and len(prompt.spaces) == 1 else None


def drafted_snapshot(session: Session) -> Context:
    """The match as it would be with the answer so far."""
    state, draft = session.match.snapshot(), session.view.draft if is_drafting(session) else {}
    for colour, party in state["parties"].items():
        for piece, entry in zip(party["pieces"], draft.get(colour, ()), strict=False):
            was_at = piece["at"]
            piece.update(entry)
            if piece["at"] != was_at and piece["at"] in (YARD, HOME):
                piece["conditions"] = []
    for creature, at in zip(state["creatures"], draft.get("creatures", ()), strict=False):
        creature["at"] = at
    return state


def markers(match: Match) -> list[Marker]:
    return [each.marker for each in match.presence() if each.marker]


def owner_and_number(who: str) -> tuple[str, int]:
    owner, number = who.split(".")
    return owner, int(number)


def look_up(state: Context, who: str | None) -> Context:
    """Empty, for nobody or a creature that has gone."""
    if who is None:
        return {}
    owner, number = owner_and_number(who)
    holders = state["creatures"] if owner == CREATURE else state["parties"][owner]["pieces"]
    return dict(holders[number]) if number < len(holders) else {}


def owner_in_hand(hand: Hand) -> str | None:
    """Whose is what a tap on a place would put there: a colour, or `CREATURE`."""
    return hand.colour or (owner_and_number(hand.selected)[0] if hand.selected and hand.is_held else None)


def candidates(state: Context, colour: str, at: Place) -> list[str]:
    """The pieces that could have gone there, the yard's first, and only one of any that look alike."""
    unlike: dict[tuple[Any, ...], str] = {}
    for number, piece in sorted(enumerate(state["parties"][colour]["pieces"]), key=lambda each: each[1]["at"] != YARD):
        if piece["at"] not in (at, HOME):
            looks = () if piece["at"] == YARD else piece["conditions"]
            unlike.setdefault((piece["at"], *looks), f"{colour}.{number}")
    return [*unlike.values()]


def _describe(session: Session, state: Context, who: str) -> str:
    entity, options = look_up(state, who), session.match.options
    name = entity.get("name") or say("pieces.piece_of", name=options.name_of(owner_and_number(who)[0]))
    return places.name_and_place(name, entity["at"], options.geometry)


def _is_destination(hand: Hand, state: Context, at: Place, party: str | None) -> bool:
    """Pieces fill a space or a home, and would keep what is in hand from joining them. A yard has room to spare."""
    if not hand.is_held or at in (YARD, look_up(state, hand.selected).get("at")):
        return False
    return isinstance(at, int) or party == owner_in_hand(hand)


def _zoom(hand: Hand, state: Context, ground: Ground, asked: Sequence[int]) -> zoom.Zoom:
    if hand.zoom in ground.geometry.seats:
        chosen = zoom.holding([ground.quarter_box(hand.zoom)])
    else:
        chosen = zoom.holding([*map(ground.box, asked)]) if asked and hand.zoom != WHOLE else zoom.Zoom()
    at = look_up(state, hand.selected).get("at")
    # One from the yard may be bound for anywhere.
    if not (hand.selected and hand.is_followed) or at is None or at == YARD:
        return chosen
    box = ground.box(at, owner_and_number(hand.selected)[0])
    return chosen if chosen.shows(box) and not chosen.is_whole else zoom.about(box)


def _board(session: Session, state: Context, asked: Sequence[int] = (), **shown: Any) -> PlacingBoard:
    match, hand = session.match, session.hand
    picture = board_picture(
        state,
        match.options.geometry,
        markers=markers(match),
        quarter_turns=session.view.quarter_turns,
        spaces=[*asked, hand.bound_for] if isinstance(hand.bound_for, int) else asked,
        selected=hand.selected,
        is_destination=partial(_is_destination, hand, state),
        **shown,
    )
    quarters = (ColourKey(each, capitalized(each), each == hand.zoom) for each in match.options.geometry.seats)
    return PlacingBoard(picture, _zoom(hand, state, picture.ground, asked), tuple(quarters))


def _moves(session: Session, who: str, entity: Context) -> Iterator[Control]:
    at, is_piece = entity["at"], "kind" not in entity
    if isinstance(at, int):
        step = session.match.options.geometry.step
        yield Control(say("pieces.back_one"), "board_move", {"who": who, "at": step(at, -1)})
        yield Control(say("pieces.on_one"), "board_move", {"who": who, "at": step(at, 1)})
        if "facing" in entity and (is_piece or not is_drafting(session)):
            facing = "forward" if entity["facing"] == "backward" else "backward"
            yield Control(say("pieces.face_about"), "board_move", {"who": who, "at": at, "facing": facing})
    if is_piece and at != YARD:
        yield Control(say("pieces.to_yard"), "board_move", {"who": who, "at": YARD})


def _origins(session: Session, state: Context, colour: str, at: Place) -> Iterator[Control]:
    for who in candidates(state, colour, at):
        piece = look_up(state, who)
        place = None if piece["at"] == YARD else place_words(piece["at"], colour, session.match.options.geometry)
        label = say("pieces.origin", place=place, conditions=piece["conditions"])
        yield Control(label, "board_move", {"who": who, "at": at})


def _tools(session: Session, state: Context, colours: Sequence[str]) -> Tools:
    hand, options = session.hand, session.match.options
    keys = tuple(ColourKey(each, options.name_of(each), each == hand.colour) for each in colours)
    is_one_space = only_space(session) is not None
    tools = Tools(keys, None, "", say("pieces.how_to_place", is_one_space=is_one_space), (), (), can_let_go=False)
    if hand.selected and (entity := look_up(state, hand.selected)):
        name, is_backward = _describe(session, state, hand.selected), entity.get("facing") == "backward"
        tools = tools._replace(
            status=say("pieces.selected", name=name, is_backward=is_backward, is_held=hand.is_held),
            hint=say("pieces.tap_its_place") if hand.is_held else "",
            moves=tuple(_moves(session, hand.selected, entity)),
            can_let_go=True,
        )
    if hand.colour is None:
        return tools
    name, tools = options.name_of(hand.colour), tools._replace(can_let_go=True)
    if hand.bound_for is not None:
        place = place_words(hand.bound_for, hand.colour, options.geometry)
        choices = tuple(_origins(session, state, hand.colour, hand.bound_for))
        return tools._replace(status=say("pieces.which_piece", name=name, place=place), hint="", choices=choices)
    if hand.is_held:
        status = say("pieces.colour_in_hand", name=name, is_adding=hand.is_adding)
        return tools._replace(status=status, hint=say("pieces.tap_its_place"))
    return tools._replace(hint=say("pieces.tap_for_another", name=name))


def _standing_on(session: Session, state: Context, space: int, colours: Sequence[str]) -> str:
    standing = [
        say("pieces.pieces_of", name=session.match.options.name_of(colour), count=count)
        for colour in colours
        if (count := [piece["at"] for piece in state["parties"][colour]["pieces"]].count(space))
    ]
    return say("pieces.standing", all=standing + [each["name"] for each in state["creatures"] if each["at"] == space])


def is_about_all(session: Session, prompt: Prompt) -> bool:
    return len(prompt.spaces) == session.match.options.geometry.ring


def _other_choices(session: Session, state: Context, prompt: Prompt) -> Iterator[Control]:
    for number, creature in enumerate(state["creatures"]):
        if creature["at"] is None:
            yield Control(say("pieces.place", name=creature["name"]), "board_pick", {"who": f"{CREATURE}.{number}"})
    is_any_out = any(
        isinstance(piece["at"], int) for each in prompt.parties for piece in state["parties"][each]["pieces"]
    )
    if session.hand.before_clearing is not None:
        yield Control(say("pieces.put_back"), "board_restore", {})
    elif is_any_out and is_about_all(session, prompt) and not (session.hand.selected or session.hand.colour):
        yield Control(say("pieces.clear"), "board_clear", {})


def question_board(session: Session) -> PlacingBoard:
    """For the open question, while `is_drafting`."""
    prompt, so_far = session.match.prompt, session.match.report_so_far()
    assert prompt
    assert so_far
    return _board(
        session,
        drafted_snapshot(session),
        () if is_about_all(session, prompt) else prompt.spaces,
        rolled=so_far.spaces,
        moves=so_far.moves,
        wounds=so_far.wounds,
        interactive=not (session.panel and session.panel.name == "main_board"),  # The page has room for one set of ids.
    )


def question_tools(session: Session) -> Tools:
    """For the open question, while `is_drafting`."""
    prompt, state, hand = session.match.prompt, drafted_snapshot(session), session.hand
    assert prompt
    tools = _tools(session, state, prompt.parties)
    if (space := only_space(session)) is not None and not (hand.is_held or hand.colour):
        tools = tools._replace(status=_standing_on(session, state, space, prompt.parties))
    return tools._replace(
        nobody=None if is_about_all(session, prompt) else Control(say("pieces.nobody"), "answer", {"value": NOBODY}),
        choices=tools.choices or tuple(_other_choices(session, state, prompt)),
    )


def _details(session: Session, state: Context) -> Details | None:
    who = session.hand.selected
    if not who or not (entity := look_up(state, who)):
        return None
    has = entity["conditions"]
    offered = has if entity["at"] == HOME else known_conditions(session.match, *has)
    weights = (
        (None, say("pieces.usual_weight")),
        *weights_of(session.match).items(),
    )
    return Details(
        who, tuple((each, each.lower() in has) for each in offered), entity.get("weight"), weights, entity.get("hp")
    )


def creature_rows(session: Session, state: Context) -> Iterator[ListedCreature]:
    for number, creature in enumerate(state["creatures"]):
        who = f"{CREATURE}.{number}"
        label = _describe(session, state, who)
        yield ListedCreature(who, number, creature["name"], label, creature["hp"], who == session.hand.selected)


def board_panel(session: Session) -> BoardPanel:
    state, notes = drafted_snapshot(session), session.match.notes()
    return BoardPanel(
        _board(session, state, interactive=True),
        _tools(session, state, session.match.state.playing_colours),
        _details(session, state),
        tuple(creature_rows(session, state)),
        tuple((session.match.tables.spelled(name), note) for name, note in notes.conditions.items()),
        tuple(notes.creatures.items()),
    )
