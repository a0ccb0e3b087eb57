"""Fill a template with facts. It has `**bold**` stretches and `{fact}` or `{fact:form}` fields: see `forms`."""

from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Any

from pycore.book import Options
from pycore.text.forms import USUAL_FORMS, in_form
from pycore.text.parts import Part, Words, capitalized


@cache
def _pieces_of(template: str) -> list[tuple[str, str | None, str, str]]:
    return [
        (literal, name, form or USUAL_FORMS.get(name or "", ""), "bold" if stretch % 2 else "")
        for stretch, text in enumerate(template.split("**"))
        for literal, name, form, _ in Formatter().parse(text)
    ]


def filled(template: str, facts: Mapping[str, Any], options: Options) -> list[Part]:
    parts: list[Part] = []
    for literal, name, form, style in _pieces_of(template):
        if literal:
            parts.append(Part(literal, style))
        if name is not None:
            parts += (Part(part.text, part.style or style) for part in in_form(form, facts.get(name), options))
    return parts


def sentence(template: str, facts: Mapping[str, Any], options: Options) -> Words:
    """With a capital, unless it begins with a party's own name."""
    parts = filled(template, facts, options)
    if parts and parts[0].style not in options.parties:
        parts[0] = Part(capitalized(parts[0].text), parts[0].style)
    return tuple(parts)
