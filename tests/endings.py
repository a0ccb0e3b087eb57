"""Finished matches, the usual one and the awkward ones."""

from pycore import Match
from pycore.book.constants import COLOURS
from tests.evening import answer_plainly

AWKWARD_NAMES = {
    "green": "W" * 20,
    "yellow": "שועלי הלילה הגדולים!",
    "blue": "🦊 Füchse 👩‍👩‍👧",
    "red": "<b>Tom & 'Jo'</b>",
}


def played(*rounds, parties=COLOURS, **options):
    """A round is its hits by party, with the faces that its night rolls under "faces". The last stays open."""
    match = Match.start(parties, pieces="table", **options)
    for number, hits in enumerate(rounds, 1):
        for party, amount in hits.items():
            if party != "faces":
                match.do("damage", amount=amount, by=party)
        if number < len(rounds):
            match.do("end_round")
            answer_plainly(match, *hits.get("faces", ()))
    return match


def won(match, *winners):
    match.do("end_match", winners=list(winners))
    return match


def of_an_evening(**options):
    """Twelve rounds and three Breakers."""
    rounds = [{"green": 4}, {"red": 6}, {"yellow": 5, "blue": 2}, {"green": 9, "faces": [17]}]
    rounds += [{"blue": 6}, {"red": 8}, {"green": 9, "faces": [1]}, {"yellow": 9, "red": 8}]
    rounds += [{"green": 9, "faces": [8]}, {"red": 5}, {"green": 7}, {"blue": 4}]
    return won(played(*rounds, **options), "blue")


def crowded():
    """The longest names all win, but for one that left. Round 2 has a companion, and its neighbours a Breaker each."""
    rounds = [{"green": 20, "faces": [1]}, {"red": 20, "faces": [20, 1, 17]}, {None: 20, "faces": [3]}, {"blue": 3}]
    match = played(*rounds, names=AWKWARD_NAMES)
    match.do("leave", party="blue")
    return won(match, "green", "yellow", "red")


def endless():
    """Over 200 rounds, and dozens of Breakers."""
    rounds = ({COLOURS[at % 4]: 5 + at % 3, "faces": [1 + at // 3 % 19]} for at in range(210))
    return won(played(*rounds), "yellow")


def by_the_alternate_form():
    match = played({"red": 20})
    match.do("end_round")
    answer_plainly(match, 20, 1, 20)
    return match
