"""The markers that players move during a turn."""

from pycore import checks
from pycore.book import BREAKING_DAMAGE, MARKS, MAX_FIGURE, TableSet
from pycore.breakers import cycle
from pycore.engine import About, Game, Party, Procedure, command
from pycore.errors import RuleError


@command("damage", "damage")
def damage(
    game: Game, *, amount: object, by: object = None, at_night: object = False, cause: object = None
) -> Procedure:
    state = game.state
    dealt = checks.number(amount, "Damage", 1)
    is_night = checks.flag(at_night, "Whether it was dealt at night")
    before, state.damage = state.damage, min(state.damage + dealt, BREAKING_DAMAGE)
    game.about = About("damage", at_night=is_night)
    if dealt <= MAX_FIGURE:
        game.label = ["some_damage", {"amount": dealt}]
    if by is None:
        game.tell("stray_damage", holder=state.god_token, amount=dealt, total=state.damage)
    else:
        game.tell("damage", party=game.party(by).colour, amount=dealt, total=state.damage)
    if cause is not None:
        game.tell("cause", cause=checks.text(cause, "The cause"))
    if is_night:
        game.tell("night_damage")
    if lost := before + dealt - state.damage:
        game.tell("excess_lost", amount=lost)
    yield from follow_damage(game, before)


@command("take_off", "taking damage off")
def take_off(game: Game, *, amount: object) -> Procedure:
    """A difference and no figure, so that it still holds when an earlier hit is amended."""
    state, taken = game.state, checks.number(amount, "The damage to take off", 1)
    before, state.damage = state.damage, max(state.damage - taken, 0)
    game.tell("damage_taken_off", amount=taken, total=state.damage)
    yield from follow_damage(game, before)


def follow_damage(game: Game, before: int) -> Procedure:
    state = game.state
    if state.damage < BREAKING_DAMAGE:
        state.coming = None
    elif before < BREAKING_DAMAGE:
        game.tell("breaker_due_later" if game.about.at_night else "breaker_due")
        if game.options.rulings["roll_at_twenty"]:
            yield from cycle.roll_ahead(game)


def clear_marks(game: Game, party: Party, *actions: str) -> None:
    for action in actions:
        if action in party.marks:
            party.marks.remove(action)
            game.tell("unmarked", party=party.colour, action=action)


@command("mark", "mark")
def mark(game: Game, *, party: object, action: object) -> None:
    marked = game.party(party)
    chosen = checks.one_of(action, "The action", (*MARKS, "none"))
    game.label = ["no_mark", {}] if chosen == "none" else ["marking", {"action": chosen}]
    if chosen == "none":
        marked.marks = []
        game.tell("no_marks", party=marked.colour)
    else:
        marked.marks = [each for each in MARKS if each == chosen or each in marked.marks]
        game.tell("marked", party=marked.colour, action=chosen)


@command("unmark", "clearing a mark")
def unmark(game: Game, *, party: object, action: object) -> None:
    marked, chosen = game.party(party), checks.one_of(action, "The action", MARKS)
    if chosen not in marked.marks:
        raise RuleError(f"{game.name(marked.colour)} hasn't marked {MARKS[chosen]}.")
    clear_marks(game, marked, chosen)


@command("crown", "crown")
def crown(game: Game, *, party: object) -> None:
    crowned = game.party(party)
    if crowned.crown_used:
        raise RuleError(f"{game.name(crowned.colour)} has used its crown already: there is one per match.")
    crowned.crown_used = True
    game.tell("crown", party=crowned.colour)


def checked_wind(tables: TableSet, direction: object, strength: object) -> list[str] | None:
    if direction is None and strength is None:
        return None
    return [
        checks.one_of(direction, "The wind's direction", tables.names("directions")),
        checks.one_of(strength, "The wind's strength", tables.names("strengths")),
    ]


def checked_weather(tables: TableSet, weather: object) -> str:
    return checks.one_of(weather, "The weather", tables.names("weathers"))


def blow(game: Game, wind: list[str] | None) -> None:
    game.state.wind = wind
    if wind:
        game.tell("wind", direction=wind[0], strength=wind[1])
    else:
        game.tell("no_wind")


@command("set_wind", "wind")
def set_wind(game: Game, *, direction: object, strength: object) -> None:
    blow(game, checked_wind(game.tables, direction, strength))


@command("set_weather", "weather")
def set_weather(game: Game, *, weather: object) -> None:
    game.state.weather = checked_weather(game.tables, weather)
    game.tell("weather", weather=game.state.weather)
