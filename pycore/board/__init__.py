"""Chapter 11: turns, the night and the markers. Importing a module is what makes its commands known."""

from pycore.board import amending, corrections, ending, markers, rules_in_play, turns
