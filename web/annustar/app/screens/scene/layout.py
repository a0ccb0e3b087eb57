"""Which parts a scene has, and how they share the screen."""

from annustar.app.rendering import say
from annustar.app.screens import Wanted, pieces
from annustar.app.screens.scene.aids import aids_of, has_board
from annustar.app.screens.scene.bar import bar_of
from annustar.app.screens.scene.questions import asked, question_of
from annustar.app.screens.scene.telling import AIDED, PLACING, STAGE, TABLE, heading_of, stage_of, telling_of
from annustar.app.session import Session
from pycore import plain


def layout_of(session: Session) -> str:
    if not (report := session.on_stage):
        return ""
    if pieces.is_drafting(session):
        return PLACING
    if (keypad := session.question and session.match.keypad()) and keypad.keys[0].page:
        return TABLE
    has_aids = report.aids and not report.tiles and (report.is_beside_question or not session.question)
    return AIDED if has_board(session, report) or (has_aids and not report.omen) else STAGE


def regions(session: Session) -> Wanted:
    report, prompt, layout = session.on_stage, session.question, layout_of(session)
    assert report  # A scene shows a result, or a question with the result so far.
    stage = stage_of(session.match, report)
    return {
        "backdrop": ("scene/backdrop", stage._replace(key="")),
        "stage": ("scene/stage", stage),
        "heading": ("scene/heading", heading_of(session.match, report)),
        "lines": ("scene/lines", telling_of(session, report, layout)),
        "picture": ("scene/picture", aids_of(session, report, layout)),
        "ask": question_of(session, prompt, report, layout) if prompt else ("none", {}),
        "bar": ("scene/bar", bar_of(session, report)),
    }


def announcement(session: Session) -> str:
    """For screen readers: what the last tap brought, and what is wanted next."""
    if (match := session.shown_match) is None:
        return ""
    if report := session.report:
        return " ".join([report.omen, *(line.text for line in report.lines if not line.is_routine)]).strip()
    if (prompt := match.prompt) and (so_far := match.report_so_far()):
        question = asked(match, prompt)
        told = so_far.steps if prompt.shows_result else [line.parts for line in so_far.news]
        said = map(plain, (*so_far.first, *told, question.words))
        return " ".join(filter(None, [f"{so_far.title}.", so_far.omen, *said, question.note]))
    news = [line.text for line in subject.lines] if (subject := match.subject) else []
    if (turn := match.turn()) is None:
        return " ".join(news)
    playing = match.options.name_of(turn.party) if turn.party != turn.player else None
    return " ".join([*news, say("play.turn", player=match.options.name_of(turn.player), playing=playing)])
