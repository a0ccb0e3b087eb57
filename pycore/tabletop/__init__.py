"""Pieces, sheets and creatures, and the rolls and rankings that rest on them. Both chapters use these."""

from pycore.tabletop.conditions import end_conditions, give_condition, give_to_those_out
from pycore.tabletop.creatures import dismiss, hurt, wound
from pycore.tabletop.goals import Attempt, reaches_goal
from pycore.tabletop.in_place_of_positions import Hits, ask_for_counts, keeps_hp
from pycore.tabletop.keeping import leave_creatures, leave_everyone, leave_hp, leave_partners, leave_pieces
from pycore.tabletop.pieces import TARGET, entity_of, piece_of
from pycore.tabletop.positions import WHO_IS_OUT, check_pieces, check_spot, choose_piece
from pycore.tabletop.sheets import check_sheets, heal_fully, hp_fields, hurt_party, is_known, kept_hp
from pycore.tabletop.spots import spot_roll
