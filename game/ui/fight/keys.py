"""The fight screen's keys, each with its line of help. Given what it does, each makes a menu item."""

from functools import partial

from game.ui.model import Item

UNDO = partial(
    Item, "Undo", key="u", words=["take back"], detail=["take back a choice of this turn that threw no dice"]
)
TARGET = partial(Item, "Target", key="tab", detail=["aim at the next enemy"])
WITH = partial(Item, "With", key="w", detail=["add modifiers, such as a Dragon Rush, to an attack"])
HINT = partial(Item, "Hint", key="h", detail=["a sound choice, and the reason for it"])
INFO = partial(Item, "Info", key="i", detail=["all about the selected row"])
LOG = partial(Item, "Log", key="l", detail=["the whole bout so far"])
DICE = partial(Item, "Dice", key="d", detail=["the log, with every roll"])
FIELD = partial(
    Item, "Field", key="f", words=["map"], detail=["the map, and each fighter's conditions explained"]
)
SHEET = partial(Item, "Sheet", key="s")
RULES = partial(Item, "Rules", key="r")
ORDERS = partial(Item, "Orders", key="o", detail=["which reactions you are asked about"])
MENU = partial(Item, "Menu", key="q", words=["pause", "save"], detail=["save, options, or leave"])
