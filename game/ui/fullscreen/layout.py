"""One whole frame: the title bar, the body, the menu with its detail, and the keys."""

from typing import NamedTuple

from game.ui.boxes import padded
from game.ui.fullscreen.bodies import LaidBody, arrows
from game.ui.fullscreen.controller import Controller
from game.ui.fullscreen.menus import LaidMenu
from game.ui.model import Space
from game.ui.picture import Picture
from game.ui.text import Line, Text, cells, clip, fit, line, shortened, styled, unstyled, wrap

LEAST_WIDTH, LEAST_HEIGHT = 40, 12
_KEY_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn"}
_MOST_NOTICE_ROWS = 5
_PAGE_WIDTH = 104
_TALL = 30


class Zone(NamedTuple):
    """Part of a row that the mouse can pick: an item of the menu by its index, or a key by its name."""

    row: int
    start: int
    end: int
    means: int | str


class Field(NamedTuple):
    """The room that is left for the line editor, which draws itself."""

    row: int
    start: int
    width: int


class Frame(NamedTuple):
    lines: list[Line]
    cursor: tuple[int, int] | None = None
    zones: tuple[Zone, ...] = ()
    selected: Zone | None = None
    bars: tuple[int, ...] = ()
    field: Field | None = None
    picture: Picture | None = None

    def at(self, column: int, row: int) -> int | str | None:
        return next((z.means for z in self.zones if z.row == row and z.start <= column < z.end), None)


class Layout:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._menu: LaidMenu | None = None

    def frame(self, width: int, height: int) -> Frame:
        if width < LEAST_WIDTH or height < LEAST_HEIGHT:
            return Frame(wrap("This window is too small. 80 by 24 is enough.", width)[:height])
        sprawls = self._controller.screen.sprawls
        page_width = width if sprawls else min(width, _PAGE_WIDTH)
        page, used = self._page(page_width, height)
        left = (width - page_width) // 2
        top = 1 + (0 if sprawls or height < _TALL else max(0, height - 2 - used) // 3)
        lines = [self._title_bar(width), *[line()] * (top - 1), *(line(" " * left, *r) for r in page.lines)]
        zones = [Zone(row + top, start + left, end + left, means) for row, start, end, means in page.zones]
        selected = next((zone for zone in zones if zone.means == self._controller.screen.cursor), None)
        lines = padded(lines, width, height - 1)
        page_rows = list(lines)
        zones += self._add_foot(lines, width)
        field = page.field and Field(page.field.row + top, page.field.start + left, page.field.width)
        if field and lines[field.row] is not page_rows[field.row]:
            field = None  # A long notice covers it.
        cursor = selected and (max(left + 1, selected.start), selected.row)
        picture = page.picture and page.picture.moved(left, top)
        return Frame(lines, cursor, tuple(zones), selected, (0, height - 1), field, picture)

    def _page(self, width: int, height: int) -> tuple[Frame, int]:
        """What lies between the two bars, and the rows that it takes whichever item is selected."""
        state = self._controller
        menu, entry = self._laid_menu(width), state.entry
        room = height - 2 - bool(entry)
        detail_rows = menu.menu.detail_rows and menu.menu.detail_rows + min(3, max(0, height - 26) // 3)
        wanted = 1 + len(menu.rows) + detail_rows if menu.rows else 0
        least = min(wanted, max(min(room // 2, room - menu.menu.leaves), min(room - 3, detail_rows + 4)))
        body = LaidBody(state.screen.body(Space(width, room - least, window=height)), width)
        body_rows = min(body.height, room - least)
        state.page = body_rows if body.height > body_rows else 0
        scroll = state.screen.focus() - body_rows // 2 if state.scroll is None else state.scroll
        scroll = max(0, min(scroll, body.height - body_rows))
        state.scroll = scroll if state.page else None
        lines = body.view(body_rows, scroll)
        field = None
        if entry:
            prompt = clip([("", " "), ("key", f"{entry.prompt}: ")], width // 2)
            field = Field(len(lines), cells(prompt), width - cells(prompt) - 1)
            lines.append(prompt)
        zones = self._add_menu(lines, menu, room - body_rows, detail_rows) if menu.rows else []
        picture = body.picture()
        picture = picture and picture.moved(0, -scroll)
        return Frame(lines, None, tuple(zones), field=field, picture=picture), body_rows + bool(
            entry
        ) + wanted

    def _laid_menu(self, width: int) -> LaidMenu:
        menu = self._controller.menu
        if self._menu is None or self._menu.menu is not menu or self._menu.width != width:
            self._menu = LaidMenu(menu, width)
        return self._menu

    def _title_bar(self, width: int) -> Line:
        screen = self._controller.screen
        title, status = styled(screen.title, "title"), styled(screen.status(), "dim")
        room = max(width // 3, width - cells(title) - 4)
        status = clip(shortened(status, room), room)
        return [("", " "), *fit(title, width - cells(status) - 3), ("", " "), *status, ("", " ")]

    def _add_menu(self, lines: list[Line], menu: LaidMenu, room: int, detail_rows: int) -> list[Zone]:
        """The items scroll, but for a closing row of short ones. The detail gets whatever they leave."""
        state, cursor = self._controller, self._controller.screen.cursor
        shown = min(len(menu.rows), max(1, room - 1 - detail_rows))
        pinned = menu.last_inline_rows if shown > menu.last_inline_rows + 1 else 0
        scrolling, shown = len(menu.rows) - pinned, shown - pinned
        row = min(menu.row_of(cursor), scrolling - 1)
        top = state.menu_top = max(0, row - shown + 1, min(state.menu_top, row, scrolling - shown))
        more = arrows(top, shown, scrolling)
        aside = f"{more} {cursor + 1}/{len(menu.menu.items)}" if more else ""
        ruled = aside or state.page or menu.menu.title or menu.menu.headings
        lines.append(menu.rule(aside) if ruled else [])
        zones = []
        for each in [*menu.rows[top : top + shown], *menu.rows[scrolling:]]:
            zones += [Zone(len(lines), spot.start, spot.end, spot.item) for spot in each.spots]
            lines.append(each.pointing_at(cursor))
        item, left = menu.menu.items[cursor], room - 1 - shown - pinned
        why: list[Text] = [[("bad", f"Not now: {item.refusal}.")]] if item.refusal and item.inline else []
        detail = _detail([*why, *item.details()], menu.width - 2, left) if left > 0 else []
        lines += [[]] * (len(detail) < left) + [[("", " "), *each] for each in detail]
        return zones

    def _add_foot(self, lines: list[Line], width: int) -> list[Zone]:
        """The keys; or a notice, which may also cover the rows above."""
        state = self._controller
        if notice := state.stack.notice:
            rows = wrap(styled(notice.text, notice.style), width - 2)[:_MOST_NOTICE_ROWS]
            lines[len(lines) + 1 - len(rows) :] = [fit([("", " "), *row], width) for row in rows]
            return []
        timer = state.screen.timer()
        if timer and timer.skip:
            lines.append(fit([("dim", f" {timer.note}")], width))
            return []
        always = [("f1" if state.entry else "?", "help"), ("escape", state.screen.escape)]
        own = [
            (each.key, unstyled(each.label).lower()) for each in state.screen.shortcuts() if not each.refusal
        ]
        own = [("pageup", "up"), ("pagedown", "more")] * bool(state.page) + own
        foot: Line = [("warn", f" {state.busy} ")] if state.busy else []
        count = len(state.menu.items)
        moves = "←→" if state.page and all(item.inline for item in state.menu.items) else "↑↓"
        general = [(moves, "choose")] * (count > 1) + [("enter", "pick")] * bool(count)
        hints = _as_many_as_fit(general, own, always, width - cells(foot))
        zones = []
        for key, does in hints:
            start = cells(foot)
            foot += _hint(key, does)
            zones.append(Zone(len(lines), start, cells(foot), key))
        lines.append(fit(foot, width))
        return zones


Hints = list[tuple[str, str]]


def _hint(key: str, does: str) -> Line:
    name = _KEY_NAMES.get(key) or (key if len(key) == 1 else key.capitalize().replace("Escape", "Esc"))
    return [("key", f" {name}"), ("dim", f" {does} ")]


def _as_many_as_fit(general: Hints, own: Hints, always: Hints, width: int) -> Hints:
    """A screen's own keys come before the ones that anyone would guess. Help lists them all."""
    kept: Hints = []
    for hint in [*always, *own, *general]:
        width -= cells(_hint(*hint))
        kept += [hint] * (width >= 0)
    return [hint for hint in [*general, *own, *always] if hint in kept]


def _detail(texts: list[Text], width: int, rows: int) -> list[Line]:
    """In order, as far as there is room. The first text gives way so that some of the second is seen.

    Any other is shown whole or not at all.
    """
    lines: list[Line] = []
    for index, text in enumerate(texts):
        allowed = rows - len(lines) - (index == 0 and len(texts) > 1 and rows > 1)
        wrapped = wrap(text, width, 2)
        if index > 1 and allowed < len(wrapped):
            break
        if 0 < allowed < len(wrapped):
            last = [*wrapped[allowed - 1], ("", " "), *wrapped[allowed][1:], ("", " " * width)]
            wrapped[allowed - 1] = clip(last, width)
        lines += wrapped[:allowed]
    return lines
