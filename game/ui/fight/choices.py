"""The menus of one decision. Attacks come first, in an order that never changes; the rest are in groups."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from attrs import evolve, frozen

from game.combat.attack.launch import uses_left
from game.combat.attack.severity import is_devastating
from game.combat.battleground.positions import counters_against
from game.combat.engine.action import is_forbidden
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.events import Rolled
from game.combat.model.questions import TURN, DecisionKind
from game.rules.decisions import DECLINE, Choice
from game.rules.wording_tables import REACTIONS, VERBS, Reaction
from game.ui.fight import labels
from game.ui.fight.orders import END
from game.ui.fight.previews import HEADINGS, Previews, is_last_chance
from game.ui.fight.status_text import pips
from game.ui.model import Go, Item, Menu
from game.ui.narration import figure
from game.ui.narration.rolls import fallen
from game.ui.narration.wording import fill
from game.ui.saga_rules import is_saga
from game.ui.text import Line, Text, cells, line, styled, unstyled

GROUPS = {
    "move": ("m", "Back off, take cover, fly, or pick a square."),
    "stance": ("n", "Trade safety for force, or force for safety. A change must open your turn."),
    "power": ("p", "Transform, gather power, or get Ki back."),
    "tactics": ("t", "Grapple, trip, sense, hold an action, use gear, give standing orders or surrender."),
}
_MOST_OF_A_VERB = 4
_MOST_ATTACKS = 6
_GO_LABEL = 24
_BODY = 12
"""The meters, the stage, and two lines of the log."""
_WORKING = 3
"""Rows of detail: two for a long attack pool, and one for its damage."""
_LAST_SOUL_POINT = "This is your last Soul Point. With none, you turn Demonic."


class Page(NamedTuple):
    """Which menu is open. With nothing set, the first."""

    group: str = ""
    verb: str = ""
    building: Choice | None = None
    """The choice that modifiers are being added to."""


MODIFIABLE = Page("with")


@frozen(eq=False)
class Choices:
    view: Bout
    target: Combatant
    four_zeroes: bool
    play: Callable[[Choice], Go]
    open: Callable[[Page], Go]

    @cached_property
    def previews(self) -> Previews:
        return Previews(self.view, self.four_zeroes)

    @cached_property
    def _offered(self) -> list[Choice]:
        """The engine's menu in the order of the verbs table, with one enemy standing for all."""
        view, rank = self.view, {verb: n for n, verb in enumerate(self.view.rules[VERBS])}
        if view.question.kind != TURN:
            return sorted(view.options(), key=lambda each: (each == DECLINE, rank.get(each.verb, 0)))
        others = {enemy.name for enemy in view.enemies(view.decider)} - {self.target.name}
        unlisted = {"surrender", *self._not_in_these_rules}
        choices = [each for each, _ in view.menu() if each.target not in others and each.verb not in unlisted]
        choices = [each for each in choices if not (self._confined and self._ruled_out(each))]
        return sorted(choices, key=lambda each: rank.get(each.verb, rank["hold"]))

    @property
    def _not_in_these_rules(self) -> set[str]:
        return {verb for each in self.view.rules.amendments for verb in each.forbids}

    @property
    def _confined(self) -> bool:
        """A condition allows only a few actions, so those are all that is listed."""
        me = self.view.decider
        return me.profile.permits.only is not None and not me.sheet.is_squad

    def _ruled_out(self, choice: Choice) -> bool:
        action = self.view.action_for(choice)
        if choice.verb == "transform":
            return self.view.refusal(choice) is not None
        return action is not None and is_forbidden(action, self.view.decider.profile.permits)

    def takes_modifiers(self, choice: Choice) -> bool:
        """A reaction has its target without naming it."""
        aimed = choice.target or self.view.question.kind != TURN
        return bool(aimed and self.view.extras(choice))

    def listed(self, page: Page) -> list[Choice]:
        """The choices that a page has rows for, before any are folded away."""
        if page == MODIFIABLE:
            return [each for each in self._offered if self.takes_modifiers(each)]
        if page.verb:
            return [each for each in self.listed(page._replace(verb="")) if each.verb == page.verb]
        if self.view.question.kind != TURN:
            return self._offered
        return [each for each in self._offered if self.group_of(each) == (page.group or "attack")]

    def group_of(self, choice: Choice) -> str:
        if choice == END:
            return ""
        if self._confined:
            return "attack"
        if choice.verb == "use" and not choice.target:
            return "power"
        if choice.verb == "blitz" and not self.view.decider.stats.blitz:
            return "" if choice.name else "tactics"
        return labels.verb_of(choice.verb, self.view.rules).group

    def menu(self, page: Page, more: Sequence[Item] = ()) -> tuple[Menu, list[Choice | None]]:
        """With the choice behind each row. `more` are rows that are no choice of the engine's."""
        if page.building:
            return self._modifiers(page.building), []
        if page == MODIFIABLE:
            items = [
                self._opener(labels.label(c, self.view.rules), Page(building=c)) for c in self.listed(page)
            ]
            return Menu(items, "Add modifiers to which?"), []
        reacting = self.view.question.kind != TURN
        with_odds = self._shows_odds(page)
        rows = list(self._rows(page, with_odds))
        items = [*(item for item, _ in rows), *more]
        behind = [choice for _, choice in rows]
        if reacting:
            odds = any(unstyled(text) for item in items for text in item.columns[:4])
            return Menu(items, self._reaction.name, HEADINGS if odds else ()), behind
        if page == Page():
            behind += [self.approach, *[None] * len(GROUPS), END]
            menu = Menu([*items, *self._bar()], self._title("Your move"), self._headings)
            return evolve(menu, detail_rows=_WORKING, leaves=_BODY), behind
        name = labels.family_label(page.verb, self.view.rules) if page.verb else page.group.capitalize()
        return Menu(items, self._title(name), self._headings if with_odds else ()), behind

    def _shows_odds(self, page: Page) -> bool:
        return self.view.question.kind != TURN or not page.group

    @property
    def _headings(self) -> Sequence[str]:
        return HEADINGS

    @property
    def _taking_off(self) -> str:
        return "pick again to take it off"

    def _columns(self, choice: Choice) -> list[Text]:
        return self.previews.columns(choice)

    def _with_note(self, note: Text) -> list[Text]:
        """A row with nothing in the columns of figures."""
        return [*[""] * (len(self._headings) - 1), note]

    def _title(self, name: str) -> Line:
        crowded = len(self.view.fighters) > 2
        return line(name, " · at ", ("foe", self.target.name)) if crowded else line(name)

    def _rows(self, page: Page, with_odds: bool) -> Iterator[tuple[Item, Choice | None]]:
        listed = self.listed(page)
        crowded = page == Page() and len(listed) > _MOST_ATTACKS and self.view.question.kind == TURN
        crowded = crowded and not self._confined
        for verb, same in groupby(listed, key=lambda each: each.verb):
            choices = list(same)
            most = 1 if crowded or labels.verb_of(verb, self.view.rules).folds else _MOST_OF_A_VERB
            if len(choices) > most and verb != "use" and not page.verb:
                refusals = [self.view.refusal(each) for each in choices]
                name = labels.family_label(verb, self.view.rules)
                about = [labels.verb_of(verb, self.view.rules).summary]
                refusal = refusals[0] if all(refusals) else None
                yield self._opener(name, page._replace(verb=verb), about, refusal), None
            else:
                yield from ((self._item(self._sensible(each), with_odds), each) for each in choices)

    def _sensible(self, choice: Choice) -> Choice:
        """A feint costs nothing, and a grapple with no opening needs the cheapest modifier."""
        view = self.view
        if choice.verb == "grapple" and view.refusal(choice) and not view.refusal(choice.plus("haste")):
            return choice.plus("haste")
        leaves = self.group_of(choice) == "move" and counters_against(view, view.decider)
        return choice.plus("feint") if leaves and not view.refusal(choice.plus("feint")) else choice

    def _item(self, choice: Choice, with_odds: bool) -> Item:
        view, previews = self.view, self.previews
        refusal = view.refusal(choice)
        if refusal == "out of reach" and not view.refusal(self.approach):
            refusal = f"out of reach: close in first ({'m' if is_saga(view.rules) else 'a'})"
        if refusal:
            columns: list[Text] = []
        elif view.question.kind == DecisionKind.DEFEND and (odds := previews.defence_columns(choice)):
            columns = odds
        else:
            columns = self._columns(choice) if with_odds else [previews.cost(choice), previews.brief(choice)]
        last_point = choice.verb == "soul-point" and view.decider.soul_points == 1
        if last_point:
            columns = ["", "", "", "", [("warn", "your last: you would turn Demonic")]]
        elif choice == DECLINE and is_last_chance(view):
            columns = ["", "", "", "", [("bad", "this would finish you")]]
        return Item(
            self._label(choice),
            partial(self.play, choice),
            columns,
            key="n" if choice == DECLINE else "",
            refusal=refusal,
            detail=partial(self._detail, choice, [[("bad", _LAST_SOUL_POINT)]] * last_point),
            words=[str(choice), str(choice._replace(target="", extras=()))],
        )

    def _detail(self, choice: Choice, first: Sequence[Text]) -> list[Text]:
        closed = self.view.menu() if choice == DECLINE else []
        closed = [offer for offer in closed if offer.choice.verb not in self._not_in_these_rules]
        reasons = {labels.family_label(each.verb, self.view.rules): why for each, why in closed if why}
        why_not: list[Text] = [line(("dim", f"{name}: {why}.")) for name, why in reasons.items()]
        return [*first, *self.previews.detail(choice), *why_not]

    def _label(self, choice: Choice) -> Line:
        me = self.view.decider
        text = line(labels.label(choice, self.view.rules))
        if choice.verb in ("use", "blast"):
            move = me.loadout.move(choice)
            if move.stats.uses:
                text.append(("dim", f" ({uses_left(me, move)} left)"))
            if me.charges and me.charging == choice.name:
                text.append(("warn", f" charged {pips(me.charges, me.charges)}"))
        return text

    @property
    def approach(self) -> Choice:
        return Choice("approach", "", self.target.name)

    def _bar(self) -> Iterator[Item]:
        """The row under the attacks. Each keeps its key and its place, usable or not."""
        yield self._keyed(self.approach, "a")
        for group, (key, about) in GROUPS.items():
            yield Item(
                f"{group.capitalize()}…",
                partial(self.open, Page(group)),
                key=key,
                refusal="not now" if self._confined and group != "tactics" else None,
                detail=[about],
                inline=True,
            )
        yield self._keyed(END, "e")

    def _keyed(self, choice: Choice, key: str) -> Item:
        view = self.view
        refusal = view.refusal(choice)

        def detail() -> list[Text]:
            return [labels.summary(choice, view.rules), "" if refusal else self.previews.brief(choice)]

        act = partial(self.play, choice if refusal else self._sensible(choice))
        return Item(
            labels.label(choice, view.rules), act, (), key, refusal, detail, [choice.verb], inline=True
        )

    def _opener(self, name: str, page: Page, about: Iterable[Text] = (), refusal: str | None = None) -> Item:
        return Item(f"{name}…", partial(self.open, page), refusal=refusal, detail=list(about))

    def _modifiers(self, choice: Choice) -> Menu:
        """The first row makes the attack as it stands. Each of the others shows it with one thing changed."""
        view, bare = self.view, choice._replace(extras=())
        made = self._item(choice, with_odds=True)
        # A label that would be cut keeps its end, which is what this menu changes.
        long = choice.extras and cells(made.label) > _GO_LABEL
        label = ", ".join(labels.extra(key, view.rules)[0] for key in choice.extras) if long else made.label
        items = [evolve(made, label=line(("strong", "Go: "), *styled(label)))]
        for key, _ in view.extras(bare):
            name, about = labels.extra(key, view.rules)
            chosen = key in choice.extras
            changed = bare.plus(*(k for k in choice.extras if k != key)) if chosen else choice.plus(key)
            refusal = None if chosen else view.refusal(changed)
            items.append(
                Item(
                    line(("good", "✓ ") if chosen else ("dim", "+ "), name),
                    partial(self.open, Page(building=changed)),
                    self._with_note(self._taking_off) if chosen else self._columns(changed),
                    refusal=refusal,
                    detail=partial(self._detail, changed, [about]),
                    words=[key, name],
                )
            )
        return Menu(items, self._title("With"), self._headings, detail_rows=_WORKING)

    @property
    def _reaction(self) -> Reaction:
        kind = self.view.question.kind
        return self.view.rules[REACTIONS].get(kind) or Reaction(name=f"{kind.capitalize()}?")

    def prompt(self) -> Line:
        """What has prompted a reaction."""
        view, me = self.view, self.view.decider
        values: dict[str, Text] = {"who": me.name, "life": figure(me.life, self.four_zeroes)}
        if view.question.other >= 0:
            values["other"] = view.fighters[view.question.other].name
        if view.attacks:
            attack = view.attacks[-1]
            values["move"] = view.fighters[attack.by].loadout.move(attack.choice).name
            deadly = attack.aim and attack.aim.lethal
            values["damage"] = "death" if deadly else figure(attack.damage, self.four_zeroes)
            if not deadly and me.life > attack.damage and is_devastating(attack.damage, me, attack.aim):
                values["damage"] = f"a devastating {values['damage']}"
        if roll := view.last_roll:
            values["roll"] = fallen(Rolled(me.name, *roll))
        return fill(self._reaction.prompt, values.get, "warn")
