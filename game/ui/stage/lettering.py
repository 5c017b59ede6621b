"""Figures and a few words, five pixels tall."""

from functools import lru_cache

from game.ui.picture import mix
from game.ui.stage.canvas import WHITE, Canvas, Pixel, Xy

_TALL = 5
_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": ".##. #..# #### #..# #..#",
    "C": ".### #... #... #... .###",
    "E": "### #.. ##. #.. ###",
    "H": "#..# #..# #### #..# #..#",
    "I": "# # # # #",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "S": ".### #... .##. ...# ###.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "+": "... .#. ### .#. ...",
    "-": ".. .. ## .. ..",
    ".": ". . . . #",
    ",": ". . . . #",
    " ": ". . . . .",
}


@lru_cache(maxsize=64)
def _set(words: str, size: int, wide: int) -> tuple[tuple[Pixel, ...], frozenset[Pixel], int]:
    """Its pixels, those round them, and its width."""
    rows = [".".join(_GLYPHS[letter].split()[row] for letter in words) for row in range(_TALL)]
    width = len(rows[0]) * wide
    inked = [(x, y) for y in range(_TALL * size) for x in range(width) if rows[y // size][x // wide] == "#"]
    around = frozenset((x + dx, y + dy) for x, y in inked for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    return tuple(inked), around, width


def write(canvas: Canvas, words: str, centre: Xy, colour: int, size: int = 1, stretch: int = 0) -> None:
    """Kept inside the canvas, and no larger than fits across it."""
    most = max(1, canvas.width // (_set(words, 1, 1)[2] + 1))
    size = min(size, most)
    inked, around, width = _set(words, size, min(size + stretch, most))
    left = max(1, min(round(centre[0] - width / 2), canvas.width - width - 1))
    top = max(1, round(centre[1] - _TALL * size / 2))
    canvas.shade(around, (left, top))
    canvas.dots(inked, colour, by=(left, top))
    canvas.dots((each for each in inked if each[1] < 2 * size), mix(colour, WHITE, 4), by=(left, top))
