"""The picture of the Main Board. It knows no rules."""

from annustar.app.main_board.picture import BoardPicture, board_picture

__all__ = ["BoardPicture", "board_picture"]
