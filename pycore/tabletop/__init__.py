"""Pieces, sheets and creatures, and the rolls and rankings that rest on them. Both chapters use these."""

from .creatures import hurt
from .goals import Attempt, reaches_goal
from .keeping import leave_creatures, leave_everyone, leave_hp, leave_pieces
from .pieces import give_condition, piece_of
from .positions import WHO_IS_OUT, check_pieces, check_spot, choose_piece
from .sheets import check_sheets, heal_fully, hp_fields, is_known
from .spots import spot_roll
