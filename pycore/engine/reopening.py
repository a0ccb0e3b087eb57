"""A finished step as a draft again, whose dice keep the rows that they were read by."""

from collections.abc import Collection

from pycore.book import LAYOUTS, TableSet
from pycore.engine.game import as_fact
from pycore.engine.step import Answer, Draft, Step


def draft_of(step: Step, tables: TableSet) -> Draft:
    given = [*step.given]
    answers = [(at, each) for at, each in enumerate(given) if isinstance(each, Answer)]
    rolls, latest = [(at, each) for at, each in answers if each.question.sides], answers[:1]
    for dice, sources in (line[2:] for line in step.lines if line[2:]):
        own, rolls = rolls[: len(dice)], rolls[len(dice) :]
        latest = own[:1] or latest  # A row that no die picked goes with the die before it.
        for table, key, cells, standing in sources if latest else ():
            at, first = latest[0]
            if tables.position(table, key) is None or as_fact(table, tables.row(table, key)) != cells:
                first = first._replace(sources=[*first.sources, [table, key, cells, standing]])
            rolled = (die for die, (_, each) in zip(dice, own, strict=False) if each.question.id == table)
            count = sum(die[3] if die[3:] else 1 for die in rolled)
            if count and LAYOUTS[table].rolled and tables.dice(table) != (count, first.question.sides):
                first = first._replace(dice=count)
            given[at], latest = first, [(at, first)]
    return Draft(step.command, step.arguments, given, worked_out=step.about.worked_out)


def read_afresh(draft: Draft, tables: Collection[str]) -> Draft:
    given = [*draft.given]
    for at, each in enumerate(given):
        if isinstance(each, Answer):
            sources = [source for source in each.sources if source[0] not in tables]
            given[at] = each._replace(sources=sources, dice=0 if each.question.id in tables else each.dice)
    return draft._replace(given=given)
