"""prompt_toolkit hands over an escape sequence that it does not know, or one cut in two, as Escape and text.

The digits of that text would choose from a menu, so it is passed over, up to the letter that ends it.
"""

import re

_UNFINISHED = re.compile(r"\[[0-?]*[ -/]*|\[M.{0,2}|O", re.DOTALL)
"""The old mouse encoding has three bytes after its M."""


class StraySequence:
    def __init__(self) -> None:
        self._so_far: str | None = None

    def escape(self) -> None:
        self._so_far = ""

    def end(self) -> None:
        self._so_far = None

    def swallows(self, character: str) -> bool:
        if self._so_far is None or not (self._so_far or character in "[O"):
            self.end()
            return False
        self._so_far += character
        if not _UNFINISHED.fullmatch(self._so_far):
            self.end()
        return True
