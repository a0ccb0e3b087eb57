"""Fill a template with facts. It has `**bold**` stretches and `{fact}` or `{fact:form}` fields: see `forms`."""

from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Any

from pycore.book import Options
from pycore.text.forms import USUAL_FORMS, in_form
from pycore.text.parts import Part, Words, capitalized


@cache
def _pieces_of(template: str) -> list[tuple[Part, str | None, str]]:
    return [
        (Part(literal, "bold" if stretch % 2 else ""), name, form or USUAL_FORMS.get(name or "", ""))
        for stretch, text in enumerate(template.split("**"))
        for literal, name, form, _ in Formatter().parse(text)
    ]


def filled(template: str, facts: Mapping[str, Any], options: Options) -> list[Part]:
    parts: list[Part] = []
    for literal, name, form in _pieces_of(template):
        if literal.text:
            parts.append(literal)
        if name is not None:
            said = in_form(form, facts.get(name), options)
            parts += [Part(part.text, part.style or "bold") for part in said] if literal.style else said
    return parts


def sentence(template: str, facts: Mapping[str, Any], options: Options) -> Words:
    """With a capital, unless it begins with a party's own name."""
    parts = filled(template, facts, options)
    if parts and parts[0].style not in options.parties:
        parts[0] = Part(capitalized(parts[0].text), parts[0].style)
    return tuple(parts)
