"""Turns facts into sentences. What comes out is plain text in styled parts, so what players type is never markup."""

from pycore.text import common_lines
