"""The Tornado. It is a page of the book, so each of its parts has a file beside the definition."""

from pycore.breakers.possibilities.tornado import definition, encounters, wording
