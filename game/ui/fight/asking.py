"""The decision that a player is being asked: which menu is open, what is selected, and who the target is."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from attrs import evolve

from game.combat.attack.forecast import forecast
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.questions import TURN
from game.rules.decisions import Choice, read_choice
from game.rules.errors import IllegalChoice
from game.ui import dialogs
from game.ui.fight import labels
from game.ui.fight.choices import MODIFIABLE, Choices, Page
from game.ui.fight.saga.choices import SagaChoices
from game.ui.model import Go, Item, Menu, Screen
from game.ui.saga_rules import is_saga
from game.ui.text import line, sentence


def targets(bout: Bout, me: Combatant) -> list[Combatant]:
    """Every enemy, unless a grapple or a rage has fixed on one."""
    bound = [bout.fighters[index] for index in (me.holding, me.forced_target) if index >= 0]
    return [each for each in bound if each.standing][:1] or bout.enemies(me)


def aim(bout: Bout, me: Combatant, chosen: str) -> Combatant:
    """Whoever has prompted my reaction; else the chosen enemy; else the nearest."""
    if bout.asking and bout.asking.who == me.index and bout.asking.other not in (-1, me.index):
        return bout.fighters[bout.asking.other]
    foes = targets(bout, me) or [each for each in bout.fighters if each.team != me.team]
    return min(foes, key=lambda foe: (foe.name != chosen, distance(foe.square, me.square)))


class Asking:
    """Moves its screen's cursor. `own_items` gives a page's rows that are no choice of the engine's."""

    def __init__(
        self,
        screen: Screen,
        view: Bout,
        target: str,
        play: Callable[[Choice], Go],
        own_items: Callable[[Page], Sequence[Item]],
        four_zeroes: bool,
    ) -> None:
        self.view = view
        self.on_turn = view.question.kind == TURN
        menus = SagaChoices if is_saga(view.rules) else Choices
        self.choices: Choices = menus(view, aim(view, view.decider, target), four_zeroes, play, self.open)
        self._screen = screen
        self._own_items = own_items
        self._opened: list[tuple[Page, int]] = []
        """Each submenu, with the cursor to go back to."""
        self._menus: dict[Page, tuple[Menu, list[Choice | None]]] = {}
        self._hint: Choice | None = None
        """Advice that is on no row of the open menu."""

    @property
    def page(self) -> Page:
        return self._opened[-1][0] if self._opened else Page()

    def menu(self) -> Menu:
        menu, _ = self._listing()
        if self._hint is None:
            return menu
        take = partial(self.choices.play, self._hint)
        item = Item("Take the hint", take, key="y", detail=[f"{self.name_of(self._hint)}."], inline=True)
        return evolve(menu, items=[*menu.items, item])

    def _listing(self) -> tuple[Menu, list[Choice | None]]:
        if self.page not in self._menus:
            self._menus[self.page] = self.choices.menu(self.page, self._own_items(self.page))
        return self._menus[self.page]

    def _behind(self) -> list[Choice | None]:
        return self._listing()[1]

    def select(self, preferred: int | None = None) -> None:
        """The preferred row if it can be picked; otherwise the likeliest next step."""
        items = self.menu().items
        legal = [n for n, item in enumerate(items) if not item.refusal]
        if preferred not in legal and self.page == Page() and (key := self._likeliest_key()):
            preferred = next((n for n in legal if items[n].key == key), None)
        self._screen.cursor = preferred if preferred is not None and preferred in legal else (legal or [0])[0]

    def _likeliest_key(self) -> str:
        """Close in if the better attacks are out of reach. With no attack to make, rest or stop."""
        view, listed = self.view, self.choices.listed(Page())
        if is_saga(view.rules):
            return ""
        casts = [(cast.odds.mean, each) for each in listed if (cast := forecast(view, each))]
        best = max(casts, key=lambda pair: pair[0])[1] if casts else None
        if best and view.refusal(best) == "out of reach" and not view.refusal(self.choices.approach):
            return "a"
        if any(view.refusal(each) is None for each in listed):
            return ""
        return "e" if view.decider.acted else "p"

    def open(self, page: Page) -> None:
        if page.building and self.page.building:
            self._opened[-1] = (page, self._opened[-1][1])
        else:
            self._opened.append((page, self._screen.cursor))
        self.select()

    def close_page(self) -> bool:
        if not self._opened:
            return False
        self._screen.cursor = self._opened.pop()[1]
        return True

    def redo(self, **changes: Any) -> None:
        """Draw up the menus again, for another target or another scale of figures."""
        self.choices = evolve(self.choices, **changes)
        self._menus.clear()

    def retarget(self, name: str) -> None:
        self.redo(target=self.view[name])
        self._opened = [
            (page._replace(building=page.building and page.building._replace(target=name, extras=())), cursor)
            for page, cursor in self._opened
        ]

    def target_names(self) -> list[str]:
        return [each.name for each in targets(self.view, self.view.decider)] if self.on_turn else []

    def next_target(self) -> None:
        names = self.target_names()
        self.retarget(names[(names.index(self.choices.target.name) + 1) % len(names)])

    @property
    def offers_modifiers(self) -> bool:
        return self.on_turn or bool(self.choices.listed(MODIFIABLE))

    def modify(self, pick_first: bool) -> None:
        """Open the modifiers of the selected attack, or ask which attack is meant."""
        behind, cursor = self._behind(), self._screen.cursor
        choice = behind[cursor] if cursor < len(behind) else None
        if self.page.building or self.page == MODIFIABLE:
            self.close_page()
        elif choice and self.choices.takes_modifiers(choice) and not pick_first:
            self.open(Page(building=choice))
        elif self.choices.listed(MODIFIABLE):
            self.open(MODIFIABLE)
        else:
            raise IllegalChoice("there is no attack to add modifiers to")

    def suggest(self, choice: Choice) -> None:
        """Select it, or else a row that is added for it. No menu opens, so every key keeps its meaning."""
        rows = self._behind()
        self._hint = None if choice in rows else choice
        self._screen.cursor = rows.index(choice) if choice in rows else len(self.menu().items) - 1

    def name_of(self, advice: Choice) -> str:
        """In a crowd, advice may be about someone other than the present target."""
        name, enemies = labels.label(advice, self.view.rules), self.target_names()
        is_unsaid = len(enemies) > 1 and advice.target in enemies and advice.target not in name
        return f"{name}, at {advice.target}" if is_unsaid else name

    def point_at(self, choice: Choice) -> None:
        """Open the menu that holds a choice and select it, so that Enter makes it."""
        while self.close_page():
            pass
        if choice.target in self.target_names():
            self.retarget(choice.target)
        if set(choice.extras) - {"feint"}:
            self.open(Page(building=choice))
            return
        bare, group = choice._replace(extras=()), self.choices.group_of(choice)
        for page in (Page(), Page(verb=choice.verb), Page(group), Page(group, choice.verb)):
            self._opened = [] if page == Page() else [(page, self._screen.cursor)]
            rows = [each and each._replace(extras=()) for each in self._behind()]
            if bare in rows:
                self._screen.cursor = rows.index(bare)
                return
        self._opened.clear()

    def inspect(self) -> Go:
        """All that there is to say about the selected row."""
        items = self.menu().items
        item = items[min(self._screen.cursor, len(items) - 1)]
        told = [*([line(("bad", sentence(item.refusal)))] if item.refusal else []), *item.details()]
        return dialogs.Page(item.label, told or ["There is no more to say about that one."])

    def typed(self, text: str) -> Go:
        word, _, rest = text.strip().partition(" ")
        if word.casefold() == "target" and self.on_turn:
            self.retarget(read_choice(text, [Choice("target", "", n) for n in self.target_names()]).target)
            return None
        if word.casefold() != "preview" or not rest:
            return self.choices.play(self._read(text))
        choice, previews = self._read(rest), self.choices.previews
        if refusal := self.view.refusal(choice):
            raise IllegalChoice(refusal)
        return dialogs.Page(
            labels.label(choice, self.view.rules), [previews.brief(choice), *previews.detail(choice)]
        )

    def _read(self, text: str) -> Choice:
        """With no target given, the present one is meant."""
        head, joint, extras = text.partition(" with ")
        try:
            return self.view.read(text)
        except IllegalChoice:
            with suppress(IllegalChoice):
                return self.view.read(f"{head} {self.choices.target.name}{joint}{extras}")
            raise
