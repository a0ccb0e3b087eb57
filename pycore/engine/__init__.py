"""Steps, prompts, state and history. It runs rules, and knows none."""

from pycore.engine.breaker import DEFINITIONS, TAKE_UP_ARGUMENTS, Breaker, Kept, Seating
from pycore.engine.commands import command, not_paused
from pycore.engine.controls import Button, Choice, Form, Marker, Setting
from pycore.engine.flat_state import CREATURE, Flat, difference, first_flat, flatten, patched, unflatten
from pycore.engine.game import Game
from pycore.engine.history import MOST_TAKEN_BACK, History, TakenBack, Waiting
from pycore.engine.open_step import OpenStep
from pycore.engine.prompts import BY_HAND, Asking, Procedure
from pycore.engine.reopening import draft_of
from pycore.engine.revision import MOST_MARKS, Mark, digest
from pycore.engine.state import (
    Creature,
    Entity,
    Party,
    Piece,
    State,
    afflict,
    condition_names,
    cure,
    mention,
    subject_of,
)
from pycore.engine.step import About, Answer, Draft, Entry, Episode, Given, Question, Step, answers_in
