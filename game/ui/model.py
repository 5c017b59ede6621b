"""What a screen is, whichever front end shows it. Screens describe; only renderers draw and read keys."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from attrs import frozen

from game.rules.errors import UserError
from game.ui.picture import Picture
from game.ui.text import Style, Text


class Leave(Enum):
    BACK = auto()
    HOME = auto()
    """To the title menu; out of the game, if a command skipped the title."""
    QUIT = auto()


BACK, HOME, QUIT = Leave.BACK, Leave.HOME, Leave.QUIT


@frozen
class Swap:
    """Puts `screen` in place of the top `count` screens."""

    screen: "Screen"
    count: int = 1


@frozen
class BackTo:
    """Leaves every screen that has been opened over `screen`."""

    screen: "Screen"


@frozen
class Anyway:
    """Closes the screen that questioned a way out, and takes it after all."""

    way: Leave


Action = Callable[[], "Go"]
"""May raise UserError, whose message becomes the notice."""


class Space(NamedTuple):
    """The room for a screen's body. A panel's frame takes 4 of its columns and 2 of its rows."""

    width: int
    height: int
    plain: bool = False
    """Lines that are read aloud or piped: say in words what would otherwise be drawn."""
    window: int = 0
    """The rows of the whole window, which hold still while a menu grows and shrinks."""


@frozen
class Panel:
    """Lines that are too wide are wrapped. A body that is too tall scrolls."""

    title: Text
    lines: Sequence[Text]
    width: int = 0
    """With its frame. Panels of width 0 share what their row has left."""
    framed: bool = True
    style: Style = ""
    picture: Picture | None = None
    """Under the lines of a panel that has no frame. A body has one at most."""


Row = Sequence[Panel]
"""Side by side on a full screen; one after the other in the plain mode."""


@frozen
class Item:
    """A line of a menu, or a shortcut. Renderers number the items of a menu from 1."""

    label: Text
    act: Action
    columns: Sequence[Text] = ()
    key: str = ""
    """One character that picks it, or a key's name: `tab`, `left`, `right`, `space`."""
    refusal: str | None = None
    """Why it is unavailable. It is shown in place of the columns, and the item cannot be picked."""
    detail: Sequence[Text] | Callable[[], Sequence[Text]] = ()
    """Shown while it is selected. A function is called only then."""
    words: Sequence[str] = ()
    """What may be typed to pick it, besides its label."""
    inline: bool = False
    """A short item, which shares a row with inline neighbours."""
    aside: str = ""
    """Follows the refusal in its row, and is not said again when the item is picked."""

    @property
    def refused_row(self) -> str:
        return ". ".join(filter(None, (self.refusal, self.aside)))

    def details(self) -> Sequence[Text]:
        return self.detail() if callable(self.detail) else self.detail


@frozen
class Menu:
    items: Sequence[Item] = ()
    title: Text = ""
    headings: Sequence[str] = ()
    """Over the items' columns."""
    centred: bool = False
    """Stands in the middle of a wide window."""
    detail_rows: int = 2
    """Rows that a full screen keeps for the selected item's detail, so that the layout holds still."""
    leaves: int = 0
    """Rows that a long menu leaves to the body, if half of the window is too few."""
    spare: Sequence[str] = ()
    """The headings of columns that a narrow window drops, in that order, to keep the labels readable."""


@frozen
class Entry:
    """A line of text to type. While a screen has one, printable keys go to it and not to the menu."""

    prompt: str
    submit: Callable[[str], "Go"]
    default: str = ""
    """What an empty line stands for."""


@frozen
class Work:
    """Something slow. A full screen calls `run` on another thread, so it must change nothing being drawn."""

    label: str
    run: Callable[[], Any]
    done: Callable[[Any], "Go"]
    """Takes what `run` returned, on the front end's own thread."""
    announced: bool = False
    """Whether the plain mode, too, says the label."""


@frozen
class Timer:
    """Fires after `seconds`; at once in the plain mode."""

    seconds: float
    fire: Action
    skip: Action | None = None
    """If given, this is an animation: any key calls `skip`, and so does a front end that shows none."""
    note: str = "Space, or any other key, skips"


class Stake(Protocol):
    """A game that screens hold open. Screens that hold the same one have equal stakes."""

    def objection(self, way: Leave) -> "Screen | None":
        """What to ask first, if leaving now would lose something."""

    def rescue(self) -> str:
        """The game is ending with nobody to ask. Does what it can, and returns anything that must be said."""


class Screen:
    """A front end asks again after every action: work first, then a timer, then an entry or the menu."""

    title: Text = ""
    help: Sequence[Text] = ()
    is_home = False
    sprawls = False
    """Takes all of a large window. Other screens stand in its middle, at a readable width."""
    escape = "back"
    """A word for what Escape does here."""
    cursor = 0
    """The selected item: what Enter picks. Renderers move it, and a screen may set it."""

    def stake(self) -> Stake | None:
        return None

    def status(self) -> Text:
        """Shown opposite the title."""
        return ""

    def body(self, space: Space) -> Sequence[Row]:
        return ()

    def focus(self) -> int:
        """The row of a tall body that should be in view when the screen opens. Asked after `body`."""
        return 0

    def menu(self) -> Menu:
        return Menu()

    def shortcuts(self) -> Sequence[Item]:
        """Items that have a key and no number, listed at the foot of the screen."""
        return ()

    def entry(self) -> Entry | None:
        return None

    def typed(self, text: str) -> "Go":
        """A typed line that names no item, such as `strike Bo with knockback`."""
        raise UserError(f"{text[:40]!r} is not on this menu; type a number, or ? for help")

    def news(self) -> Sequence[Text]:
        """Narration since the last call. Only the plain mode asks: a full screen shows it in the body."""
        return ()

    def work(self) -> Work | None:
        return None

    def timer(self) -> Timer | None:
        return None

    def back(self) -> "Go":
        """Escape. It never costs anything."""
        return BACK

    def shown(self) -> "Go":
        """Called whenever this screen comes to the top, which it may at once leave again."""
        return None

    def close(self) -> None:
        """Called when it leaves the stack, for any reason: the moment to save."""


@frozen
class Notice:
    """Say this until the next action."""

    text: Text
    style: Style = "good"
    then: "Go" = None


Go = Screen | Swap | BackTo | Leave | Anyway | Notice | None
"""Where an action leads. A screen is opened over this one; None stays."""
