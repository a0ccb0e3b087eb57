"""The sentences that belong to no one possibility."""

from pycore.book.constants import BREAKING_DAMAGE, CEASEFIRE_END
from pycore.text.briefs import ASIDE, CLEARING, FOLDED, FULL, LOSS, SET, Brief, add_briefs
from pycore.text.phrases import HEADING, WARNING, Phrase, add_phrases, instruction

# Turns, the night and the markers
add_phrases(
    restarted=Phrase("This step starts over: the app now asks its questions differently.", tone=WARNING),
    turn_ends=Phrase("{party:party} ends the turn.", is_routine=True),
    turn_skipped=Phrase("{party:party}'s turn is skipped.", "skipped-turn"),
    round_ended=Phrase("The rest of the round is played out.", is_routine=True),
    round_begins=Phrase("Round {round:n} begins with {party:party}.", is_routine=True),
    nightfall=Phrase("Night {round:n} falls.", tone=HEADING, is_routine=True),
    mends=Phrase("The Annustar mends to **{total:n}**."),
    token_passes=Phrase("The god token passes to {party:party}."),
    weather=Phrase("The weather is now **{weather}**."),
    wind=Phrase("The wind is now **{strength}, {direction:direction}**."),
    no_wind=Phrase("There is now **no wind**."),
    calendar_ends=Phrase("The god piece reaches the calendar's end."),
    ceasefire_rises=Phrase("The god piece reaches the calendar's end: the ceasefire meter is at **{total:n}**."),
    damage=Phrase("{party:party} deals **{amount:n} damage** to the Annustar, now at {total:n}."),
    stray_damage=Phrase(
        "The Annustar takes **{amount:n} damage** from no party, now at {total:n}. {holder:party} moves the marker."
    ),
    night_damage=Phrase("That damage was dealt in the night."),
    excess_lost=Phrase(f"It stops at {BREAKING_DAMAGE}, so {{amount:n}} of that is lost."),
    breaker_due=Phrase("**A Breaker comes tonight.**", tone=WARNING),
    breaker_due_later=Phrase("**A Breaker comes in the next night.**", "night-damage", WARNING),
    marked=Phrase("{party:party} marks **{action:mark}**."),
    unmarked=Phrase("{party:party}'s {action:mark} is cleared.", is_routine=True),
    no_marks=Phrase("{party:party} has no action marked."),
    crown=Phrase("{party:party} uses the **crown**."),
    paused=Phrase("The match is paused."),
    resumed=Phrase("The match goes on."),
    renamed=Phrase("The {colour} party is now called **{name}**."),
    pieces_ask=Phrase("From now on the app **works out positions**.", is_echo=True),
    pieces_table=Phrase("From now on the **pieces stay on the table**.", is_echo=True),
    sheets_ask=Phrase("From now on the app **checks each figure** before it uses it.", is_echo=True),
    sheets_paper=Phrase("From now on the **figures stay on paper**.", is_echo=True),
    sheets_trust=Phrase("From now on the app **remembers figures**.", is_echo=True),
    leaves=Phrase("{party:party} leaves the match. Take its pieces off the board.", "party-left"),
)

# Corrections
add_phrases(
    round_corrected=Phrase("Corrected by hand: the round is now **{value:n}**."),
    damage_corrected=Phrase("Corrected by hand: the damage is now **{value:n}**."),
    count_corrected=Phrase("Corrected by hand: the count of Breakers is now **{value:n}**."),
    ceasefire_corrected=Phrase("Corrected by hand: the ceasefire meter is now **{value:n}**."),
    turn_corrected=Phrase("Corrected by hand: the turn is now {party:party}'s."),
    token_corrected=Phrase("Corrected by hand: the god token is now {party:party}'s."),
    crown_taken=Phrase("Corrected by hand: {party:party}'s crown is **used**."),
    crown_returned=Phrase("Corrected by hand: {party:party}'s crown is **available**."),
)

# The end
_CEASEFIRE = f"Ceasefire: its meter reached {CEASEFIRE_END}."
add_phrases(
    ceasefire=Phrase("**Ceasefire!** The match ends now.", tone=HEADING, ending=_CEASEFIRE),
    rank=Phrase("{party:party}: {home:#piece} home, and the furthest of the rest is {at:on}.", needs_board=True),
    rank_home=Phrase("{party:party}: {home:#piece} home."),
    rank_all_home=Phrase("{party:party}: all pieces home."),
    rank_tie=Phrase("The furthest piece breaks the tie for most pieces home.", "furthest-piece"),
    rank_on_table=instruction(
        "Most pieces home wins. Among those tied, the piece not yet home that has come furthest from its own start"
        " decides. Those still level share the win.",
        "furthest-piece",
    ),
    wins=Phrase("The match is over: {parties:parties} **wins**."),
    share_win=Phrase("The match is over: {parties:parties} **share the win**."),
    no_winner=Phrase("The match is over, with no winner named."),
)

# Pieces, sheets and creatures
add_phrases(
    placed=Phrase("{who:who} is {at:on}.", is_echo=True),
    placed_facing=Phrase("{who:who} is {at:on}, facing {facing}.", is_echo=True),
    unplaced=Phrase("{who:who} is somewhere on the pathway.", is_echo=True),
    condition=Phrase("{who:entity} is **{condition}**.", needs_board=True),
    condition_by_hand=Phrase("Set by hand: {who:entity} is **{condition}**, until you clear it."),
    cured=Phrase("{who:entity} is no longer {condition}."),
    party_condition=Phrase("{party:party} is **{condition}**."),
    party_cured=Phrase("{party:party} is no longer {condition}."),
    weighs=Phrase("{who:entity} now has {weight} weight."),
    weighs_as_usual=Phrase("{who:entity} now has its usual weight."),
    sheet=Phrase("{party:party}'s sheet: {figures:sheet}.", is_echo=True),
    loses_hp=Phrase("{party:party} **loses {amount:n} HP**."),
    loses_hp_to=Phrase("{party:party} **loses {amount:n} HP**, and has {hp:n} left."),
    gains_hp=Phrase("{party:party} **gains {amount:n} HP**, and has {hp:n}."),
    hp_corrected=Phrase("Corrected by hand: {party:party} has **{hp:n} HP**."),
    zero_hp=Phrase("{party:party} has reached **0 HP**. What follows is in another chapter.", tone=WARNING),
    full_hp=Phrase("{party:party}'s HP goes to its **maximum**."),
    full_hp_of=Phrase("{party:party}'s HP goes to its **maximum, {hp:n}**."),
    creature_added=Phrase("{who:entity} joins the board with {hp:n} HP."),
    creature_hurt=Phrase("{who:entity} **loses {amount:n} HP**, and has {hp:n} left."),
    creature_hp=Phrase("{who:entity} now has {hp:n} HP."),
    creature_unharmed=Phrase("{who:entity} can't be damaged."),
    creature_gone=Phrase("Take {who:entity} off the board."),
    nobody_out=Phrase("Nobody is on the pathway."),
    nobody_there=Phrase("Nobody stands {at:on}."),
    goal=Phrase("With a modifier of {bonus:signed}, that makes {total:n}, against a goal of {goal:n}."),
    goal_on_paper=Phrase("The goal is {goal:n}, with {modifiers:fields} from the sheet."),
    goal_is_sure=Phrase("With a modifier of {bonus:signed}, any roll makes the goal of {goal:n}, so none is needed."),
    goal_is_beyond=Phrase("With a modifier of {bonus:signed}, no roll can make the goal of {goal:n}."),
    hp_not_updated=Phrase("The app hasn't updated the HP of {parties:parties}."),
    partners_not_updated=Phrase("The app hasn't updated the partner of {parties:parties}."),
    pieces_not_updated=Phrase("The app hasn't updated the pieces of {parties:parties}."),
    creatures_not_updated=Phrase("The app hasn't updated {creatures:whos}."),
)

# The Breaker cycle
add_phrases(
    breaks=Phrase("The Annustar breaks. This is Breaker {count:n}, and the damage drops to {total:n}."),
    started_by_hand=Phrase("The players start Breaker {count:n} by hand, and the damage is set to {total:n}."),
    coming=Phrase("It will be **{breaker:breaker}**, and starts at night.", "holder-rolls"),
    possibility=Phrase("**{breaker:breaker}**", tone=HEADING),
    companion=Phrase("With it comes **{breaker:breaker}**", "companion-duration", HEADING),
    taken_up=Phrase("Corrected by hand: **{breaker:breaker}** is in effect."),
    ends=Phrase("**{breaker:breaker}** is over."),
    ends_early=Phrase("**{breaker:breaker}** ends early."),
)

add_briefs(
    **dict.fromkeys(("breaks", "started_by_hand", "possibility", "companion", "ceasefire"), FOLDED),
    **dict.fromkeys(("placed", "placed_facing", "unplaced", "sheet", "weighs", "weighs_as_usual"), FOLDED),
    **dict.fromkeys(("pieces_ask", "pieces_table", "sheets_ask", "sheets_paper", "sheets_trust"), FOLDED),
    **dict.fromkeys(("goal", "goal_on_paper", "goal_is_sure", "goal_is_beyond", "creature_unharmed"), FOLDED),
    **dict.fromkeys(("weather", "wind", "no_wind", "calendar_ends", "ceasefire_rises", "excess_lost"), ASIDE),
    **dict.fromkeys(("ends", "mends", "token_passes", "damage", "stray_damage"), ASIDE),
    night_damage=ASIDE,
    rank_tie=Brief(aside="A tie goes by the furthest of the other pieces."),
    rank_on_table=Brief(aside="Most pieces home wins."),
    ends_early=CLEARING,
    nobody_there=Brief(otherwise="Nobody is hit."),
    rank=Brief(card="**{home:n} home.** The furthest of the rest is {at:on}."),
    rank_home=Brief(card="**{home:n} home.**"),
    rank_all_home=Brief(card="**All home.**"),
    condition=Brief(card="**{condition}**", names_places=True),
    condition_by_hand=Brief(card="Set by hand, {condition}", names_places=True),
    cured=Brief(card="No longer {condition}", names_places=True),
    party_condition=Brief(card="Set by hand: **{condition}**."),
    party_cured=Brief(card="No longer {condition}."),
    renamed=FOLDED,
    loses_hp=Brief(hp=LOSS),
    loses_hp_to=Brief(hp=LOSS),
    creature_hurt=Brief(hp=LOSS),
    full_hp=Brief(hp=FULL),
    full_hp_of=Brief(hp=FULL),
    gains_hp=Brief(card="Gains **{amount:n} HP**, and has {hp:n}.", hp=SET),
    **dict.fromkeys(("creature_hp", "hp_corrected"), Brief(card="Corrected to **{hp:n} HP**.", hp=SET)),
    zero_hp=Brief(card="**At 0 HP:** see your book for what follows."),
    creature_gone=Brief(card="Take **off the board**.", clearing="Take what it brought off the board."),
    hp_not_updated=Brief(not_updated="HP"),
    partners_not_updated=Brief(not_updated="partners"),
    pieces_not_updated=Brief(not_updated="pieces"),
    creatures_not_updated=Brief(not_updated="creatures"),
)
