"""Giving a command inside another step."""

from pycore.engine.commands import checked_command, mending_of
from pycore.engine.flat_state import flatten
from pycore.engine.game import Game
from pycore.engine.state import subject_of
from pycore.engine.step import Entry
from pycore.errors import RuleError
from pycore.text import PHRASES


def _is_owed(game: Game, entry: Entry) -> bool:
    """Whether a result on screen says that the app hasn't updated what the entry changes."""
    what = "creatures" if "creature" in entry.arguments else "pieces" if "piece" in entry.arguments else "HP"
    lines = game.lines[game.episodes.latest[0].first_line :] if game.episodes.latest else []
    left = (facts.get("parties", [None]) for kind, facts, *_ in lines if PHRASES[kind].not_updated == what)
    return mending_of(entry.command) in ("loss", "move") and any(entry.arguments.get("party") in each for each in left)


def enter(game: Game, entry: Entry, is_asking: bool) -> Entry | None:
    """None: it changed nothing, and left no line."""
    if entry.subject:
        number = next((at for at, each in enumerate(game.state.creatures) if subject_of(each) == entry.subject), -1)
        entry = entry._replace(arguments=entry.arguments | {"creature": number})
    if entry.is_owed and not _is_owed(game, entry):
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
    return Entry(*entry[:2], subject, _is_owed(game, entry))
