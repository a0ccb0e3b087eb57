"""Ways to play a match that several test files share."""

import random
from functools import partial
from itertools import islice

from pycore import HOME, YARD, Geometry, Match, RuleError
from pycore.book.constants import COLOURS, CONDITIONS, MARKS, MODIFIERS

FOUR = ["green", "yellow", "blue", "red"]
RING = Geometry().ring
ROLL_MODES = ["plain", "advantage", "disadvantage"]
PLACES = [*range(RING), *[YARD] * 12, *Geometry().lane, *[HOME] * 4]


def as_in_the_page(match):
    """With one writer, which is quicker than naming each change by its result."""
    match.writer = "page"
    return match


def with_hp(parties=("green", "red"), **options):
    match = Match.start(list(parties), **options)
    for party in parties:
        match.do("edit_party", party=party, hp=20, max_hp=30)
    return match


def said(match):
    """What the open step has said so far, or else the last step."""
    return " ".join(line.text for line in match.open_lines() or match.log(last=1)[0].lines)


def on_the_turn(match):
    turn = match.turn()
    return (*turn.effects, *(each.words for each in turn.conditions), *turn.reminders)


def asked(match, command, answers=(), **arguments):
    """Run a command with these answers in order, then with ones and defaults. Returns every prompt."""
    prompts, waiting = [], list(answers)
    match.do(command, **arguments)
    while prompt := match.prompt:
        prompts.append(prompt)
        match.answer(waiting.pop(0) if waiting else 1 if prompt.kind == "roll" else prompt.default)
    assert not waiting
    return prompts


def by_hand(match, command, faces=(), **arguments):
    """Run a command, doing pieces on the table and sheets on paper."""
    waiting = list(faces)
    match.do(command, **arguments)
    while prompt := match.prompt:
        if prompt.kind == "roll":
            match.answer(waiting.pop(0) if waiting else 1)
        else:
            match.answer(None if prompt.id in ("pieces", "sheets") else prompt.default)
    assert not waiting
    return match.snapshot()


def random_answer(match, dice):
    prompt = match.prompt
    if prompt.total and prompt.total.dice.number > 1 and dice.random() < 0.3:
        return dice.choice(match.keypad().keys).answer
    if prompt.kind == "roll":
        return 20 if prompt.sides == 20 and dice.random() < 0.12 else dice.randint(1, prompt.sides)
    if prompt.kind == "pieces":
        crowded = list(prompt.spaces) * 3 if len(prompt.spaces) < RING else PLACES
        moved = [{"at": dice.choice(crowded), "facing": dice.choice(["forward", "backward"])} for _ in range(2)]
        return dice.choice([None, {}, {}, {dice.choice(prompt.parties): moved}])
    if prompt.kind == "sheets":
        party = dice.choice(list(prompt.fields))
        return dice.choice([None, {}, {}, {party: {"hp": dice.randint(0, 9), "max_hp": 9, "luck": 2}}])
    if prompt.kind == "counts":
        return dice.choice(
            [None, *({party: dice.randrange(5) for party in prompt.parties[first:]} for first in (0, 1))]
        )
    if prompt.kind == "who":
        return dice.choice([None, "nobody", dice.choice(prompt.choices)[0], dice.choice(prompt.choices)[0]])
    if prompt.kind == "calendar":
        weather = dice.choice(match.tables.names("weathers"))
        return dice.choice([{}, {"lap": True}, {"weather": weather, "wind": None}])
    if prompt.kind == "winners":
        return dice.choice([[], list(prompt.parties[:1]), list(prompt.parties), *(each for each, _ in prompt.choices)])
    return dice.choice(prompt.choices)[0]


def random_command(match, dice):
    """Any command, with arguments that are often but not always allowed."""
    party, piece, space = dice.choice(match.options.parties), dice.randrange(4), dice.randrange(RING)
    target = dice.choice([{"party": party, "piece": piece}, {"party": party}, {"creature": dice.randrange(2)}])
    common = [
        ("damage", {"amount": dice.randint(1, 14), "by": dice.choice([party, None])}),
        ("end_turn", {}),
        ("place", {"party": party, "piece": piece, "at": dice.choice(PLACES)}),
        ("roll_extra_action", {"mode": dice.choice(ROLL_MODES)}),
        ("take_down", dice.choice([{}, {"piece": piece}, {"piece": None}])),
        ("roll_and_take_down", {}),
        ("tornado_strike", target),
        ("tornado_flight", {**target, "spaces": dice.randint(1, 8)}),
    ]
    occasional = [
        ("end_round", {}),
        ("skip_turn", {}),
        ("start_breaker", dice.choice([{}, {"possibility": dice.choice([2, 9, 17, 20])}])),
        ("mark", {"party": party, "action": dice.choice([*MARKS, "none"])}),
        ("unmark", {"party": party, "action": dice.choice([*MARKS])}),
        ("crown", {"party": party}),
        ("set_wind", {"direction": "east", "strength": "light"}),
        ("set_weather", {"weather": "fog"}),
        ("edit_party", {"party": party, dice.choice(MODIFIERS): dice.randint(-2, 2), "partner": dice.randint(1, 9)}),
        ("edit_party", {"party": party, "hp": dice.randint(0, 30), "max_hp": 30, "weight": "light", "looted": ["axe"]}),
        ("add_creature", {"kind": "wolf", "at": dice.choice([space, None]), "hp": 3, "owner": party}),
        ("hurt_creature", {"creature": dice.randrange(3), "amount": dice.randint(1, 40)}),
        ("move_creature", {"creature": 0, "at": dice.choice([space, None])}),
        ("set_creature_hp", {"creature": 0, "hp": 4}),
        ("remove_creature", {"creature": 1}),
        ("set_condition", {**target, "condition": dice.choice(CONDITIONS), "on": dice.random() < 0.6}),
        ("set_weight", {**target, "weight": dice.choice(["heavy", None])}),
        ("enter_piece", {}),
        ("get_up", {}),
        ("penalty", {"party": party}),
        ("resume", {}),
    ]
    rare = [
        ("pause", {}),
        ("leave", {"party": party}),
        ("end_breaker", {}),
        ("correct", {"turn": party, "damage": dice.randint(0, 20), "crowns": {party: False}}),
        ("correct_breaker", {"possibility": dice.randint(1, 20), "space": space, "chosen": party}),
        ("correct_table", {"table": "quadrant", "row": dice.randint(1, 4), "result": dice.choice(COLOURS)}),
    ]
    return dice.choice(dice.choices([common, occasional, rare], [60, 37, 3])[0])


def random_move(match, dice, before=None):
    """Answer the open question, or try a command. A refusal must change nothing."""
    if match.prompt:
        match.answer(random_answer(match, dice), by_app=dice.random() < 0.3)
        return
    command, arguments = random_command(match, dice)
    before = before or match.parts().head
    try:
        match.do(command, **arguments)
    except RuleError:
        assert match.parts().head == before


def random_run(seed):
    """One match, before each of its moves."""
    dice = random.Random(seed)
    match = Match.start(dice.sample(FOUR, dice.randint(2, 4)), ceasefire=dice.random() < 0.5, fouls=dice.random() < 0.5)
    as_in_the_page(match)
    while True:
        yield match
        random_move(match, dice)


def random_match(seed, moves):
    return next(islice(random_run(seed), moves, None))


def _mend(match, dice):
    party, figure = dice.choice(match.options.parties), dice.randint(1, 9)
    command, arguments = dice.choice(
        [
            random_command(match, dice),
            ("hurt_party", {"party": party, "amount": figure}),
            ("place", {"party": party, "piece": 1, "at": figure}),
            ("hurt_creature", {"creature": 0, "amount": 1}),
            ("edit_party", {"party": party, dice.choice(["hp", "partner"]): figure, "neuroticism": figure % 3}),
            ("correct_hp", {"party": party, "by": -figure}),
        ]
    )
    match.mend(command, **arguments)


def _work_out(match, _):
    for report in match.reports()[:1]:
        match.work_out(report.scope_to_work_out)


def _start(match, dice):
    match.do("start_breaker", possibility=dice.choice([2, 10, 11, 17, 20, dice.randint(1, 20)]))


def wander(match, dice):
    """Anything that a table does, ways back included. A refusal must change nothing."""
    before = match.parts().head
    move = partial(random_move, before=before)
    ways_back = [lambda *_, name=name: getattr(match, name)() for name in ("back", "reopen", "undo", "redo")]
    try:
        dice.choice([*[move] * 9, _start, _start, _mend, _mend, _mend, _work_out, *ways_back])(match, dice)
    except RuleError:
        assert match.parts().head == before
