"""Chapter 11: turns, the night and the markers. Importing a module is what makes its commands known."""

from pycore.board import corrections, ending, markers, turns
