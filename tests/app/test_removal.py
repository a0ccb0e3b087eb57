"""Removing a match for good, while another tab has it open."""

import pytest

from annustar.app.storage import MemoryStorage
from tests.app.driver import Driver, entries, of_matches


def two_tabs():
    first = Driver(MemoryStorage()).start().tap("hit", amount=2)
    return first, Driver(first.storage), first.match_id


@pytest.mark.parametrize(
    ("do", "args"),
    [("refresh", {}), ("hit", {"amount": 1}), ("undo", {}), ("open_match", None), ("restore_match", None)],
)
@pytest.mark.parametrize("is_full", [False, True])
def test_another_tab_doesnt_undo_a_removal(do, args, is_full):
    first, second, match_id = two_tabs()
    first.storage.quota = first.storage.size if is_full else None
    first.tap("delete_match", match=match_id).tap("make_room")
    second.tap(do, **({"match": match_id} if args is None else args)).tap("refresh")
    assert (of_matches(first.storage.items), second.update["screen"]) == ({}, "setup")
    assert ("removed for good in another tab" in second.says("notices"), second.update["unsaved"]) == (True, False)
    assert len(entries(second.start().storage)) == 1


def test_a_tab_can_remove_its_own_match_once_another_has_deleted_it():
    first, second, match_id = two_tabs()
    first.tap("delete_match", match=match_id)
    assert (of_matches(second.tap("make_room").storage.items), second.update["screen"]) == ({}, "setup")


def test_a_match_outlives_a_clearing_of_the_storage_and_the_removal_of_another():
    first, second, match_id = two_tabs()
    first.storage.items.clear()
    first.start().tap("delete_match", match=first.match_id).tap("make_room")
    assert [entry.id for entry in entries(second.tap("refresh").storage)] == [match_id]
