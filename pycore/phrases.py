"""Every sentence of the log, by kind. Saves hold a kind and its facts, so a kind never goes and gains no fact."""

from typing import NamedTuple

from pycore import figures

HEADING, WARNING, INSTRUCTION = "heading", "warning", "instruction"


class Phrase(NamedTuple):
    template: str
    ruling: str | None = None
    tone: str = ""
    table: str | None = None
    """A table that the sentence recites."""


def _on_the_table(template: str, ruling: str | None = None, table: str | None = None) -> Phrase:
    return Phrase(template, ruling, INSTRUCTION, table)


_BOARD = {
    "restarted": Phrase("This step starts over: the app now asks its questions differently.", tone=WARNING),
    "turn_ends": Phrase("{party:party} ends the turn."),
    "turn_skipped": Phrase("{party:party}'s turn is skipped.", "skipped-turn"),
    "round_ended": Phrase("The rest of the round is played out."),
    "round_begins": Phrase("Round {round:n} begins with {party:party}."),
    "nightfall": Phrase("Night {round:n} falls.", tone=HEADING),
    "mends": Phrase("The Annustar mends to **{total:n}**."),
    "token_passes": Phrase("The god token passes to {party:party}."),
    "weather": Phrase("The weather is now **{weather}**."),
    "wind": Phrase("The wind is now **{strength}, {direction}**."),
    "no_wind": Phrase("There is now **no wind**."),
    "calendar_ends": Phrase("The god piece reaches the calendar's end."),
    "ceasefire_rises": Phrase("The god piece reaches the calendar's end: the ceasefire meter is at **{total:n}**."),
    "damage": Phrase("{party:party} deals **{amount:n} damage** to the Annustar, now at {total:n}."),
    "stray_damage": Phrase(
        "The Annustar takes **{amount:n} damage** from no party, now at {total:n}. {holder:party} moves the marker."
    ),
    "night_damage": Phrase("That damage was dealt in the night."),
    "excess_lost": Phrase(f"It stops at {figures.BREAKING_DAMAGE}, so {{amount:n}} of that is lost."),
    "breaker_due": Phrase("**A Breaker comes tonight.**", tone=WARNING),
    "breaker_due_later": Phrase("**A Breaker comes in the next night.**", "night-damage", WARNING),
    "marked": Phrase("{party:party} marks **{action}**."),
    "unmarked": Phrase("{party:party}'s {action} is cleared."),
    "no_marks": Phrase("{party:party} has no action marked."),
    "crown": Phrase("{party:party} uses the **crown**."),
    "corrected": Phrase("Corrected by hand: {marker} is now **{value}**."),
    "corrected_party": Phrase("Corrected by hand: {marker} is now {party:party}'s."),
    "crown_corrected": Phrase("Corrected by hand: {party:party}'s crown is **{value}**."),
    "paused": Phrase("The match is paused."),
    "resumed": Phrase("The match goes on."),
    "leaves": Phrase("{party:party} leaves the match. Take its pieces off the board.", "party-left"),
    "ceasefire": Phrase("**Ceasefire!** The match ends now.", tone=HEADING),
    "rank": Phrase("{party:party}: {home:#piece} home, and the furthest of the rest is {at:on}."),
    "rank_all_home": Phrase("{party:party}: all pieces home."),
    "rank_tie": Phrase("The furthest piece breaks the tie for most pieces home.", "furthest-piece"),
    "rank_on_table": _on_the_table(
        "Most pieces home wins. Among those tied, the piece not yet home that has come furthest from its own start"
        " decides. Those still level share the win.",
        "furthest-piece",
    ),
    "wins": Phrase("The match is over: {parties:parties} **wins**."),
    "share_win": Phrase("The match is over: {parties:parties} **share the win**."),
    "no_winner": Phrase("The match is over, with no winner named."),
}

_MAIN_BOARD = {
    "placed": Phrase("{who:who} is {at:on}."),
    "placed_facing": Phrase("{who:who} is {at:on}, facing {facing}."),
    "unplaced": Phrase("{who:who} is somewhere on the pathway."),
    "condition": Phrase("{who:entity} is **{condition}**."),
    "cured": Phrase("{who:entity} is no longer {condition}."),
    "weighs": Phrase("{who:entity} now has {weight} weight."),
    "sheet": Phrase("{party:party}'s sheet: {figures}."),
    "loses_hp": Phrase("{party:party} **loses {amount:n} HP**."),
    "loses_hp_to": Phrase("{party:party} **loses {amount:n} HP**, and has {hp:n} left."),
    "zero_hp": Phrase("{party:party} has reached **0 HP**. What follows is in another chapter.", tone=WARNING),
    "full_hp": Phrase("{party:party}'s HP goes to its **maximum**."),
    "full_hp_of": Phrase("{party:party}'s HP goes to its **maximum, {hp:n}**."),
    "creature_added": Phrase("{who:entity} joins the board with {hp:n} HP."),
    "creature_hurt": Phrase("{who:entity} **loses {amount:n} HP**, and has {hp:n} left."),
    "creature_hp": Phrase("{who:entity} now has {hp:n} HP."),
    "creature_unharmed": Phrase("{who:entity} can't be damaged."),
    "creature_gone": Phrase("Take {who:entity} off the board."),
}

_BREAKERS = {
    "breaks": Phrase("The Annustar breaks. This is Breaker {count:n}, and the damage drops to {total:n}."),
    "started_by_hand": Phrase("The players start Breaker {count:n} by hand, and the damage is set to {total:n}."),
    "possibility": Phrase("**{breaker:breaker}**", tone=HEADING),
    "companion": Phrase("With it comes **{breaker:breaker}**", "companion-duration", HEADING),
    "taken_up": Phrase("Corrected by hand: **{breaker:breaker}** is in effect."),
    "ends": Phrase("**{breaker:breaker}** is over."),
    "ends_early": Phrase("**{breaker:breaker}** ends early."),
    "conditions_end": Phrase("Clear the conditions that it brought.", "what-ends"),
    "sheets_return": Phrase("Every sheet goes back to its owner."),
    "tornado_leaves": Phrase("Take the tornado off the board. Its fright stays until you clear it.", "what-ends"),
    "nobody_out": Phrase("Nobody is on the pathway."),
    "nobody_there": Phrase("Nobody stands {at:on}."),
    "nuke_on_table": _on_the_table("Every piece on the pathway falls **unconscious**. Creatures don't."),
    "rescue_on_table": _on_the_table(
        "A party with pieces on the pathway, and none in its yard or lane, may send **one** of them to its yard.",
        "nuke-rescue",
    ),
    "rescued": Phrase("Send {who:entity} **to its yard**.", "nuke-rescue"),
    "no_rescue": Phrase("{party:party} leaves its pieces where they lie."),
    "ophanim": Phrase("Put the Ophanim **{spot:on}**, facing forward.", "spot-roll"),
    "creature_stats": Phrase("It has **{hp:n} HP**. You move it, by its own rules."),
    "eliminated": Phrase("{who:entity} is **eliminated**: send it to its yard.", "ophanim-eliminates"),
    "ophanim_on_table": _on_the_table(
        "Whatever stood there is **eliminated**. A piece goes to its yard, and its party's HP goes to its maximum.",
        "ophanim-eliminates",
    ),
    "shutdown": Phrase(
        "**Shutdown.** No structure can be used, every hack fails, and a player with an empty yard can't rizz remotely."
        " Anything whose own rule mentions solar flares or Y7K follows that rule."
    ),
    "sun_balls": Phrase(f"Each party empties its looted weapon slot, and puts **one {figures.SUN_BALL}** in it."),
    "sun_ball_use": Phrase("Consume it as an action for a punch, if one is possible, that is a **sure critical hit**."),
    "time_slow": Phrase("**No bonus actions** and **no reactions**."),
    "halved": Phrase("Movement rolls are **halved**, rounded down.", "halved-down"),
    "time_haste": Phrase("Each turn has **two actions**, and movement rolls are **doubled**."),
    "new_partner": Phrase("{party:party} gains a catgirl or catboy partner, at **value {value:n}**.", "partner-value"),
    "keeps_partner": Phrase("{party:party} has a partner already, so nothing changes."),
    "dating_on_paper": _on_the_table(
        f"Each party with no catgirl or catboy partner gains one, at **value {figures.NEW_PARTNER_VALUE}**.",
        "partner-value",
    ),
    "partner_cools": Phrase("{party:party}'s partner goes from {before:n} to **value {value:n}**.", "partner-value"),
    "no_partners": Phrase("Nobody has a partner, so nothing changes."),
    "hormones_on_paper": _on_the_table(
        f"Each partner's value **falls by {figures.HORMONES_LOSS}**, to no less than 1.", "partner-value"
    ),
    "angel": Phrase("Put an angel **{spot:on}**, behind {party:party}'s furthest piece.", "angel-spaces"),
    "angel_at_start": Phrase("{party:party} has no piece out, so put an angel **{spot:on}**.", "angel-spaces"),
    "angels_on_table": _on_the_table(
        "In turn order, put **one angel per party** on the nearest empty space behind its furthest piece on the"
        " pathway. For a party with no piece there, begin at the space before its start.",
        "angel-spaces",
    ),
    "angel_stats": Phrase("Each angel has **{hp:n} HP**. You move them, by their own rules."),
    "forecast": Phrase("Ignore the calendar: the round's weather is **{weather}**."),
    "spared": Phrase("{who:entity} is spared."),
    "epidemic_on_table": _on_the_table(
        "In turn order, each party rolls a **d{die:n} for each of its pieces** on the pathway, nearest its start first."
        " Then {holder:party} rolls for each creature, nearest Green's start first.",
        "epidemic-order",
    ),
    "epidemic_table": _on_the_table("Until nightfall: {rows}.", table="epidemic"),
    "all_afflicted": _on_the_table("Every piece and creature now on the pathway is **{condition}**."),
    "until_nightfall": Phrase("That holds until nightfall, whoever's turn it is."),
    "stabilized": Phrase("The Annustar's damage becomes **{total:n}**."),
    "swap_direction": Phrase("Each player takes the sheet of the next party **{direction}**."),
    "controls": Phrase("{player:party} plays {party:party}."),
    "swap_limits": Phrase("Turns keep their order, and markers stay with the party. {limits}."),
    "swap_foul": Phrase("Damaging or altering another's sheet is a **victim foul** against its owner."),
    "swap_penalty": Phrase("Damaging or altering another's sheet costs a **penalty roll**."),
    "silence": Phrase(
        "**No talking**, except to take an action, bonus action, reaction or other phase of your turn, or to call a"
        " foul. An offender takes a penalty roll. For an emergency, pause the match."
    ),
    "talked": Phrase("{party:party} broke the silence, and takes a **penalty roll**."),
    "sheet_penalty": Phrase("{party:party} harmed {victim:party}'s sheet, and takes a **penalty roll**."),
    "sheet_foul": Phrase("{party:party} harmed {victim:party}'s sheet: a **victim foul** against {victim:party}."),
}

_TORNADO = {
    "tornado": Phrase("Put the tornado **{spot:on}**.", "spot-roll"),
    "struck": Phrase("The tornado strikes {who:who}, of {weight} weight, for **{amount:n} damage**."),
    "pushed_back": Phrase("Move {who:who} **back {spaces:n}**, to {to:space}."),
    "pushed_on": Phrase(
        "Going back would pass its own start, so move {who:who} **forward {spaces:n}**, to {to:space}."
    ),
    "struck_on_paper": _on_the_table("The tornado **strikes** {who:who}."),
    "struck_on_table": _on_the_table("Whoever stands there is **struck**."),
    "tornado_chart": _on_the_table(
        "A strike goes by weight ({rows}). The push is backward, or forward for a piece that would pass its own start.",
        table="tornado_chart",
    ),
    "fright_on_table": _on_the_table(
        f"Then each piece 1 to {figures.FRIGHT_REACH} spaces behind the tornado that faces it rolls a"
        f" **d{{die:n}} plus neuroticism**, nearest first. It needs {figures.FRIGHT_GOAL} minus its distance, or"
        " it is **frightened**.",
        "fright-order",
    ),
    "nobody_faces": Phrase(f"No piece faces it from the {figures.FRIGHT_REACH} spaces behind."),
    "keeps_nerve": Phrase("{who:entity} **keeps its nerve**."),
    "flight_fails": Phrase("{who:who} fails to stop in time."),
    "flight_stops": Phrase("Move {who:who} to {to:space}: it **stops just short** of the tornado.", "flight-side"),
    "flight_stops_on_table": _on_the_table(
        "{who:who} **stops just short** of the tornado, on the side that it ran from.", "flight-side"
    ),
    "goal": Phrase("With a modifier of {bonus:signed}, that makes {total:n}, against a goal of {goal:n}."),
    "goal_on_paper": Phrase("The goal is {goal:n}, with {modifiers} from the sheet."),
}

_TRUE = {
    "colour_absent": Phrase("The meteorite is {colour}, which nobody plays."),
    "chosen": Phrase("The meteorite is {colour}, so **the chosen ones** are {party:party}."),
    "true_round": Phrase(
        f"This round, each party may begin its action phase with a **d{figures.EXTRA_ACTION_DIE} plus luck**:"
        f" {figures.EXTRA_ACTION_GOAL} or more wins an action, and shards fall. {{party:party}}'s first action is the"
        f" **Take-Down**. At nightfall, {figures.METEORITES} meteorites fall."
    ),
    "enter_on_table": _on_the_table(
        "Whenever {party:party} has no piece on the pathway, it may put one from its yard on its start. If its only"
        " piece there is unconscious, that may get up."
    ),
    "enters": Phrase("Put a piece from {party:party}'s yard **on its start**."),
    "gets_up": Phrase("{party:party}'s only piece on the pathway **gets up**."),
    "too_late": Phrase("This is Breaker {count:n}, so nothing happens. Breaker True goes on alone.", "count-trips"),
    "fatal": Phrase("This is only Breaker {count:n}, so **the match ends now**.", "count-trips"),
    "extra_action": Phrase("{party:party} wins an extra action, and has **{actions:n} actions** this turn."),
    "no_extra_action": Phrase("{party:party} wins no extra action."),
    "shards": Phrase(
        f"**Shards fall.** Each structure, tanks excepted, takes {figures.SHARD_DAMAGE} pure natural damage."
    ),
    "shards_on_table": _on_the_table(
        f"Each party takes **{figures.SHARD_DAMAGE} per piece** that it has on the pathway, and each creature that can"
        f" be damaged takes {figures.SHARD_DAMAGE}."
    ),
    "take_down": Phrase(
        "{who:entity} begins the **Annustaria Take-Down**, with {targets:#target}.", "take-down-targets"
    ),
    "take_down_on_table": _on_the_table(
        "{party:party} picks a piece on the pathway for the **Annustaria Take-Down**. Its targets are all opposing"
        f" pieces and creatures **within {figures.TAKE_DOWN_REACH} spaces**, either way round: nearest first, and on a"
        " tie the one ahead.",
        "take-down-targets",
    ),
    "charge_on_table": _on_the_table(
        "For each target, move next to it, on the side that you come from. Whoever stood there is pushed one space back"
        " that way, and so on down a row.",
        "take-down-moves",
    ),
    "sword_on_table": _on_the_table(
        f"Then attack with the Annustar Essence Sword. A hit deals **1d{figures.SWORD_DIE} plus attack**, at least 1."
        f" After a hit roll a d{figures.LIGHTNING_CHANCE_DIE}: on a {figures.LIGHTNING_CHANCE_DIE}, lightning adds"
        f" **1d{figures.LIGHTNING_DIE}** normal attack damage.",
        "sword-minimum",
    ),
    "unplaced_target": _on_the_table(
        f"The app doesn't know where {{who:who}} stands. Within {figures.TAKE_DOWN_REACH} spaces, attack it too."
    ),
    "no_piece_out": Phrase("{party:party} has no piece on the pathway, so it acts as usual.", "take-down-missed"),
    "take_down_missed": Phrase(
        "{party:party}'s turn ended without the **Take-Down**. If it had a piece on the pathway, that was its first"
        " action: undo to go back.",
        "take-down-missed",
        WARNING,
    ),
    "charges": Phrase("Move {who:who} to **{to:space}**, next to {target:who}.", "take-down-moves"),
    "stays": Phrase("{who:who} can reach {target:who} from where it stands.", "take-down-moves"),
    "shoved": Phrase("Push {who:entity} to **{to:space}**."),
    "lap_at_stake": Phrase(
        "That takes {who:who} across its own start: **a lap is at stake**.", "take-down-moves", WARNING
    ),
    "enters_tornado": Phrase("That takes {who:who} into the tornado: report the strike afterwards.", tone=WARNING),
    "misses": Phrase("The attack on {who:who} **misses**."),
    "sword": Phrase("The sword hits {who:who} for **{amount:n}**, with attack {attack:signed}.", "sword-minimum"),
    "sword_on_paper": Phrase("The sword hits {who:who} for **{amount:n} plus attack**, at least 1.", "sword-minimum"),
    "no_lightning": Phrase("No lightning follows."),
    "lightning": Phrase("**Lightning** adds {amount:n} normal attack damage."),
    "meteorite": Phrase("Meteorite {number:n} lands **{spot:on}**.", "spot-roll"),
    "meteorite_hits": Phrase(
        "It deals **{amount:n} normal natural damage** to each on that space.", "meteorite-shared"
    ),
    "meteorite_on_table": _on_the_table(
        f"Anyone there takes **{figures.METEORITE_DICE}d{figures.METEORITE_DIE}** normal natural damage.",
        "meteorite-shared",
    ),
}

PHRASES = _BOARD | _MAIN_BOARD | _BREAKERS | _TORNADO | _TRUE
