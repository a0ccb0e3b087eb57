"""The rules of Ludicrous Ludo's Track-Keeping Board and Annustaria Breakers."""

from pycore.errors import RuleError, SaveError
from pycore.tables import Tables

__all__ = ["RuleError", "SaveError", "Tables"]
