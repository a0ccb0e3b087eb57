"""Steps, prompts, state and history. It runs rules, and knows none."""

from pycore.engine.breaker import DEFINITIONS, TAKE_UP_ARGUMENTS, Breaker, Kept, Owed, Seating
from pycore.engine.commands import UNSAID, allowed_command, command, known_command, mending_of, not_paused, scope_of
from pycore.engine.controls import Amount, Button, Choice, Form, Marker, Setting, Tag
from pycore.engine.flat_state import CREATURE, Flat, difference, flatten, patched, unflatten
from pycore.engine.game import Game
from pycore.engine.gaps import ELSEWHERE, Gap, number_at, place_after, place_of
from pycore.engine.history import MOST_TAKEN_BACK, History, TakenBack, Waiting
from pycore.engine.open_step import OpenStep
from pycore.engine.prompts import BY_HAND, NOBODY, Ahead, Asking, HomeCount, Procedure, Prompt, Target
from pycore.engine.reopening import draft_of, read_afresh
from pycore.engine.revision import (
    MOST_MARKS,
    UNNAMED,
    WRITER_LENGTH,
    Kinship,
    Mark,
    Relation,
    Revision,
    common_marks,
    digest,
    kinship,
)
from pycore.engine.state import (
    LASTS,
    NIGHT,
    SOME_PIECE,
    TURN,
    Condition,
    Creature,
    Entity,
    Party,
    Piece,
    State,
    afflict,
    condition_names,
    cure,
    mention,
    mention_moved,
    subject_of,
)
from pycore.engine.step import (
    ANY_RESULT,
    About,
    Answer,
    Draft,
    Entry,
    Episode,
    Given,
    Past,
    Question,
    RawLine,
    Step,
    answers_in,
)
