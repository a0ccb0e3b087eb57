"""The text of a match's records. Each is sealed: it begins with the checksum of the rest."""

import json
import zlib
from typing import Any, NamedTuple

from pycore import Match, RuleError, checks, constants, json_text

LAST_DATE = 32_000_000_000
"""In seconds since 1970: past the year 2980, and within what every calendar can show."""
_SUM_LENGTH = 8


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'surrogatepass')):08x}"


def seal(body: str) -> str:
    return f"{checksum(body)} {body}"


def unseal(record: str) -> str | None:
    """The body, if it is as it was written."""
    body = record[_SUM_LENGTH + 1 :]
    return body if record.startswith(f"{checksum(body)} ") else None


def name_for(prefix: str, record: str) -> str:
    """A page or a set of tables is named after its content, so it is never rewritten."""
    return prefix + record[:_SUM_LENGTH]


class Summary(NamedTuple):
    """What the list of matches shows, so that listing opens none of them."""

    parties: dict[str, str]
    """Each colour's name, in turn order."""
    round: int
    over: bool
    winners: list[str]
    identity: str | None = None
    """None before format 3."""

    @classmethod
    def of(cls, match: Match) -> "Summary":
        options, state = match.options, match.state
        names = {party: options.name_of(party) for party in options.parties}
        return cls(names, state.round, state.over, list(state.winners), match.identity)

    @classmethod
    def from_data(cls, data: Any) -> "Summary":
        names, round_number, over, winners, *identity = data
        return cls(
            {
                party: checks.text(name, "A name")
                for party, name in checks.fields(names, "Parties", constants.COLOURS).items()
            },
            checks.number(round_number, "The round", 0),
            checks.flag(over, "The end"),
            checks.distinct(winners, "the winners", names),
            *map(str, identity),
        )


class Head(NamedTuple):
    """One save of a match: its state, the steps since the last full page, and the names of the rest."""

    played: int
    summary: Summary
    tables: str
    pages: list[str]
    state: str
    tail: list[str]
    number: int = 0
    """Counts the saves under this id, to tell the later of the two heads."""
    alone: bool = False
    """Written while the other head's place was empty, so that an empty place there is no sign of loss."""

    def to_record(self) -> str:
        facts = {
            "number": self.number,
            "played": self.played,
            "summary": self.summary,
            "tables": self.tables,
            "pages": " ".join(self.pages),
            "alone": self.alone,
        }
        # The state has a seal of its own, to outlive damage to the rest.
        state = seal(f"{json_text.compact(facts)}\t{self.state}")
        return seal("\n".join([f"{json_text.FORMAT} {self.number}", state, *self.tail]))

    @classmethod
    def from_record(cls, record: str) -> "Head | None":
        """None unless the state is whole. Only the record's own seal vouches for the tail."""
        try:
            _, line, *tail = record.split("\n")
            facts_text, _, state = (unseal(line) or "").partition("\t")
            facts = json.loads(facts_text)
            return cls(
                number=int(facts["number"] if "number" in facts else facts["writes"][-1][1]),  # As before format 3.
                played=checks.number(facts["played"], "The date", 0, LAST_DATE),
                summary=Summary.from_data(facts["summary"]),
                tables=str(facts["tables"]),
                pages=str(facts["pages"]).split(),
                alone=bool(facts["alone"]),
                state=state,
                tail=tail,
            )
        except (ValueError, TypeError, LookupError, RuleError):
            return None


def format_of(head_body: str) -> int:
    version = head_body[:10].partition(" ")[0]
    return int(version) if version.isdecimal() else 0
