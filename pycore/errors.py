"""The errors that the core raises. All are worded for a player."""


class RuleError(Exception):
    """A command or an answer isn't allowed. Nothing has changed."""


class UnknownNameError(RuleError):
    """Data names something that this release doesn't have. In a save, that is the sign of a later release."""


class SaveError(Exception):
    """A text isn't a whole, valid match or set of tables."""


class NewerSaveError(SaveError):
    """A text was written by a later release, and may well be whole."""
