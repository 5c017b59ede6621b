"""The content that the stage draws from. No rule reads it.

Drawings are measured in units, of which a fighter stands about 15 tall. It faces +x, and y runs upward.
"""

from typing import Annotated, Literal

from attrs import frozen

from game.rules.library import Table
from game.rules.schema import Between, IdIn, Layout

Rgb = Annotated[str, Layout.RGB]
Point = Annotated[tuple[float, float], Layout.DRAWN]
Limb = Annotated[tuple[float, float, float, float], Layout.DRAWN]
"""The elbow or knee, then the hand or foot."""
Stroke = Annotated[tuple[float, float, float, float, float, float], Layout.DRAWN]
"""From x and y to x and y, then the radius at each end."""
ColourId = Annotated[str, IdIn("colours", or_blank=True)]
PartIds = tuple[Annotated[str, IdIn("look-parts")], ...]
Percent = Annotated[int, Between(0, 200)]
Dye = Literal["skin", "hair", "top", "legs", "trim", "ki", "eyes", "white", "steel", "dark"]
Slot = Literal["hair", "hat", "face", "body", "back", "tail", "hand"]


@frozen(kw_only=True, eq=False)
class Colour:
    id: str = ""
    rgb: Rgb
    uses: tuple[Literal["skin", "hair", "cloth", "ki"], ...] = ()
    """What it is offered for, to a player and to a fighter with no look of its own."""


@frozen(kw_only=True, eq=False)
class Pose:
    """Eleven points, with the feet at y = 0."""

    id: str = ""
    head: Point
    neck: Point
    hip: Point
    far_arm: Limb
    arm: Limb
    far_leg: Limb
    leg: Limb


@frozen(kw_only=True, eq=False)
class LookPart:
    """Hair, a hat, a tail or a prop. Its strokes are measured from a joint, and turn with it."""

    id: str = ""
    name: str
    slot: Slot
    on: Literal["head", "neck", "hip", "hand"] = "head"
    dye: Dye = "hair"
    behind: tuple[Stroke, ...] = ()
    over: tuple[Stroke, ...] = ()
    accent: Dye = "trim"
    accents: tuple[Stroke, ...] = ()
    """Drawn last, in the second dye."""
    offered: bool = True
    """To a player who is choosing a look."""


@frozen(kw_only=True, eq=False)
class Look:
    """A fighter's, or a form's. Whatever is left blank or at 0 stays as the sheet or the fighter has it."""

    id: str = ""
    name: str = ""
    """Of the fighter who wears it, if its id is not that of a roster fighter."""
    skin: ColourId = ""
    hair: ColourId = ""
    eyes: ColourId = ""
    top: ColourId = ""
    sleeves: ColourId = ""
    legs: ColourId = ""
    trim: ColourId = ""
    ki: ColourId = ""
    parts: PartIds = ()
    height: Percent = 0
    girth: Percent = 0
    bodiless: bool = False
    """Only its parts are drawn."""
    alone: bool = False
    """Its sheet is a squad's, but it is drawn as one figure."""
    sparks: bool = False
    """Lightning plays in its aura."""


@frozen(kw_only=True, eq=False)
class RaceLook:
    """What a fighter with no look of its own draws from, by its name."""

    id: str = ""
    skins: tuple[Annotated[str, IdIn("colours")], ...] = ()
    hairs: tuple[Annotated[str, IdIn("colours")], ...] = ()
    heads: PartIds = ()
    """It gets one of these."""
    parts: PartIds = ()
    tail: Annotated[str, IdIn("look-parts", or_blank=True)] = ""
    """Unless its sheet says that it has lost it."""


@frozen(kw_only=True, eq=False)
class Scenery:
    """Keyed by a terrain or a weather. Each row is laid over those before it."""

    id: str = ""
    sky: tuple[Rgb, ...] = ()
    """From the top down to the horizon."""
    ground: tuple[Rgb, ...] = ()
    skyline: Literal["", "hills", "crags", "trees", "towers", "sea", "stands"] = ""
    tint: tuple[Rgb, ...] = ()
    """Of the skyline."""
    air: Literal["", "rain", "snow", "fog", "wind", "embers"] = ""
    thickness: Annotated[int, Between(1, 3)] = 1


COLOURS = Table("colours", Colour)
POSES = Table("poses", Pose)
LOOK_PARTS = Table("look-parts", LookPart)
LOOKS = Table("looks", Look)
FORM_LOOKS = Table("form-looks", Look)
RACE_LOOKS = Table("race-looks", RaceLook)
SCENERY = Table("scenery", Scenery)
