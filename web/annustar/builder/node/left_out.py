"""In the page, this takes the place of each module that something imports but nothing runs. `pack.py` lists them."""

from typing import NoReturn

__all__: tuple[str, ...] = ()


def __getattr__(name: str) -> type | int:
    """Importers name these as defaults and as bases: so a number for a constant, and otherwise a class."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise ImportError(f"{__name__}.{name} was left out of python.zip")

    return 0 if name.isupper() else type(name, (), {"__new__": refuse})
