"""Players' phones, which follow the match and tap for their parties. See docs/seats.md."""

from annustar.app.seats.table import Seats

__all__ = ["Seats"]
