"""The story of a match: damage by round as a chart, who dealt it, the log, and the keepsake at its end."""

import time
from itertools import accumulate
from math import ceil, sqrt
from typing import NamedTuple

from markupsafe import Markup

from annustar.app.rendering import render, say
from annustar.app.screens import Context
from annustar.app.screens.standings import records, same_name
from annustar.app.screens.turn import named
from annustar.app.session import Session
from annustar.app.storage import File, file_name
from annustar.app.storage.labels import SCANNED
from pycore import LoggedStep, Match, Possibility, TakenBack, constants

_FEWEST_PLACES = 6
_LARGEST_PICTURE, _PICTURES_IN_A_ROW = 14, 9
_SKY = (4, 36, 48, 56)
"""The height above the bars, by the rows of pictures in it."""
_LABEL_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)


class Box(NamedTuple):
    """In per cent of the chart, so that it can have any shape."""

    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def place(self) -> Markup:
        return Markup('x="%.2f%%" y="%.2f%%" width="%.2f%%" height="%.2f%%"') % self


class Picture(NamedTuple):
    possibility: Possibility
    round: int
    box: Box
    bar: Box


class Chart(NamedTuple):
    damage: list[tuple[int, int]]
    """By round."""
    bars: list[Box]
    pictures: list[Picture]
    levels: list[tuple[float, int]]
    labels: list[tuple[float, int]]


def _spread(wanted: list[float], width: float) -> list[float]:
    """Left edges near the wanted ones, with no overlap. Pushing both ways and taking the mean keeps a crowd centred."""
    slack = [min(max(x - at * width, 0), 100 - len(wanted) * width) for at, x in enumerate(wanted)]
    both_ways = zip(accumulate(slack, max), [*accumulate(slack[::-1], min)][::-1], strict=True)
    return [(right + left) / 2 + at * width for at, (right, left) in enumerate(both_ways)]


def _chart(damage: dict[int, int], breakers: list[tuple[int, Possibility]]) -> Chart:
    first, last = min(damage), max(damage)
    pitch = 100 / max(span := last - first + 1, _FEWEST_PLACES)
    rows = ceil(sqrt(len(breakers) / _PICTURES_IN_A_ROW))
    sky, full = _SKY[min(rows, len(_SKY) - 1)], constants.BREAKING_DAMAGE

    def middle(number: int) -> float:
        return 50 + (number - (first + last) / 2) * pitch

    def bar(number: int) -> Box:
        width, height = max(pitch * 0.68, 0.25), max((100 - sky) * damage[number] / full, 1)
        return Box(middle(number) - width / 2, 100 - height, width, height)

    pictures = []
    for row in range(rows):
        width, height = min(100 / ceil(len(breakers) / rows), _LARGEST_PICTURE), (sky - _SKY[0]) / rows
        edges = _spread([middle(number) - width / 2 for number, _ in breakers[row::rows]], width)
        for x, (number, possibility) in zip(edges, breakers[row::rows], strict=True):
            pictures.append(Picture(possibility, number, Box(x, row * height, width, height), bar(number)))
    step = next((step for step in _LABEL_STEPS if span <= step * (12 if last < 100 else 6)), span)
    labels = [(middle(number), number) for number in range(ceil(first / step) * step, last + 1, step)]
    levels = [(100 - (100 - sky) * level / full, level) for level in (full, full // 2, 0)]
    return Chart([*damage.items()], [*map(bar, damage)], sorted(pictures, key=lambda each: each.round), levels, labels)


def story_context(match: Match) -> Context:
    story = match.story()
    breakers = [(each.number, one) for each in story.rounds for one in (*each.taken_up, *each.breakers)]
    return {
        "chart": _chart({each.number: each.damage for each in story.rounds}, breakers),
        "rounds": story.rounds,
        "departures": [(each.number, named(match, party)) for each in story.rounds for party in each.left],
        "unlogged": match.unlogged_count,
        "counted_by_hand": story.counted_by_hand,
        "earlier_breakers": story.earlier_breakers,
        "penalties": [
            (party, match.options.name_of(party), story.penalties[party])
            for party in match.options.parties
            if story.penalties[party]
        ],
        "causes": [(None, cause, amount) for cause, amount in story.causes.most_common()],
        "dealt": [
            (party, match.options.name_of(party) if party else say("play.no_dealer"), amount)
            for party, amount in story.dealt.items()
        ],
    }


def log_entries(match: Match, last: int | None) -> list[LoggedStep | TakenBack]:
    """Newest first, with the app's dice that were taken back in their places."""
    steps = match.log(last)
    first = steps[0].number - 1 if steps else 0
    placed: list[tuple[float, LoggedStep | TakenBack]] = [(step.number, step) for step in steps]
    placed += [(each.after_step + 0.5, each) for each in match.taken_back if each.after_step >= first]
    return [entry for _, entry in sorted(placed, key=lambda pair: pair[0])[::-1]]


def whole_story(session: Session) -> Context:
    match, state = session.match, session.match.state
    names = {colour: match.options.name_of(colour) for colour in match.options.parties}
    outcome = {"names": names, "winners": state.winners[:], "ending": match.ending, "round": state.round}
    told = {"story": story_context(match), "entries": log_entries(match, None)[::-1]}
    return outcome | told | {"over": state.over, "label": session.label}


def story_file(session: Session) -> File:
    context = whole_story(session)
    return File(file_name("story", *context["names"].values(), extension="html"), render("story_file", context))


class PartyLine(NamedTuple):
    colour: str
    name: str
    has_won: bool
    dealt: int
    leaders: int
    """How many dealt the most, if it is known to be one of them."""
    has_left: bool
    wins: int
    played: int


class End(NamedTuple):
    names: dict[str, str]
    winners: list[str]
    hue: str
    """The colour of a sole winner."""
    length: str
    """Of the winners' names, which sets the size of their type."""
    ending: str | None
    rounds: int
    breakers: int
    story: Context
    is_partial: bool
    """The log lacks steps that were played on another device."""
    by_nobody: int
    lines: list[PartyLine]
    day: str
    file_name: str
    match_id: str | None
    note: str | None
    can_share: bool
    is_unfinished: bool
    """It lacks the standings, and the page asks again."""


def _day_ended(session: Session) -> time.struct_time:
    """Nothing can follow the end, so that is when it was last saved, unless it is about to be."""
    head = session.saved.checkpoint.head if session.saved and session.shows_saved_match else None
    return time.localtime(head.played if head and head.summary.over else session.now())


def end(session: Session, *, is_starting: bool) -> End:
    match, state, story = session.match, session.match.state, story_context(session.match)
    names = {colour: match.options.name_of(colour) for colour in match.options.parties}
    match_id = session.saved.id if session.saved and session.shows_saved_match else None
    standings = records(session, session.library.entries()) if match_id and not is_starting else {}
    # A code of format 2 didn't say how many steps it left behind.
    begins_late = story["rounds"][0].number > 1 or story["earlier_breakers"] > 0 or not match.step_count
    is_partial = story["unlogged"] > 0 or (begins_late and session.label.source == SCANNED)
    dealt = {colour: amount for colour, _, amount in story["dealt"]}
    by_nobody, most = dealt.pop(None), max(dealt.values())
    lines = []
    for colour in dict.fromkeys((*state.winners, *names)):
        leaders = [*dealt.values()].count(most) if dealt[colour] == most and not is_partial else 0
        fate = colour in state.winners, dealt[colour], leaders, colour not in state.playing_colours
        _, wins, played, _ = standings.get(same_name(names[colour]), (None, 0, 0, 0))
        lines.append(PartyLine(colour, names[colour], *fate, wins, played))
    letters, day = sum(len(names[colour]) + 4 for colour in state.winners), _day_ended(session)
    return End(
        names=names,
        winners=state.winners[:],
        hue=state.winners[0] if len(state.winners) == 1 else "",
        length="long" if letters > 30 else "short" if len(state.winners) == 1 and letters <= 12 else "middling",
        ending=match.ending,
        rounds=state.round,
        breakers=state.breaker_count or len(story["chart"].pictures),
        story=story,
        is_partial=is_partial,
        by_nobody=by_nobody,
        lines=lines,
        day=time.strftime("%d %B %Y", day).lstrip("0"),
        file_name=file_name(time.strftime("%Y-%m-%d", day), *names.values(), extension="png"),
        match_id=match_id,
        note=session.label.note,
        can_share=bool(session.device.get("canShare")),
        is_unfinished=bool(match_id) and is_starting,
    )
