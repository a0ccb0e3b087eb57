"""The editor of one table, with a preview of what saving it would do."""

from annustar.app.rendering import say
from annustar.app.screens import Context
from annustar.app.screens.book import WALK, progress, standing_of
from annustar.app.session import Editor, Session
from annustar.app.storage import Renames, records
from annustar.app.table_draft import KEEP, REMOVE, TableDraft
from annustar.app.table_outcome import outcome_of
from pycore import (
    BOARD,
    CREATURES,
    LAYOUTS,
    RULINGS,
    SWITCHES,
    Layout,
    RuleError,
    Tables,
    json_text,
    listed_as,
    read_pasted,
)


def fingerprint(tables: Tables, table: str) -> str:
    return records.checksum(json_text.compact(tables.facts.to_data()[table]))


def _left_out(layout: Layout, before: Tables, after: Tables, renames: dict[str, str]) -> list[str]:
    """Text replaces a whole table, so it drops whatever of the players' own it doesn't repeat."""
    key = layout.columns[layout.rolled].key
    kept, gone, bare = after.written_rows(layout.id), [], []
    for row in (each for each in before.written_rows(layout.id) if each["confirmed"]):
        name = str(row[key]).lower()
        heirs = [each for each in kept if str(each[key]).lower() == renames.get(name, name)]
        if layout.is_list and not heirs:
            gone.append(row[key])
        elif any(row[text.key] and not any(each[text.key] for each in heirs) for text in layout.text_columns):
            bare.append(row[key])
    said = [say("book.drops_rows", names=gone)] if gone else []
    return [*said, say("book.drops_text", names=bare)] if bare else said


def side_effects(draft: TableDraft, before: Tables, after: Tables, renames: Renames) -> list[str]:
    """What saving does besides the obvious. A list and the tables that pick from it are kept in step."""
    table = draft.table
    said = _left_out(draft.layout, before, after, renames.get(table, {})) if draft.uses_text else []
    for other in (name for name in before.differences(after) if name != table):
        if LAYOUTS[other].is_list:
            added = [name for name in after.names(other) if name not in before.names(other)]
            said.append(say("book.adds_names", table=other, names=added))
        else:
            said.append(say("book.follows_names", table=other))
    return said


def _questions(session: Session, draft: TableDraft, tables: Tables, read: Tables) -> list[Context]:
    """About each dropped name that a row of the players' own gives, or that the match has on a marker or a piece."""
    match, new_names = session.follower, draft.new_names(tables, read)
    in_play = (
        json_text.compact([match.snapshot(), session.view.draft])
        if match and (match.step_count or match.prompt) and new_names
        else ""
    )
    questions = []
    for dropped in draft.dropped(tables, read):
        is_settled = not dropped.uses and (dropped.retyped_as or json_text.compact(dropped.name) not in in_play)
        if is_settled or listed_as(dropped.name, new_names):
            continue
        likeliest_first = sorted(new_names, key=lambda name: name != dropped.retyped_as)
        options = [("", say("book.fate_open")) if dropped.uses else (REMOVE, say("book.fate_gone"))]
        options += [(name, say("book.fate_renamed", name=read.spelled(name))) for name in likeliest_first]
        options.append((KEEP, say("book.fate_kept")))
        questions.append(
            {
                "name": tables.spelled(dropped.name),
                "users": list(dict.fromkeys(user for user, _ in dropped.uses)),
                "options": [([dropped.name, fate], label) for fate, label in options],
                "fate": [dropped.name, draft.fate_of(dropped, new_names) or ""],
            }
        )
    return questions


def _preview(session: Session, draft: TableDraft, tables: Tables) -> Context:
    found: Context = {"preview": None, "questions": [], "remarks": [], "problem": ""}
    if not draft.uses_text and not draft.has_changed_rows:
        return found | {"preview": tables.printed(draft.table)}
    try:
        read = draft.read(tables)
        found["preview"] = read.printed(draft.table)
        found["questions"] = _questions(session, draft, tables, read)
        skipped = read_pasted(draft.layout, draft.text).skipped if draft.uses_text else []
        our_heading = " ".join(read.heading(draft.table))
        found["remarks"] = [say("book.skipped", lines=skipped)] if skipped not in ([], [our_heading]) else []
        outcome = outcome_of(draft, tables, read)
        after = outcome.book
        found["preview"] = after.printed(draft.table)
        found["remarks"] += side_effects(draft, tables, after, outcome.renames)
    except RuleError as problem:
        is_out_of_sight = not draft.shows_text and any(not each["fate"][1] for each in found["questions"])
        found["problem"] = say("book.question_below", problem=problem) if is_out_of_sight else str(problem)
    return found


def _follow_saved_table(editor: Editor, tables: Tables) -> None:
    """With nothing typed, the editor shows the table as another tab has left it."""
    if not editor.draft.has_typing and not editor.draft.began_with(tables):
        editor.draft = editor.draft.afresh(tables)


def editor_context(session: Session) -> Context:
    assert session.editor
    editor, table = session.editor, session.editor.draft.table
    _follow_saved_table(editor, tables := session.book)
    draft, key = editor.draft, editor.draft.columns[0].key
    needed = Tables().names(CREATURES) if table == CREATURES else []  # The rules rely on these rows.
    return _preview(session, draft, tables) | {
        "layout": draft.layout,
        "tables": tables,
        "standing": standing_of(tables, table),
        "seen": fingerprint(tables, table),
        "example": _example(tables, table),
        "page": f"{table}-{draft.edition}",
        "shows_text": draft.shows_text,
        "text": draft.text,
        "die": draft.die,
        "rows": [row | {"is_needed": draft.was(row).get(key) in needed} for row in draft.rows],
        "has_new_row": editor.has_new_row,
        "is_changed": draft.uses_text or draft.has_changed_rows,
        "has_typing": draft.has_typing,
        "can_save_part": not draft.uses_text and draft.has_changed_rows and draft.has_unchecked_rows,
        "can_bring_back": bool(editor.discarded),
        "is_outdated": not draft.began_with(tables),
        "is_from_import": bool(editor.file) and draft.uses_text,
        "has_site_book": bool(session.library.site_book),
        "can_restore": _can_restore(session.library.site_book or Tables(), tables, table),
        "is_mid_step": session.is_mid_step and table != BOARD,
        "news": editor.news,
        "refusal": editor.refusal,
        "walk": _walk(session, WALK.index(table)) if editor.is_walk else None,
        "switches": {name: (switch, RULINGS[switch.ruling]) for name, switch in SWITCHES.items()},
    }


def _can_restore(start: Tables, tables: Tables, table: str) -> bool:
    """A stand-in whose rows only took names from the players' list has nothing to go back to."""
    is_stand_in_either_way = table not in (*tables.own_tables(), *start.own_tables())
    return table in tables.differences(start) and not (is_stand_in_either_way and LAYOUTS[table].rolled)


def _example(tables: Tables, table: str) -> str:
    if LAYOUTS[table].may_be_empty:
        return say("book.example", table=table)
    return (" " if LAYOUTS[table].rolled else "; ").join(tables.printed(table)["rows"][0]["cells"])


def _walk(session: Session, at: int) -> Context:
    before, after = WALK[at - 1] if at else None, WALK[at + 1] if at + 1 < len(WALK) else None
    return progress(session.book) | {"number": at + 1, "before": before, "after": after}
