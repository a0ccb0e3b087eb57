"""The Take-Down's sentences, its result and its rulings."""

from collections.abc import Iterable

from pycore.book import add_ruling
from pycore.breakers.possibilities.annustaria_breaker_true.constants import (
    LIGHTNING_CHANCE_DIE,
    LIGHTNING_DIE,
    SWORD_DIE,
    SWORD_STATS,
    TAKE_DOWN_REACH,
)
from pycore.text import Aid, Cell, Chart, ChartRow, Roll, Strip
from pycore.text.phrases import Phrase, Surroundings, add_phrases, folded, instruction, warning


def _on_the_table(given: Surroundings) -> Iterable[Aid]:
    cells = (
        Cell("you", look=given.facts.get("party", "piece")),
        Cell("pushed here"),
        Cell("you land", is_main=True),
        Cell("target", look="piece"),
    )
    note = "Ignore corners and divides. Ties: ahead first. Pushes pass on."
    yield Strip("For each target", cells, note, has_arrow=False)
    rows = (
        ChartRow(("Attack", "as with any weapon")),
        ChartRow(("On a hit", f"1d{SWORD_DIE} + attack, at least 1"), Roll("the sword's damage", 1, SWORD_DIE)),
        ChartRow(("Then", f"1d{LIGHTNING_CHANCE_DIE} for lightning"), Roll("lightning", 1, LIGHTNING_CHANCE_DIE)),
        ChartRow(
            (f"On a {LIGHTNING_CHANCE_DIE}", f"+1d{LIGHTNING_DIE} normal attack damage"),
            Roll("the lightning's damage", 1, LIGHTNING_DIE),
        ),
    )
    yield Chart("Annustar Essence Sword", (), rows, SWORD_STATS)


add_phrases(
    take_down=Phrase(
        "{who:entity} begins the **Annustaria Take-Down**, with {targets:#target}.",
        "who targets",
        "take-down-targets",
        needs_board=True,
        aside="Each move is from where the piece began to where it ends up.",
    ),
    take_down_on_table=instruction(
        "{party} picks a piece on the pathway for the **Annustaria Take-Down**. Its targets are all opposing"
        f" pieces and creatures **within {TAKE_DOWN_REACH} spaces**, either way round, ignoring corners and divides:"
        " nearest first, and on a tie the one ahead.",
        "party",
        "take-down-targets",
        steps=(
            "{party} picks an awake piece. None out? **Enter one.**",
            f"It attacks every opponent **within {TAKE_DOWN_REACH} spaces**, nearest first.",
        ),
        aids=_on_the_table,
    ),
    charge_on_table=instruction(
        "For each target, move next to it, on the side that you come from. Whoever stood there is pushed one space back"
        " that way, and so on down a row.",
        ruling="take-down-moves",
        is_folded=True,
    ),
    sword_on_table=instruction(
        f"Then attack with the Annustar Essence Sword. A hit deals **1d{SWORD_DIE} plus attack**, at least 1."
        f" After a hit roll a d{LIGHTNING_CHANCE_DIE}: on a {LIGHTNING_CHANCE_DIE}, lightning adds"
        f" **1d{LIGHTNING_DIE}** normal attack damage.",
        ruling="sword-minimum",
        is_folded=True,
    ),
    no_targets=Phrase(
        f"By the pieces entered, **nobody is within {TAKE_DOWN_REACH} spaces** of {{who:entity}}.", "who"
    ),
    unplaced_targets=instruction(
        f"The app has no space for {{creatures}}. Attack any within {TAKE_DOWN_REACH} spaces too.", "creatures"
    ),
    # Only format 1 has this one.
    unplaced_target=instruction(
        f"The app doesn't know where {{who}} stands. Within {TAKE_DOWN_REACH} spaces, attack it too.", "who"
    ),
    no_piece_out=Phrase(
        "{party} has no piece on the pathway, so it acts as usual, unless it **enters one** now.",
        "party",
        "take-down-missed",
    ),
    no_piece_awake=Phrase(
        "{party} has no piece awake on the pathway, so it acts as usual, unless one gets up.",
        "party",
        "take-down-missed",
    ),
    charges=folded("Move {who} to **{to}**, next to {target}.", "who to target", "take-down-moves"),
    stays=folded("{who} can reach {target} from where it stands.", "who target", "take-down-moves"),
    shoved=folded("Push {who:entity} to **{to}**.", "who to"),
    pushed_if_there=warning("A creature that the sword has eliminated isn't pushed, and passes no push on."),
    lap_at_stake=warning(
        "That takes {who} across its own start: **a lap is at stake**.",
        "who",
        "take-down-moves",
        warning="On the way, {who} crosses its own start: **a lap is at stake**.",
    ),
    misses=Phrase("The attack on {who} **misses**.", "who", tally=("miss", "misses")),
    sword=Phrase(
        "The sword hits {who} for **{amount}**, with attack {attack}.",
        "who amount attack",
        "sword-minimum",
        tally=("hit", "hits"),
    ),
    sword_on_paper=Phrase(
        "The sword hits {who} for **{amount} plus attack**, at least 1.",
        "who amount",
        "sword-minimum",
        card="Lose **{amount} + the attacker's attack**, at least 1.",
    ),
    no_lightning=folded("No lightning follows."),
    lightning=Phrase(
        "**Lightning** adds {amount} normal attack damage.",
        "amount",
        tally=("lightning strike", "lightning strikes"),
        aside="Lightning is normal attack damage.",
    ),
    lightning_on_paper=Phrase(
        "**Lightning** adds {amount} normal attack damage to that.",
        "amount",
        card="Lose **{amount}** more, to lightning.",
    ),
)

add_ruling(
    "take-down-targets",
    "annustaria-breaker-true sword",
    "The Take-Down's reach is counted along the ring, both ways. Its targets and their order are fixed before the"
    " piece moves, and at equal distance the one ahead goes first.",
    "The book gives a range and an order, but no direction and no tie-break.",
)
add_ruling(
    "take-down-missed",
    "annustaria-breaker-true",
    "An unconscious piece can't make the Take-Down, and with no piece that can, the chosen ones act as usual."
    " Otherwise no other action comes before it, and ending or skipping their turn without it gets a warning, not a"
    " refusal.",
    "The action needs a piece, and the app can't see the table.",
)
add_ruling(
    "take-down-moves",
    "annustaria-breaker-true",
    "The piece arrives on the side from which it comes, and stays put if it is already next to the target or on"
    " its space. A push passes on down a row of occupied spaces, but never round to the target. Where a move or"
    " push crosses a piece's own start, the app makes it and warns that a lap is at stake.",
    "The book's sentence on this move is garbled, and covers only one pushed piece.",
)
add_ruling(
    "sword-minimum",
    "sword",
    "A hit with the sword adds the party's attack modifier, and deals at least 1 damage.",
    "The book gives only the sword's die, and leaves weapon attacks to another chapter. A negative modifier could"
    " otherwise turn a hit into nothing, or into healing.",
)
