"""The sentences that belong to no one possibility."""

from pycore.book import BREAKING_DAMAGE, CEASEFIRE_END
from pycore.text.phrases import (
    AS_TOLD,
    FULL,
    HEADING,
    LOSS,
    SET,
    Phrase,
    add_phrases,
    aside,
    echo,
    folded,
    instruction,
    warning,
)

# Turns, the night and the markers
add_phrases(
    restarted=warning("This step starts over: the app now asks its questions differently."),
    turn_ends=Phrase("{party} ends the turn.", "party", is_routine=True),
    turn_skipped=Phrase("{party}'s turn is skipped.", "party", "skipped-turn"),
    round_ended=Phrase("The rest of the round is played out.", is_routine=True),
    round_begins=Phrase("Round {round} begins with {party}.", "round party", is_routine=True),
    nightfall=Phrase("Night {round} falls.", "round", tone=HEADING, is_routine=True),
    mends=aside("The Annustar mends to **{total}**.", "total"),
    token_passes=aside("The god token passes to {party}.", "party"),
    weather=aside("The weather is now **{weather}**.", "weather"),
    wind=aside("The wind is now **{strength}, {direction}**.", "strength direction"),
    no_wind=aside("There is now **no wind**."),
    calendar_ends=aside("The god piece reaches the calendar's end."),
    ceasefire_rises=aside("The god piece reaches the calendar's end: the ceasefire meter is at **{total}**.", "total"),
    damage=aside("{party} deals **{amount} damage** to the Annustar, now at {total}.", "party amount total"),
    stray_damage=aside(
        "The Annustar takes **{amount} damage** from no party, now at {total}. {holder} moves the marker.",
        "amount total holder",
    ),
    cause=aside("The cause: **{cause}**.", "cause"),
    night_damage=aside("That damage was dealt in the night."),
    excess_lost=aside(f"It stops at {BREAKING_DAMAGE}, so {{amount}} of that is lost.", "amount"),
    breaker_due=warning("**A Breaker comes tonight.**"),
    breaker_due_later=warning("**A Breaker comes in the next night.**", ruling="night-damage"),
    marked=Phrase("{party} marks **{action}**.", "party action"),
    unmarked=Phrase("{party}'s {action} is cleared.", "party action", is_routine=True),
    no_marks=Phrase("{party} has no action marked.", "party"),
    crown=Phrase("{party} uses the **crown**.", "party"),
    paused=Phrase("The match is paused."),
    resumed=Phrase("The match goes on."),
    renamed=folded("The {colour} party is now called **{name}**.", "colour name"),
    pieces_ask=echo("From now on the app **works out positions**."),
    pieces_table=echo("From now on the **pieces stay on the table**."),
    sheets_ask=echo("From now on the app **checks each figure** before it uses it."),
    sheets_paper=echo("From now on the **figures stay on paper**."),
    sheets_trust=echo("From now on the app **remembers figures**."),
    leaves=Phrase("{party} leaves the match. Take its pieces off the board.", "party", "party-left"),
    creatures_stay=warning("Still on the board, until you take them off: {creatures}.", "creatures", "party-left"),
    ceasefire_on=Phrase("From now on the **ceasefire** rules are played."),
    ceasefire_off=Phrase("From now on the match is played **without the ceasefire** rules."),
    fouls_on=Phrase("From now on the **foul** rules are played."),
    fouls_off=Phrase("From now on the match is played **without the foul** rules."),
    multiplayer_on=Phrase("From now on the match is in **Multi-Player Parties Mode**."),
    multiplayer_off=Phrase("From now on the match is **no longer in Multi-Player Parties Mode**."),
    turn_order=Phrase("The turn order is now {parties}.", "parties"),
    turn_moves=Phrase("That makes it {party}'s turn.", "party"),
    damage_taken_off=Phrase("**{amount} damage** is taken off the Annustar, which is now at {total}.", "amount total"),
)

# Corrections
add_phrases(
    round_corrected=Phrase("Corrected by hand: the round is now **{value}**.", "value"),
    damage_corrected=Phrase("Corrected by hand: the damage is now **{value}**.", "value"),
    count_corrected=Phrase("Corrected by hand: the count of Breakers is now **{value}**.", "value"),
    ceasefire_corrected=Phrase("Corrected by hand: the ceasefire meter is now **{value}**.", "value"),
    turn_corrected=Phrase("Corrected by hand: the turn is now {party}'s.", "party"),
    token_corrected=Phrase("Corrected by hand: the god token is now {party}'s.", "party"),
    crown_taken=Phrase("Corrected by hand: {party}'s crown is **used**.", "party"),
    crown_returned=Phrase("Corrected by hand: {party}'s crown is **available**.", "party"),
)

# Amendments. The first line is followed by what the entry really was, which the log also shows beside that entry.
_SET_SINCE = "since, so **only the story changes**."
add_phrases(
    amending=aside("An entry is changed, {back:#step} back.", "back:n"),
    amended=warning("**Changed later.**"),
    really_dealt=aside("{party} really dealt **{amount} damage**.", "party amount"),
    really_stray=aside("It was really **{amount} damage** from no party.", "amount"),
    really_lost=aside("{party} really **lost {amount} HP**.", "party amount"),
    really_gained=aside("It was really a **heal of {amount} HP** for {party}.", "party amount"),
    never_was=aside("It is **struck out**."),
    damage_now=aside("The damage is now **{total}**.", "total"),
    hp_now=aside("{party} now has **{hp} HP**.", "party hp"),
    damage_set_since=aside(f"A Breaker or a correction has set the damage {_SET_SINCE}"),
    hp_set_since=aside(f"A Breaker or a correction has set {{party}}'s HP {_SET_SINCE}", "party"),
)

# In place of the steps that a code had no room for
add_phrases(
    elsewhere=Phrase(
        "**Played on another device:** {count:#step}, up to round {round}, which left the damage at {total}.",
        "count round total",
    ),
    breakers_elsewhere=Phrase("{count:#Breaker} came in that time.", "count"),
)

# The end
_CEASEFIRE = f"Ceasefire: its meter reached {CEASEFIRE_END}."
add_phrases(
    ceasefire=folded("**Ceasefire!** The match ends now.", tone=HEADING, ending=_CEASEFIRE),
    rank=Phrase(
        "{party}: {home:#piece} home, and the furthest of the rest is {at}.",
        "party home at",
        needs_board=True,
        card="**{home} home.** The furthest of the rest is {at}.",
    ),
    rank_home=Phrase("{party}: {home:#piece} home.", "party home", card="**{home} home.**"),
    rank_all_home=Phrase("{party}: all pieces home.", "party", card="**All home.**"),
    rank_tie=Phrase(
        "The furthest piece breaks the tie for most pieces home.",
        ruling="furthest-piece",
        aside="A tie goes by the furthest of the other pieces.",
    ),
    rank_on_table=instruction(
        "Most pieces home wins. Among those tied, the piece not yet home that has come furthest from its own start"
        " decides. Those still level share the win.",
        ruling="furthest-piece",
        aside="Most pieces home wins.",
    ),
    wins=Phrase("The match is over: {parties} **wins**.", "parties"),
    share_win=Phrase("The match is over: {parties} **share the win**.", "parties"),
    no_winner=Phrase("The match is over, with no winner named."),
)

# Pieces, sheets and creatures
add_phrases(
    placed=echo("{who} is {at}.", "who at"),
    placed_facing=echo("{who} is {at}, facing {facing}.", "who at facing"),
    unplaced=echo("{who} is somewhere on the pathway.", "who"),
    condition=Phrase(
        "{who:entity} has the condition **{condition}**.",
        "who condition",
        needs_board=True,
        card="**{condition}**",
        names_places=True,
    ),
    condition_by_hand=Phrase(
        "Set by hand: {who:entity} has the condition **{condition}**, until you clear it.",
        "who condition",
        card="Set by hand, {condition}",
        names_places=True,
    ),
    cured=Phrase(
        "{who:entity} no longer has the condition {condition}.",
        "who condition",
        card="Cleared, {condition}",
        names_places=True,
    ),
    party_condition=Phrase(
        "{party} has the condition **{condition}**.", "party condition", card="Set by hand: **{condition}**."
    ),
    party_cured=Phrase(
        "{party} no longer has the condition {condition}.", "party condition", card="Cleared: {condition}."
    ),
    those_out_have=folded("Each party's card has **{condition}**, for its pieces on the pathway.", "condition"),
    until_cleared=Phrase("It stays on the cards until you clear it.", ruling="what-ends", holds=(AS_TOLD,)),
    ruled_out=folded("{party} had no piece on the pathway, so none is {condition}.", "party condition"),
    on_pieces=folded("It is on {count:#piece}.", "count"),
    lasts_the_turn=folded("It ends with that party's turn."),
    lasts_the_night=folded("It ends at nightfall."),
    lasts_with=folded("It ends with {breaker}.", "breaker"),
    condition_ends=folded("The condition **{condition}** ends for {parties}.", "condition parties"),
    creatures_condition_ends=folded("The condition **{condition}** ends for {creatures}.", "condition creatures"),
    weighs=folded("{who:entity} now has {weight} weight.", "who weight"),
    weighs_as_usual=folded("{who:entity} now has its usual weight.", "who"),
    sheet=echo("{party}'s sheet: {figures}.", "party figures"),
    loses_hp=Phrase("{party} **loses {amount} HP**.", "party amount", hp=LOSS),
    loses_hp_to=Phrase("{party} **loses {amount} HP**, and has {hp} left.", "party amount hp", hp=LOSS),
    gains_hp=Phrase(
        "{party} **gains {amount} HP**, and has {hp}.",
        "party amount hp",
        card="Gains **{amount} HP**, and has {hp}.",
        hp=SET,
    ),
    hp_corrected=Phrase(
        "Corrected by hand: {party} has **{hp} HP**.", "party hp", card="Corrected: **{hp} HP** left.", hp=SET
    ),
    zero_hp=warning(
        "{party} has reached **0 HP**. What follows is in another chapter.",
        "party",
        card="**At 0 HP:** see your book for what follows.",
    ),
    full_hp=Phrase("{party}'s HP goes to its **maximum**.", "party", hp=FULL),
    full_hp_of=Phrase("{party}'s HP goes to its **maximum, {hp}**.", "party hp", hp=FULL),
    creature_added=Phrase("{who:placed} joins the board with {hp} HP.", "who hp"),
    creature_hurt=Phrase("{who:entity} **loses {amount} HP**, and has {hp} left.", "who amount hp", hp=LOSS),
    creature_hp=Phrase("{who:entity} now has {hp} HP.", "who hp", card="Corrected to **{hp} HP**.", hp=SET),
    creature_unharmed=folded("{who:entity} can't be damaged.", "who"),
    creature_gone=Phrase(
        "Take {who:entity} off the board.",
        "who",
        card="Take **off the board**.",
        clearing="Take **the {who:kind}** off the board.",
    ),
    nobody_out=Phrase("Nobody is on the pathway."),
    nobody_there=Phrase("Nobody stands {at}.", "at", otherwise="Nobody is hit."),
    goal=echo("With a modifier of {bonus}, that makes {total}, against a goal of {goal}.", "bonus total goal"),
    goal_on_paper=echo("The goal is {goal}, with {modifiers} from the sheet.", "goal modifiers"),
    goal_is_sure=folded(
        "With a modifier of {bonus}, any roll makes the goal of {goal}, so none is needed.", "bonus goal"
    ),
    goal_is_beyond=folded("With a modifier of {bonus}, no roll can make the goal of {goal}.", "bonus goal"),
    hp_not_updated=Phrase("The app hasn't updated the HP of {parties}.", "parties", not_updated="HP"),
    partners_not_updated=Phrase("The app hasn't updated the partner of {parties}.", "parties", not_updated="partners"),
    pieces_not_updated=Phrase("The app hasn't updated the pieces of {parties}.", "parties", not_updated="pieces"),
    creatures_not_updated=Phrase("The app hasn't updated {creatures}.", "creatures", not_updated="creatures"),
)

# The Breaker cycle
add_phrases(
    breaks=echo("The Annustar breaks. This is Breaker {count}, and the damage drops to {total}.", "count total"),
    started_by_hand=echo("The players start Breaker {count} by hand, and the damage is set to {total}.", "count total"),
    coming=Phrase("It will be **{breaker}**, and starts at night.", "breaker", "holder-rolls"),
    possibility=folded("**{breaker}**", "breaker", tone=HEADING),
    companion=folded("With it comes **{breaker}**", "breaker", "companion-duration", tone=HEADING),
    taken_up=Phrase("Corrected by hand: **{breaker}** is in effect.", "breaker"),
    ends=aside("**{breaker}** is over.", "breaker"),
    ends_early=Phrase("**{breaker}** ends early.", "breaker", clearing="{breaker} ends."),
)
