"""Steps, prompts, state and history. It runs rules, and knows none."""

from .breaker import DEFINITIONS, Breaker, Kept, Seating
from .commands import command, not_paused
from .controls import Button, Choice, Form, Marker, Setting
from .flat_state import Flat, difference, flatten, patched, unflatten
from .game import Game
from .history import MOST_TAKEN_BACK, History, TakenBack, Waiting
from .open_step import OpenStep
from .prompts import BY_HAND, Asking, Procedure
from .reopening import draft_of
from .revision import MOST_MARKS, Mark, digest
from .state import (
    Creature,
    Entity,
    Party,
    Piece,
    State,
    afflict,
    condition_names,
    cure,
    first_state,
    mention,
    subject_of,
)
from .step import About, Answer, Draft, Entry, Episode, Given, Question, Step, answers_in
