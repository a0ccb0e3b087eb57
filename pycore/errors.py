"""The two errors that the core raises. Both are worded for a player."""


class RuleError(Exception):
    """A command or an answer isn't allowed. Nothing has changed."""


class SaveError(Exception):
    """A text isn't a whole, valid match or set of tables."""


class NewerSaveError(SaveError):
    """A text was written by a later release, and may well be whole."""
