"""Giving a command inside another step."""

from typing import Any

from pycore.engine.commands import checked_command, mending_of
from pycore.engine.flat_state import flatten
from pycore.engine.game import Game
from pycore.engine.state import State, subject_of
from pycore.engine.step import ANY_RESULT, Entry
from pycore.errors import RuleError
from pycore.text import PHRASES


def _owed_to(game: Game, entry: Entry) -> str:
    """The result on screen that says that the app hasn't updated what the entry changes."""
    what = "creatures" if "creature" in entry.arguments else "pieces" if "piece" in entry.arguments else "HP"
    for episode in game.episodes.latest if mending_of(entry.command) != "fact" else ():
        for kind, facts, *_ in game.lines[episode.first_line : episode.end_line]:
            if PHRASES[kind].not_updated == what and entry.arguments.get("party") in facts.get("parties", [None]):
                return str(episode.possibility or episode.topic)
    return ""


def changes_before(game: Game, entry: Entry) -> int:
    """Rules change a party's HP and its partner, so a figure that is typed after that isn't true before it."""
    named = {*entry.arguments}
    told = (PHRASES[kind] for kind, facts, *_ in game.lines if facts.get("party") == entry.arguments.get("party", ""))
    return sum(bool(named & {"hp", "by"} if each.hp else each.changes in named) for each in told)


def arguments_in(state: State, entry: Entry) -> dict[str, Any]:
    number = next((at for at, each in enumerate(state.creatures) if subject_of(each) == entry.subject), -1)
    return entry.arguments | {"creature": number} if entry.subject else entry.arguments


def enter(game: Game, entry: Entry, is_asking: bool) -> Entry | None:
    """None: it changed nothing, and left no line."""
    entry = entry._replace(arguments=arguments_in(game.state, entry))
    owed_to, changes = _owed_to(game, entry), changes_before(game, entry)
    if entry.owed_to and not (owed_to and entry.owed_to in (owed_to, ANY_RESULT)):
        raise RuleError("The app works that out now.")
    command = checked_command(entry.command, entry.arguments, game.state)
    if not command.mends:
        raise RuleError(f"“{entry.command}” can't be given as part of another step.")
    if is_asking and command.mends == "move":
        raise RuleError("A question is open. Pieces can be moved once it is answered.")
    before, first_line, creatures = flatten(game.state), len(game.lines), game.state.creatures[:]
    game.aside(lambda: command.run(game, **entry.arguments))
    if flatten(game.state) == before:
        del game.lines[first_line:]
        return None
    subject = "" if (named := entry.arguments.get("creature")) is None else subject_of(creatures[named])
    return Entry(*entry[:2], subject, owed_to, changes)
