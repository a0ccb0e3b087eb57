"""Format 2's frozen files, for the tests that need no other format."""

from tests.frozen.released import FORMAT_2, assert_holds

__all__ = ["MATCH_NAMES", "assert_holds", "assert_whole", "frozen", "frozen_text"]

MATCH_NAMES, assert_whole = FORMAT_2.match_names, FORMAT_2.assert_whole
frozen, frozen_text = FORMAT_2.data, FORMAT_2.text
