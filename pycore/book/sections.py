"""The eight sections of the Track-Keeping Board, as facts."""

from dataclasses import dataclass

from pycore.book.constants import BREAKING_DAMAGE, CEASEFIRE_END, LAST_COUNT_SPACE, MARKS


@dataclass(frozen=True, slots=True)
class Section:
    page: str
    name: str
    heading: str
    """Its short name on the board."""
    book_section: str
    holds: str


SECTIONS = {
    section.page: section
    for section in (
        Section("wind", "Wind Direction and Strength", "Wind", "11.2", "A direction and a strength, or no wind"),
        Section("weather", "Weather", "Weather", "11.3", "One weather"),
        Section(
            "breaker-count",
            "Amount of Annustaria Breakers",
            "Breakers so far",
            "11.4",
            f"0 to {LAST_COUNT_SPACE - 1}, then {LAST_COUNT_SPACE}+",
        ),
        Section("damage", "Annustar Damage Value", "Annustar damage", "11.5", f"0 to {BREAKING_DAMAGE}"),
        Section(
            "possibility",
            "Annustaria Breaker Possibility",
            "Breaker in effect",
            "11.6",
            "None, or the number of the one in effect",
        ),
        Section("actions", "Player Actions", "Player actions", "11.7", f"Per party: None, {', '.join(MARKS.values())}"),
        Section("ceasefire", "Ceasefire", "Ceasefire", "11.8", f"A meter up to {CEASEFIRE_END}"),
        Section("crowns", "Crown Availability", "Crowns", "11.9", "Per party: Available or Used"),
    )
}
