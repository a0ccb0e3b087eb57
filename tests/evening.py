"""Matches as a table with its own book has them, part of the way through an evening."""

import random
from pathlib import Path
from string import ascii_lowercase

from annustar.app.storage import FiledMatch, files
from pycore import Match, Tables
from pycore.book.constants import COLOURS

EIGHT_WINDS = Tables.from_json((Path(__file__).parent / "core/examples/eight-winds.tables.json").read_text("utf-8"))
_CONDITIONS = "d8\n1 Poisoned\n2 Blinded: attacks miss on odd rolls\n3 Frightened\n4 Stunned\n5 Burning\n6-8 Nothing"
NOTED = EIGHT_WINDS.with_text("epidemic", _CONDITIONS)


def answer_plainly(match, *faces):
    rolls = iter(faces)
    while prompt := match.prompt:
        match.answer(next(rolls, 1) if prompt.sides else prompt.default)


def with_hp(tables=EIGHT_WINDS, writer=None, **options):
    match = Match.start(
        COLOURS, **{"tables": tables, "ceasefire": True, "pieces": "table", "sheets": "trust"} | options
    )
    match.writer = writer
    for party, hp in zip(COLOURS, (24, 11, 30, 18), strict=True):
        match.do("edit_party", party=party, hp=hp, max_hp=30)
    return match


def under_an_epidemic(**options):
    """Round 9, on Yellow's turn, with two of its pieces blinded."""
    match = with_hp(NOTED, pieces="ask", **options)
    match.do("correct", round=9, breaker_count=1, ceasefire=4, god_token="red", crowns={"yellow": True})
    for party, piece, at in (("green", 0, 4), ("yellow", 0, 15), ("yellow", 1, 20), ("red", 0, 44)):
        match.do("place", party=party, piece=piece, at=at)
    match.do("add_creature", kind="wolf", hp=8, owner="blue", at=30)
    match.do("set_condition", party="yellow", piece=0, condition="frightened")
    match.do("start_breaker", possibility=11)
    answer_plainly(match, 1, 2, 2, 5, 4)
    match.do("set_wind", direction="southeast", strength="moderate")
    match.do("set_weather", weather="hail")
    match.do("mark", party="green", action="dodge")
    match.do("damage", amount=3, by="green")
    match.do("end_turn")
    match.do("mark", party="red", action="sneak")
    match.do("damage", amount=2, by="yellow")
    return match


def at_its_fullest(tables=NOTED, **options):
    """HP, conditions, and Breaker True with four angels, on the chosen ones' turn."""
    match = with_hp(tables, **options)
    match.do("start_breaker", possibility=20)
    answer_plainly(match, 1, 9)
    for party in COLOURS:
        for condition in ("blinded", "frightened", "burning"):
            match.do("set_party_condition", party=party, condition=condition)
    match.do("set_condition", creature=1, condition="stunned")
    match.do("damage", amount=3, by="green")
    return match


def in_a_tornado(**options):
    """At night, with the d12 of the tornado's landing still to be rolled."""
    match = under_an_epidemic(**options)
    match.do("damage", amount=14)
    match.do("end_round")
    for answer in ({}, 17, 3, 3):
        match.answer(answer)
    return match


def with_long_notes(tables, words=14):
    """A note on each of the twenty Breakers, of words that don't repeat."""
    dice, data = random.Random(1), tables.to_data()
    for row in data["breaker"]["rows"]:
        row |= {"note": " ".join("".join(dice.choices(ascii_lowercase, k=6)) for _ in range(words)), "confirmed": True}
    return Tables(data)


def backup_of_short_matches(count):
    match = under_an_epidemic()
    weeks = (FiledMatch(match, f"Week {week}", 1_500_000_000 + week * 604_800) for week in range(1, count + 1))
    return files.backup_text(weeks, None, {}).encode()
