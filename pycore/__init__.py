"""The rules of Ludicrous Ludo's Track-Keeping Board and Annustaria Breakers."""

from pycore.errors import RuleError, SaveError
from pycore.match import Match
from pycore.prompts import Prompt
from pycore.tables import Tables

__all__ = ["Match", "Prompt", "RuleError", "SaveError", "Tables"]
