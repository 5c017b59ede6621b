"""The kinds of campaign. Each module in this folder is imported, and registers its kind.

The title menu lists them before the engine is loaded, so they reach it only through an `Organiser`.
"""

from importlib import import_module
from pkgutil import iter_modules

# The tournament leads every list. The rest follow by name.
for _name in ("tournament", *(module.name for module in iter_modules(__path__))):
    import_module(f"{__name__}.{_name}")
