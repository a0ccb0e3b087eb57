"""What a rule has at hand while it runs: the state, the tables, the log, and the players to ask."""

from functools import partial
from typing import Any

from pycore import checks, pathway
from pycore.errors import RuleError
from pycore.figures import SPOT_DIE
from pycore.log import RawLine
from pycore.options import Options
from pycore.prompts import Asking, Prompt
from pycore.state import Party, State
from pycore.tables import Source, Tables
from pycore.tables.layouts import Row
from pycore.wording import Words, word


class Game:
    """Lives for one step, and so does what it knows to be checked."""

    def __init__(self, state: State, options: Options, tables: Tables, label: str) -> None:
        self.state = state
        self.options = options
        self.tables = tables
        self.label = label
        """What undo calls this step."""
        self.rule = "night"
        """The page that explains the questions being asked."""
        self.lines: list[RawLine] = []
        self.checked: set[tuple[str | None, object]] = set()
        """Each party (None for creatures) with a place or a sheet field that the players have confirmed."""
        self.by_hand: set[str] = set()
        """Holds "pieces" or "sheets" once the players have chosen to do those without the app."""
        self.is_worth_replaying = False
        """Whether a corrected table or an undo will need this step's answers."""
        self.dice: list[list[Any]] = []
        """Rolled since the last line."""
        self._sources: list[Source] = []

    def tell(self, kind: str, /, **facts: Any) -> None:
        """Log a line. The dice rolled and the rows read since the last one go with it."""
        line: RawLine = [kind, facts]
        if self.dice or self._sources:
            line += [self.dice, [list(source) for source in self._sources]]
            self.dice, self._sources = [], []
        self.lines.append(line)

    def look_up(self, table: str, key: int | str | None = None) -> Row:
        self._sources.append(self.tables.source(table, key))
        self.is_worth_replaying = True
        return self.tables.row(table, key)

    def party(self, colour: object) -> Party:
        party = self.state.parties[checks.one_of(colour, "The party", self.options.parties)]
        if party.left:
            raise RuleError(f"{self.name(party.colour)} has left the match.")
        return party

    def name(self, colour: str) -> str:
        return self.options.name_of(colour)

    def start_of(self, colour: str) -> int:
        return pathway.start_of(colour, self.options.seats)

    def words(self, template: str, **facts: Any) -> Words:
        return word(template, facts, self.options)

    def address(self, party: str, template: str, *, keeper: bool = False, **facts: Any) -> Words:
        """Speak to whoever runs a party. `keeper`: the task is one for its marker keeper, if it has one."""
        player = [self.state.controller(party, self.options.seats), party, keeper and self.options.multiplayer]
        return self.words("{player:player}, " + template, player=player, **facts)

    def ask(self, name: str, kind: str, party: str | None, parts: Words, check: Any, **details: Any) -> Asking[Any]:
        answer = yield Prompt(name, kind, party, parts, check, self.rule, **details)
        if kind == "roll":
            self.dice.append([details["sides"], answer.value, answer.by_app])
            self.is_worth_replaying |= answer.by_app
        return answer.value

    def roll(self, name: str, party: str, sides: int, parts: Words, **details: Any) -> Asking[int]:
        check = partial(checks.number, what=f"A roll of a d{sides}", low=1, high=sides)
        face: int = yield from self.ask(name, "roll", party, parts, check, sides=sides, **details)
        return face

    def roll_for(self, name: str, party: str, sides: int, purpose: str, count: int = 1, **facts: Any) -> Asking[int]:
        """The sum of so many dice. `purpose` ends the sentence "roll a d6 …"."""
        total = 0
        parts = self.address(party, f"roll **a d{sides}** {purpose}.", **facts)
        for number in range(1, count + 1):
            note = f"Die {number} of {count}." if count > 1 else ""
            total += yield from self.roll(name, party, sides, parts, note=note)
        return total

    def roll_on(self, table: str, party: str, purpose: str, *, keeper: bool = False, **facts: Any) -> Asking[int]:
        """Roll a table's die. The face is returned, for `look_up`."""
        sides = self.tables.die(table)
        parts = self.address(party, f"roll **a d{sides}** {purpose}.", keeper=keeper, **facts)
        at = facts.get("who", [None] * 3)[2]
        spaces = (at,) if isinstance(at, int) else ()
        return (yield from self.roll(table, party, sides, parts, table=table, spaces=spaces))

    def result_on(self, table: str, party: str, purpose: str, **facts: Any) -> Asking[str]:
        face = yield from self.roll_on(table, party, purpose, **facts)
        return str(self.look_up(table, face)["result"])

    def spot_roll(self, party: str, what: str) -> Asking[int]:
        colour = yield from self.result_on("quadrant", party, f"for the quadrant where {what} lands")
        start = self.start_of(colour)
        parts = self.address(party, f"roll **a d{SPOT_DIE}** for the spaces past {{start:space}}.", start=start)
        spaces = tuple(pathway.step(start, past) for past in range(1, SPOT_DIE + 1))
        return pathway.step(start, (yield from self.roll("spot", party, SPOT_DIE, parts, spaces=spaces)))

    def confirm(
        self, name: str, party: str, parts: Words, labels: tuple[str, str], *, default: bool, **details: Any
    ) -> Asking[bool]:
        check = partial(checks.flag, what="The answer")
        choices = ((True, labels[0]), (False, labels[1]))
        return bool(
            (yield from self.ask(name, "confirm", party, parts, check, default=default, choices=choices, **details))
        )
