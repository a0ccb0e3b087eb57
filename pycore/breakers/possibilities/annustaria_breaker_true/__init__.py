"""Annustaria Breaker True. It is a page of the book, so each of its parts has a file beside the definition."""

from pycore.breakers.possibilities.annustaria_breaker_true import (
    definition,
    extra_action,
    meteorites,
    take_down,
    take_down_wording,
)
