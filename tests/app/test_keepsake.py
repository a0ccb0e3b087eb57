"""What the end screen says and draws."""

import re
from itertools import combinations

import pytest

from annustar.app.screens.story import story_context
from annustar.app.storage import MemoryStorage
from tests.app.driver import Driver
from tests.endings import AWKWARD_NAMES, by_the_alternate_form, crowded, endless, of_an_evening, played, won

DAY = 24 * 3600


def keepsake(driver):
    return driver.regions["end"].partition('<div class="afterwards">')[0]


def said(driver):
    return driver.says_in(keepsake(driver))


def ended(match):
    return Driver(MemoryStorage()).resume(match)


def test_it_says_who_won_and_why_with_a_line_for_each_party():
    text = said(ended(of_an_evening()))
    assert text.startswith("Blue wins The players ended the match. 12 rounds and 3 Breakers")
    assert "Blue dealt 12 damage Green dealt 27, joint most Yellow dealt 14 damage Red dealt 27, joint most Lud" in text


@pytest.mark.parametrize(
    ("match", "words"),
    [
        (lambda: won(played({"red": 3, "blue": 2}), "red"), "Red dealt 3, the most"),
        (lambda: won(played({}), "red"), "1 round and no Breakers"),
        (lambda: won(played({}), "red", "green"), "Green and Red share the win"),
        (lambda: won(played({})), "The match ends with no winner"),
        (lambda: won(played({}, parties=["red", "blue"])), " 1 Red dealt no damage Blue dealt no damage Lud"),
        (lambda: won(played({None: 7, "red": 1})), "7 damage was nobody’s. Green dealt no damage"),
        (lambda: won(played({None: 7, "red": 1})), "Red dealt 1, the most"),
        (crowded, "dealt 3 damage left the match"),
        (endless, "210 rounds and 52 Breakers"),
        (by_the_alternate_form, "The Alternate Form came within the first 5 Breakers."),
    ],
)
def test_an_awkward_match_is_told_as_it_was(match, words):
    driver = ended(match())
    assert words in said(driver)


def test_a_log_that_begins_late_says_only_what_is_known():
    text = said(ended(of_an_evening().without_history(9)))
    assert "12 rounds and 3 Breakers" in text
    assert "The damage and the pictures lack what was played on another device." in text
    assert ("Yellow no damage logged" in text, "most" in text, "dealt no" in text) == (True, False, False)
    assert "no damage logged left the match" in said(ended(crowded().without_history()))


def test_names_stay_text_in_their_own_direction():
    markup = keepsake(ended(crowded()))
    assert markup.count("<bdi>&lt;b&gt;Tom &amp; &#39;Jo&#39;&lt;/b&gt;</bdi>") == 2
    assert [colour for colour in ("green", "yellow", "blue") if f"<bdi>{AWKWARD_NAMES[colour]}<" not in markup] == []


@pytest.mark.parametrize(("match", "count"), [(of_an_evening, 3), (crowded, 4), (endless, 52)])
def test_every_breaker_has_a_picture_that_covers_no_other_and_no_bar(match, count):
    chart = story_context(match := match())["chart"]
    boxes, slack = [each.box for each in chart.pictures], 1e-6
    assert len(boxes) == keepsake(ended(match)).count('class="art ') == count
    for box in boxes:
        assert -slack <= box.x <= 100 - box.width + slack
        assert box.y + box.height <= min(bar.y for bar in chart.bars)
    for one, other in combinations(boxes, 2):
        assert abs(one.x - other.x) >= one.width - slack or abs(one.y - other.y) >= one.height - slack
    assert 1 < len(chart.labels) <= 12


def test_a_picture_with_room_stands_over_its_round_and_is_named_for_screen_readers():
    chart = story_context(match := of_an_evening())["chart"]
    assert [each.box.middle for each in chart.pictures] == pytest.approx([chart.bars[at].middle for at in (3, 6, 8)])
    assert "in round 12. Tornado in round 4. Nuke in round 7." in keepsake(ended(match))


def test_the_date_is_the_day_that_it_ended():
    driver = Driver(MemoryStorage()).start()
    driver.now += 20 * DAY
    day = re.search(r"Ludo · (1[12] October 2026)$", said(driver.tap("end_match", winners=["red"])))[1]
    ended_id, driver.now = driver.match_id, driver.now + 40 * DAY
    driver.tap("note_match", match=ended_id, note="Later").tap("rematch").tap("open_match", match=ended_id)
    assert said(driver).endswith(day)
    assert said(Driver(driver.storage)).endswith(day)


def test_the_third_line_counts_this_match_at_once_and_needs_an_earlier_one():
    driver = ended(won(played({}, names={"red": "Ann"}), "red"))
    assert not re.search("win in|no win yet", said(driver))
    text = said(driver.start(blue="ann", red="New").tap("end_match", winners=["blue"]))
    assert "ann dealt no damage 2 wins in 2 Green dealt no damage no win yet" in text
    assert "New dealt no damage Ludicrous" in text


def test_a_scratch_match_has_no_third_line():
    driver = ended(won(played({}), "red")).resume(won(played({}), "red"))
    assert "2 wins in 2" in said(driver)
    driver.tap("try_breaker", possibility=5).tap("end_match", winners=["red"])
    assert said(driver).startswith("Red wins")
    assert not re.search("wins? in|no win yet|Rematch", driver.says("end"))
