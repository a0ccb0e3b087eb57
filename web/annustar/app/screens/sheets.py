"""The parties' sheets, as forms."""

from annustar.app.screens import Context
from annustar.app.screens.sky import label_of
from annustar.app.session import Session
from pycore import FIELD_NAMES, Match


def weights_of(match: Match) -> dict[str, str]:
    """Each with its label."""
    return {each: label_of(match.tables, each) for each in match.tables.weights}


def sheets_context(session: Session, only: str | None = None) -> Context:
    match = session.match
    sheets = {
        colour: sheet | {"name": match.options.names.get(colour, ""), "looted": ", ".join(sheet["looted"])}
        for colour, sheet in match.snapshot()["parties"].items()
        if not sheet["left"] and only in (None, colour)
    }
    refused = {colour: session.refused.get(colour, {}) for colour in sheets}
    return {
        "sheets": {
            colour: sheet | {field: each.typed for field, each in refused[colour].items()}
            for colour, sheet in sheets.items()
        },
        "refused": {colour: [*fields] for colour, fields in refused.items()},
        "names": {colour: match.options.name_of(colour) for colour in sheets},
        "labels": FIELD_NAMES,
        "weights": weights_of(match),
    }
