"""One module for each possibility. Being in this folder is all that it takes: docs/architecture.md has the recipe."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
