"""A step on screen: its open question with the news that leads up to it, or one of its results."""

from collections.abc import Iterable

from annustar.app.rendering import say
from annustar.app.screens import Context, Wanted, pieces
from annustar.app.screens.scene_picture import asks_about_all, question_picture, result_picture
from annustar.app.session import Session
from pycore import ASK, FIELD_NAMES, Prompt, Report, Source, Words, constants

_MOST_DICE = 6
_DENSITIES = {"roomy": 15, "full": 20, "packed": 26}


def announcement(session: Session) -> str:
    """For screen readers: what the last tap brought, and what is wanted next."""
    if (match := session.shown_match) is None:
        return ""
    if report := session.report:
        return " ".join(line.text for line in report.lines if not line.is_routine)
    if (prompt := match.prompt) and (so_far := match.report_so_far()):
        question = "".join(part.text for part in prompt.home_count.parts) if prompt.home_count else prompt.text
        return " ".join([f"{so_far.title}.", *(line.text for line in so_far.news), question, prompt.note])
    news = [line.text for line in subject.lines] if (subject := match.subject) else []
    if (turn := match.turn()) is None:
        return " ".join(news)
    playing = match.options.name_of(turn.party) if turn.party != turn.player else None
    return " ".join([*news, say("play.turn", player=match.options.name_of(turn.player), playing=playing)])


def on_screen(session: Session) -> Report | None:
    return session.report or session.match.report_so_far()


def stand_ins_on_screen(session: Session) -> list[Source]:
    return report.stand_ins if (report := on_screen(session)) else []


def _sheet_as_drafted(session: Session, colour: str, sheet: Context) -> Context:
    """A modifier that was never entered is offered as 0, and HP as its maximum, so that confirming enters them."""
    figures = {field: 0 if field in constants.MODIFIERS and value is None else value for field, value in sheet.items()}
    figures["hp"] = sheet["max_hp"] if sheet["hp"] is None else sheet["hp"]
    return figures | dict(session.view.draft.get(colour, {}))


def _question(session: Session, state: Context, prompt: Prompt) -> Context:
    match, draft = session.match, session.view.draft
    names = {colour: match.options.name_of(colour) for colour in prompt.parties or prompt.fields}
    # A prompt's `previous` is no part of its equality, which decides whether a region is drawn again.
    context = {"prompt": prompt, "names": names, "previous": prompt.previous}
    if prompt.home_count:
        return context | {"counts": prompt.home_count.known | draft.get("home", {})}
    if prompt.kind == "pieces":
        return context | {"tools": pieces.question_tools(session)}
    if prompt.kind == "sheets":
        sheets = {colour: _sheet_as_drafted(session, colour, state["parties"][colour]) for colour in prompt.fields}
        weights, usual = match.tables.weights, match.tables.weight()
        return context | {"sheets": sheets, "labels": FIELD_NAMES, "weights": weights, "usual_weight": usual}
    if prompt.kind == "winners":
        only = prompt.parties if len(prompt.parties) == 1 else ()
        return context | {"ticked": [*filter(draft.get, draft)] if draft else prompt.previous or only}
    return context


def _is_empty(state: Context, prompt: Prompt) -> bool:
    standing = [*(piece for colour in prompt.parties for piece in state["parties"][colour]["pieces"])]
    standing += state["creatures"] if len(prompt.parties) > 1 else []
    return all(each["at"] not in prompt.spaces for each in standing)


def _has_no_partners(state: Context, prompt: Prompt) -> bool:
    """Blank fields would otherwise be confirmed as "nobody has one" by a table that keeps partners on paper."""
    return all(
        fields == ("partner",) and not state["parties"][each]["partner"] for each, fields in prompt.fields.items()
    )


def _answers_bar(session: Session, state: Context, prompt: Prompt) -> Context:
    match, has_draft = session.match, bool(session.view.draft)
    knows_none = match.options.pieces == ASK and not (match.state.follows_pieces or has_draft)
    return {
        "prompt": prompt,
        "previous": prompt.previous,
        "is_empty": prompt.kind == "pieces" and _is_empty(state, prompt),
        "prefers_table": knows_none and asks_about_all(session, prompt),
        "prefers_paper": not has_draft and _has_no_partners(state, prompt),
    }


def _fold(session: Session, report: Report, prompt: Prompt | None) -> Context:
    dice = [die for line in report.lines for die in line.dice] + (session.match.open_dice() if prompt else [])
    return {
        "dice": dice[-_MOST_DICE:],
        "stand_ins": report.stand_ins,
        "not_updated": [] if prompt else report.not_updated.what,
    }


def _density(report: Report) -> str:
    """The largest type in which it fits a tablet, going by a rough count of its lines there."""

    def lines(texts: Iterable[Words], width: int) -> int:
        return sum(-(-sum(len(part.text) for part in words) // width) for words in texts)

    count = lines((*report.steps, *report.warnings), 34) + lines((*report.first, *report.holds, *report.asides), 48)
    count += sum(1 + lines(card.tasks, 26 if card.hp else 34) for card in report.cards)
    count += len(report.notes) * 2 + bool(report.lasts) + bool(report.not_updated.what) * 2
    return next((name for name, most in _DENSITIES.items() if count <= most), "crammed")


def _reveal(session: Session, report: Report) -> tuple[str, Context]:
    return "scene/reveal", {"page": report.page if report.is_of_a_breaker else None, "count": session.match.state.trips}


def regions(session: Session) -> Wanted:
    match, state = session.match, pieces.drafted_snapshot(session)
    if report := session.report:
        return {
            "lines": ("scene/result", {"report": report, "density": _density(report)}),
            "ask": ("scene/ask", {"prompt": None}),
            "picture": ("scene/picture", result_picture(session, state, report)),
            "fold": ("scene/fold", _fold(session, report, None)),
            "reveal": _reveal(session, report),
            "bar": ("scene/bar", {"prompt": None, "scope": report.scope_to_work_out}),
        }
    prompt, so_far, subject = match.prompt, match.report_so_far(), match.subject
    assert prompt  # A scene shows a result or a question, and a question belongs to a step.
    assert so_far
    assert subject
    heading = {"kicker": subject.occasion, "title": subject.title, "page": subject.page}
    return {
        "lines": ("scene/news", heading | {"lines": so_far.news}),
        "ask": ("scene/ask", _question(session, state, prompt)),
        "picture": ("scene/picture", question_picture(session, state, prompt, so_far)),
        "fold": ("scene/fold", _fold(session, so_far, prompt)),
        "reveal": _reveal(session, so_far),
        "bar": ("scene/bar", _answers_bar(session, state, prompt)),
    }
