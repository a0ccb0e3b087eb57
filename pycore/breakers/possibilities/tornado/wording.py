"""The Tornado's sentences, its result and its rulings."""

from collections.abc import Iterable

from pycore.book import WEIGHTS, Row, add_ruling, damage_text
from pycore.breakers.possibilities.tornado.constants import FRIGHT_GOAL, FRIGHT_REACH
from pycore.text import (
    Aid,
    Cell,
    Chart,
    ChartRow,
    Roll,
    Strip,
    capitalized,
    counted,
    if_stand_in,
    note_words,
    written_row,
)
from pycore.text.phrases import (
    AS_TOLD,
    Phrase,
    Surroundings,
    add_phrases,
    aside,
    clearing,
    folded,
    instruction,
    warning,
)


def _chart_row(row: Row) -> ChartRow:
    damage = (row["dice"], row["die"], row.get("plus", 0))
    cells = (capitalized(written_row(WEIGHTS, row)["weight"]), damage_text(*damage), counted(row["push"], "space"))
    return ChartRow(cells, Roll(f"{row['weight']} weight", *damage) if row["dice"] else None, note_words(WEIGHTS, row))


def _chart(given: Surroundings) -> Iterable[Aid]:
    rows = tuple(map(_chart_row, given.tables.rows(WEIGHTS)))
    note = "A piece that would pass its own start goes forward instead."
    yield Chart("Struck", ("Weight", "Damage", "Pushed back"), rows, note, stand_in=if_stand_in(WEIGHTS, given.tables))


def _spaces_behind(given: Surroundings) -> Iterable[Aid]:
    seat, past = divmod(given.facts.get("spot", 0), given.geometry.quadrant)

    def label(count: int) -> str:
        return f"{count} past" if count > 0 else f"{-count} before" if count else "the start"

    cells = (
        *(Cell(label(past - away), f"{FRIGHT_GOAL - away}+", "needs") for away in range(FRIGHT_REACH, 0, -1)),
        Cell(label(past), look="tornado", is_main=True),
    )
    roll = Roll("a save", 1, given.tables.row("saving_die")["die"])
    yield Strip(f"From {given.geometry.seats[seat].capitalize()}'s start", cells, roll=roll)


add_phrases(
    tornado=Phrase("Put the tornado **{spot:on}**.", "spot", "spot-roll"),
    tornado_leaves=clearing(
        "Take the tornado off the board. Its fright stays until you clear it.",
        ruling="what-ends",
        clearing="Take **the tornado** off the board.",
    ),
    struck=Phrase(
        "The tornado strikes {who}, of {weight} weight, for **{amount} damage**.",
        "who weight amount",
        card="Struck.",
    ),
    not_pushed=Phrase("{who} **isn't pushed**.", "who", card="Not pushed."),
    pushed_back=folded("Move {who} **back {spaces}**, to {to}.", "who spaces to", "push-distance"),
    pushed_on=folded(
        "Going back would pass its own start, so move {who} **forward {spaces}**, to {to}.", "who spaces to"
    ),
    struck_on_paper=instruction(
        "The tornado **strikes** {who}.", "who", steps=("{who} is **struck**: go by its weight.",)
    ),
    struck_on_table=instruction("Whoever stands there is **struck**."),
    tornado_chart=instruction(
        "A strike goes by weight ({rows:@tornado_chart}). The push is backward, or forward for a piece that would pass"
        " its own start.",
        "rows:@tornado_chart",
        table=WEIGHTS,
        aids=_chart,
    ),
    fright_on_table=instruction(
        f"Then each piece 1 to {FRIGHT_REACH} spaces behind the tornado that faces it rolls a"
        f" **d{{die}} plus neuroticism**, nearest first. It needs {FRIGHT_GOAL} minus its distance, or"
        " it is **frightened**.",
        "die",
        "fright-order",
        steps=(
            (
                f"Pieces facing it from 1 to {FRIGHT_REACH} behind save with **d{{die}} + neuroticism**, or are"
                " **frightened**."
            ),
        ),
        aids=_spaces_behind,
    ),
    fright_on_paper=instruction(
        f"If that leaves {{who}} 1 to {FRIGHT_REACH} spaces behind the tornado, it rolls a **d{{die}} plus"
        f" neuroticism**. It needs {FRIGHT_GOAL} minus its distance, or it is **frightened**.",
        "who die",
        "fright-order",
        steps=(
            (
                f"If {{who}} ends up in the {FRIGHT_REACH} spaces behind, it rolls **d{{die}} +"
                " neuroticism**. If it fails, it is **frightened**."
            ),
        ),
        aids=_spaces_behind,
    ),
    tornado_holds=Phrase(
        "Until nightfall, whoever lands on it or passes through is **struck**, and whoever would flee through it makes"
        " a save first.",
        holds=("Whoever lands on it or passes through is struck.", "Whoever would flee through it saves first."),
    ),
    thrown_is_spared=Phrase(
        "A piece that stood on the tornado's space makes **no fright save**.", ruling="fright-order", holds=(AS_TOLD,)
    ),
    nobody_faces=aside(f"No piece faces it from the {FRIGHT_REACH} spaces behind."),
    keeps_nerve=Phrase("{who:entity} **isn't frightened**.", "who", card="Not frightened", names_places=True),
    flight_fails=Phrase("{who} fails to stop in time.", "who", card="Fails to stop in time."),
    flight_stops=Phrase(
        "Move {who} to {to}: it **stops just short** of the tornado.",
        "who to",
        "flight-side",
        card="It **stops just short** of the tornado.",
    ),
    flight_stops_on_table=instruction(
        "{who} **stops just short** of the tornado, on the side that it ran from.", "who", "flight-side"
    ),
    carried_into_tornado=folded("The Take-Down has carried {who} into the tornado.", "who", "take-down-tornado"),
    carried_on_table=instruction(
        "Afterwards, whoever it carried onto or across the tornado is **struck**.",
        ruling="take-down-tornado",
        steps=("Carried anyone into the tornado? Tap **Someone entered it** afterwards.",),
    ),
    # Only formats 1 and 2 have this one.
    enters_tornado=warning("That takes {who} into the tornado: report the strike afterwards.", "who"),
)

add_ruling(
    "fright-order",
    "tornado",
    "Fright saves go nearest first, and a piece that the tornado has just thrown back saves too.",
    "The book gives no order, and its fright comes after its first strike.",
)
add_ruling(
    "flight-side",
    "tornado",
    "A fleeing piece or creature that passes its save stops on the side that it ran from.",
    "The book stops it before the tornado, and a flight can run either way.",
)
add_ruling(
    "tornado-weather",
    "tornado weather",
    "The weather marker keeps the calendar's weather, and the tornado shows beside it.",
    "The book calls the tornado a weather, but never moves the marker for it.",
)
add_ruling(
    "take-down-tornado",
    "tornado annustaria-breaker-true",
    "Whoever a Take-Down carries onto or across the tornado is struck once, when it is over, the mover first. The"
    " push is from the tornado's space.",
    "The book doesn't say when, and a push in mid-action would take the piece away from its targets.",
)
