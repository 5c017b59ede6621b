"""The menus of a saga bout: a turn's short list, named as answers, and the beats of a clash."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from attrs import evolve, frozen

from game.combat.fighter.forms import rushes_to_transform
from game.combat.model.questions import TURN, DecisionKind
from game.combat.saga.combos import COMBO_VERBS
from game.combat.saga.exchange import Exchange, exchange, intent_of, threateners, threats_to
from game.combat.saga.omens import portents_of
from game.combat.saga.wind_ups import aimed_at, damage_to_break
from game.fighters.workshop import describe
from game.rules.decisions import Choice
from game.rules.percentages import percent
from game.ui.fight import labels
from game.ui.fight.choices import Choices, Page
from game.ui.fight.orders import END
from game.ui.fight.saga.beats import beat_menu
from game.ui.fight.saga.outgoing import other_knockouts, their_answers
from game.ui.fight.saga.short_list import BRACE, DODGE, STEP_CLEAR, short_list
from game.ui.model import Item, Menu
from game.ui.narration import figure
from game.ui.text import Line, Style, Text, joined, line

HEADINGS = ("Ki", "Deal", "Take", "KO foe", "KO you", "")
ATTACKS = Page("attack")
_BODY = 11
_DEFENCES = (BRACE, DODGE, STEP_CLEAR)
_NOTABLE = 0.25
_SPARE_IF_AIMED_AT, _SPARE = ("", "Ki", "KO foe", "Deal"), ("Take", "KO you", "", "Ki")
_IN_SIGHT = "Only announced attacks count under Take and KO you. A combo can hit too."
_UNANSWERED = "It lands next turn. Deal and KO foe suppose that they do nothing about it."
_LOW_LIFE = 4
"""A combo is worth a warning once only one part in this many of your Life is left."""


@frozen(eq=False)
class SagaChoices(Choices):
    @cached_property
    def _short(self) -> list[Choice]:
        return short_list(self.view, self.target)

    @property
    def _on_turn(self) -> bool:
        return self.view.question.kind == TURN

    @property
    def _has_short_list(self) -> bool:
        """A squad has no combos, and a fighter who is confined has only a few choices as it is."""
        return self._on_turn and not (self._confined or self.view.decider.sheet.is_squad)

    def listed(self, page: Page) -> list[Choice]:
        return self._short if page == Page() and self._has_short_list else super().listed(page)

    def menu(self, page: Page, more: Sequence[Item] = ()) -> tuple[Menu, list[Choice | None]]:
        if self.view.question.kind == DecisionKind.BEAT:
            return beat_menu(self.view, self.four_zeroes, self.play)
        if page == Page() and self._has_short_list:
            items = [self._item(self._sensible(each), with_odds=True) for each in self._short]
            bar = list(self._short_bar())
            threatened = threateners(self.view, self.view.decider)
            title = self._title("Your answer" if threatened else "Your move")
            spare = _SPARE_IF_AIMED_AT if threatened else _SPARE
            behind = [*self._short, *[None] * (len(bar) - 1), END]
            return Menu([*items, *bar], title, HEADINGS, leaves=_BODY, spare=spare), behind
        menu, behind = super().menu(page, more)
        return (evolve(menu, spare=_SPARE) if menu.headings == HEADINGS else menu), behind

    def _short_bar(self) -> Iterator[Item]:
        about = "Every attack, and the book's single blows. With (w) adds modifiers to one."
        attacks = Item("Attacks…", partial(self.open, ATTACKS), key="a", detail=[about], inline=True)
        # Given only on request, or in the plain mode they would push the threat off the screen.
        yield from (evolve(each, detail=each.details) for each in [attacks, *list(self._bar())[1:]])

    def _shows_odds(self, page: Page) -> bool:
        return page.group == ATTACKS.group or super()._shows_odds(page)

    @property
    def _headings(self) -> Sequence[str]:
        return HEADINGS if self._on_turn else super()._headings

    @property
    def _taking_off(self) -> str:
        """The extra column leaves no room for more."""
        return "added"

    def _is_main(self, choice: Choice) -> bool:
        action = self.view.action_for(choice)
        attacks = action is not None and action.attack(self.view, self.view.decider, choice) is not None
        return self._on_turn and (attacks or choice in _DEFENCES)

    def _columns(self, choice: Choice) -> list[Text]:
        if not self._on_turn:
            return super()._columns(choice)
        if not self._is_main(choice):
            return self._with_note(self._side_note(choice))
        result = exchange(self.view, choice)
        threatened = bool(threateners(self.view, self.view.decider))
        attacks = choice not in _DEFENCES
        ki = (
            f"+{self._figure(-result.ki)}" if result.ki < 0 else self._figure(result.ki) if result.ki else "-"
        )
        return [
            ki,
            self._figure(result.deal) if attacks else "-",
            self._figure(result.take) if threatened else "-",
            _chance(result.knockout, "good") if attacks else "-",
            _chance(result.knocked_out, "bad") if threatened else "-",
            joined([self.previews.flags(choice), self._note(choice, result)]),
        ]

    def _note(self, choice: Choice, result: Exchange) -> Line:
        """What the target can do about a wind-up."""
        if choice == STEP_CLEAR:
            return [("dim", "then attack")]
        if choice.verb != "wind-up" or result.is_clash:
            return []
        me = self.view.decider
        damage = damage_to_break(me, me.loadout.move(choice))
        return [("dim", f"breaks at {self._figure(damage)}" if damage else "unbreakable")]

    def _side_note(self, choice: Choice) -> Text:
        """A form's price is too long for the column, and goes under the menu."""
        return "" if choice.verb == "transform" else self.previews.brief(choice)

    def _item(self, choice: Choice, with_odds: bool) -> Item:
        item = super()._item(choice, with_odds)
        if not self._on_turn:
            return item
        # It is renamed as an answer, but can still be typed by its usual name.
        item = evolve(item, words=[*item.words, labels.label(choice, self.view.rules)])
        if choice.verb == "transform" and with_odds and not item.refusal:
            rushes = rushes_to_transform(self.view.decider)
            note = f"for {rushes} Rushes" if rushes else "open now"
            return evolve(item, columns=self._with_note([("warn", note)]))
        return item

    def _label(self, choice: Choice) -> Line:
        view = self.view
        if self._on_turn and choice.verb in COMBO_VERBS and choice.target != self.target.name:
            return line(*super()._label(choice), " at ", ("foe", choice.target))
        threats = [each.name for each in threateners(view, view.decider)]
        if (
            not (self._on_turn and threats)
            or choice.extras
            or view.refusal(choice)
            or not self._is_main(choice)
        ):
            return super()._label(choice)
        result, name = exchange(view, choice), labels.label(choice, view.rules)
        odds: Line = [("good" if result.stops >= 0.5 else "dim", f" {percent(result.stops)}")]
        if result.is_clash:
            return line("Meet it", *odds, f": {choice.name}")
        if choice == DODGE:
            return line(name, *odds)
        if choice.verb in COMBO_VERBS and choice.target in threats:
            aimed = [each for each in threats_to(view, view.decider) if each.by.name == choice.target]
            breaks = any(each.damage_to_break for each in aimed) and result.stops >= 0.05
            return line("Break it", *odds, f": {name}") if breaks else line(f"Race it: {name}")
        return super()._label(choice)

    def _detail(self, choice: Choice, first: Sequence[Text]) -> list[Text]:
        """Words come before the working, since a small window shows only two lines."""
        usual = super()._detail(choice, first)
        if not self._on_turn:
            return usual
        told = list(self._explained(choice))
        first_line, *rest = [*told, *(each for each in usual if each not in told)] or [""]
        return [first_line, *self._caveats(choice), *rest]

    def _caveats(self, choice: Choice) -> Iterator[str]:
        """What the figures in its row leave out."""
        view, me = self.view, self.view.decider
        if not self._is_main(choice) or view.refusal(choice):
            return
        threats = threateners(view, me)
        if choice.verb == "wind-up" and self.target not in threats:
            yield from filter(None, [their_answers(view, choice, self.four_zeroes)])
        if choice.verb == "wind-up":
            changes = [each.omen for each in portents_of(view, view[choice.target]) if each.is_due]
            yield from (f"Before it lands: {each.summary}" for each in changes if not each.family)
        if choice.verb in (*COMBO_VERBS, "wind-up"):
            yield from filter(None, [other_knockouts(view, choice)])
        if threats or me.life * _LOW_LIFE <= me.max_life:
            yield _IN_SIGHT

    def _explained(self, choice: Choice) -> Iterator[Text]:
        view, me = self.view, self.view.decider
        if choice.verb == "wind-up":
            yield self._meeting() if self.target in aimed_at(view, me) else _UNANSWERED
            yield describe(me.loadout.techniques[choice.name], view.rules)
        elif choice.verb in COMBO_VERBS:
            if view[choice.target].is_follower and (playbook := view[choice.target].loadout.playbook):
                yield playbook.summary
            yield labels.summary(choice, view.rules)
            if me.rushes and not choice.extras:
                yield "With (w) adds modifiers, such as a Dragon Rush for more dice."
        elif not self._is_main(choice) and not view.refusal(choice):
            rushes = rushes_to_transform(me) * (choice.verb == "transform")
            price = [self.previews.cost(choice), f"{rushes} Dragon Rushes" * bool(rushes)]
            yield joined([*price, self.previews.brief(choice)])

    def _meeting(self) -> str:
        ahead = intent_of(self.view, self.target).move.stats.clash_dice > 0
        return f"Only the winner's lands. {'Theirs has a head start. ' * ahead}Odds suppose that both hold."

    def _figure(self, amount: float) -> str:
        return figure(round(amount), self.four_zeroes)


def _chance(chance: float, style: Style) -> Line:
    return [(style if chance >= _NOTABLE else "", percent(chance))]
