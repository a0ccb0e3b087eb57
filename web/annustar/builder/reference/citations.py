"""Which rulings a page has placed in its text, so that the others can follow at its end."""

from pycore import RULINGS, Ruling


class Citations:
    def __init__(self, page: str) -> None:
        self._page = page
        self._placed: set[str] = set()

    def place(self, name: str) -> Ruling:
        if name not in RULINGS:
            raise LookupError(f"The rule page “{self._page}” cites “{name}”, and there is no such ruling.")
        if name in self._placed:
            raise ValueError(f"The rule page “{self._page}” places the ruling “{name}” twice.")
        self._placed.add(name)
        return RULINGS[name]

    def remaining(self) -> list[str]:
        return [name for name, ruling in RULINGS.items() if self._page in ruling.pages and name not in self._placed]
