"""The menus between bouts. The campaign says what can be done; this sorts it into a few short lists."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from attrs import evolve

from game.campaign.campaign import Campaign
from game.campaign.events import SoulChanged, StoryTold, TrainingEnded
from game.campaign.healing import DAY, healed_in
from game.campaign.states import State
from game.fighters.sheet import Sheet
from game.play.session import Session
from game.rules.decisions import Choice, Event, Offer
from game.rules.percentages import percent
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset
from game.ui.campaign_text import chronicle
from game.ui.dialogs import Page
from game.ui.model import BACK, Go, Item, Menu, Notice, Panel, Row, Screen, Space
from game.ui.screens.sheet import card_row, sheet_key
from game.ui.screens.spending import PurseScreen, shelves
from game.ui.text import Line, Style, Text, joined, sentence, styled, unstyled

_DAYS = ("train", "lesson", "spar", "scout", "rest")
_SHOP = ("repair", "take", "wear", "buy", "sell")
_AT_ONCE = ("convert", "advice", "learn", "vow", *_SHOP)
"""These change only figures, so a line of notice is news enough."""
_BROWSED = ("buy", "vow", "wish", "choose")
"""Lists of things whose names do not say what they do."""
_SOUND_ORDER = ("rest", "convert", "advice", "train", "scout", "spar", "fight")
_MOST_CHANGES = 6
_WORTH_A_REST = 10
"""Percent of Life missing. A scratch is not worth a day."""


def told(events: Iterable[Event], rules: Ruleset) -> list[Text]:
    """A piece of story stands apart from what is around it."""
    lines: list[Text] = []
    apart = False
    for event in events:
        if texts := chronicle(event, rules):
            story = isinstance(event, StoryTold)
            lines += [""] * bool(lines and (story or apart))
            lines += [styled(text, _tone(event)) for text in texts]
            apart = story
    return lines


def _tone(event: Event) -> Style:
    match event:
        case StoryTold():
            return "speech"
        case TrainingEnded(fitness=gain) | SoulChanged(change=gain):
            return "good" if gain > 0 else "bad"
    return ""


def funds(campaign: Campaign) -> Line:
    hero = campaign.hero
    return joined(
        [
            styled(hero.name, "hero"),
            f"Power Level {hero.sheet.power_level}",
            styled(f"{hero.xp} XP", "good"),
            styled(f"{hero.fitness} Fitness", "good") if hero.fitness else "",
            f"{hero.zeni} Zeni",
            counted(hero.sheet.soul_points or 0, "Soul Point"),
            styled(f"Life {100 - hero.wounds}%", "bad") if hero.wounds else "",
        ]
    )


class Camp:
    """Also the purse that the spending screens draw on."""

    creating = False
    rename = None

    def __init__(self, session: Session, choose: Callable[[Choice], Go]) -> None:
        assert session.campaign
        self.session = session
        self.campaign = session.campaign
        self.rules = session.rules
        self._choose = choose

    @property
    def sheet(self) -> Sheet:
        return self.campaign.hero.sheet

    @property
    def xp(self) -> int:
        return self.campaign.hero.xp

    def buy(self, purchase: str) -> None:
        self.session.apply(Choice("learn", purchase))

    def do(self, choice: Choice) -> Go:
        if choice.verb not in _AT_ONCE:
            return self._choose(choice)
        changes = self.campaign.changes(choice)[:_MOST_CHANGES] if not self.campaign.refusal(choice) else []
        lines = told(self.session.apply(choice), self.rules)
        if choice.verb == "advice":
            return Page(
                "Your coach's advice",
                [*lines, "", styled(", ".join(changes), "good")],
                Item("Continue", lambda: BACK),
            )
        return Notice(joined(lines, " "))

    def knows(self, text: str) -> bool:
        """Whether it starts with one of the campaign's verbs."""
        return any(text.casefold().split()[:1] == [offer.choice.verb] for offer in self.campaign.menu())

    def advice(self) -> tuple[Notice, Choice]:
        choice, reason = self.session.hint()
        return Notice(f"Hint: {self.campaign.describe(choice).label}. {sentence(reason)}", "warn"), choice

    def hint(self) -> tuple[Notice, int]:
        """With the place in the menu that leads to it."""
        notice, choice = self.advice()
        if self.campaign.state is not State.CAMP:
            return notice, self.advised(self.campaign.menu())
        return notice, self._place_of(choice, self._hub())

    def _place_of(self, choice: Choice, hub: dict[str, Item]) -> int:
        key = str(choice) if choice.verb == "visit" else "shop" if choice.verb in _SHOP else choice.verb
        return list(hub).index(key)

    def offers(self, *verbs: str) -> list[Offer]:
        offers = self.campaign.menu()
        return [offer for verb in verbs for offer in offers if offer.choice.verb == verb]

    def item(self, offer: Offer) -> Item:
        choice = offer.choice
        card = self.campaign.describe(choice)
        odds = ", ".join(f"{each.label} {percent(each.chance)}" for each in card.odds[:2])

        def detail() -> list[Text]:
            changes = [] if offer.refusal else self.campaign.changes(choice)[:_MOST_CHANGES]
            rest = ", ".join(f"{each.label} {percent(each.chance)}" for each in card.odds[2:])
            lines = (card.summary, styled(card.warning, "warn"), styled(", ".join(changes) or rest, "good"))
            return [text for text in lines if unstyled(text)]

        gist = styled(card.summary if choice.verb in _BROWSED else "", "dim")
        caution = styled(card.warning, "warn")
        columns = [card.cost, odds or (caution if card.warning else gist)]
        if choice.verb == "buy":
            # Every medicine has the same caution, which alone would not tell them apart.
            columns = [card.cost, joined([gist, caution], " ")]
        if choice.verb == "visit":
            columns = [styled(card.shelf, "warn"), styled(card.summary, "dim")]
        is_too_dear = offer.refusal and choice.verb == "buy" and offer.refusal.startswith("costs")
        return Item(
            card.label,
            partial(self.do, choice),
            columns,
            refusal=f"{card.cost}, too dear" if is_too_dear else offer.refusal,
            aside=card.summary if is_too_dear else "",
            detail=detail,
            words=[str(choice)],
        )

    def advised(self, offers: Sequence[Offer]) -> int:
        """The place of the one that a veteran would pick, or else of the first that is allowed."""
        choices, advice = [offer.choice for offer in offers], self.session.hint().choice
        allowed = (n for n, offer in enumerate(offers) if not offer.refusal)
        return choices.index(advice) if advice in choices else next(allowed, 0)

    def menu(self) -> tuple[Menu, int]:
        """With the place of a sound choice."""
        if self.campaign.state is not State.CAMP:
            offers = self.campaign.menu()
            rows = 5 if self.campaign.state is State.OFFER else 3
            return Menu([self.item(offer) for offer in offers], detail_rows=rows), self.advised(offers)
        hub = self._hub()
        open_to_us = [verb for verb in _SOUND_ORDER if verb in hub and not hub[verb].refusal]
        hero = self.campaign.hero
        if "rest" in open_to_us and hero.wounds < _WORTH_A_REST and not hero.injuries:
            open_to_us.remove("rest")
        if self.campaign.days and set(open_to_us) & set(_DAYS):
            hub["fight"] = evolve(hub["fight"], act=self._too_soon)
        if self.rules.dials.offers:
            return Menu(list(hub.values()), detail_rows=2), self._place_of(self.session.hint().choice, hub)
        return Menu(list(hub.values()), detail_rows=3), list(hub).index(open_to_us[0])

    def _hub(self) -> dict[str, Item]:
        """Its rows keep their numbers for as long as the camp lasts."""
        campaign, dials = self.campaign, self.rules.dials
        has_days = bool(campaign.official or campaign.circuit.first_days or campaign.days)
        fitness = counted(campaign.hero.fitness, "Fitness Point")
        errands = {
            "fight": ("", "", True),
            "train": (
                "Train",
                f"Drills earn Fitness Points, worth {dials.xp_per_fitness} XP each.",
                has_days,
            ),
            "lesson": ("", "", has_days),
            "spar": ("Spar", "A short bout with a friend, for XP.", has_days),
            "scout": ("Scout", "Learn a foe's techniques, forms and habits.", has_days),
            "rest": ("", "", has_days),
            "convert": (
                f"Use {fitness}",
                "Turn them into XP, or into Soul Points.",
                has_days or campaign.hero.fitness,
            ),
            "advice": ("", "", True),
        }
        hub = {}
        for verb, (label, about, wanted) in errands.items():
            if wanted and (offers := self.offers(verb)):
                hub[verb] = self._folded(offers, label, about) if offers[1:] else self.item(offers[0])
        if dials.offers and has_days:
            hub = self._with_visits(hub)
        about = "Dots, techniques, forms and Milestones, with what each would change."
        hub["learn"] = Item("Spend XP…", lambda: SpendScreen(self), key="x", detail=[about], inline=True)
        about = "Armour, weapons and medicine; repairs too. It takes no day."
        hub["shop"] = Item(
            "Shop…", lambda: Errand(self, "The shop", _SHOP), key="p", detail=[about], inline=True
        )
        if self.offers("vow"):
            about = "The creed that earns you Soul Points. It is fixed once you have fought."
            hub["vow"] = Item(
                "Z-Soul…", lambda: Errand(self, "Z-Soul", ["vow"]), key="z", detail=[about], inline=True
            )
        return hub

    def _with_visits(self, hub: dict[str, Item]) -> dict[str, Item]:
        """The offers take the rows, and the everyday errands close up under them."""
        visits = {str(offer.choice): self.item(offer) for offer in self.offers("visit")}
        # Those that have gone keep their numbers, so that the rows below keep theirs.
        why = "gone until the next camp" if self.campaign.days else "no days are left"
        for label in ([*["Offer"] * self.rules.dials.offers, "Mentor"])[len(visits) :]:
            visits[f"gone {len(visits)}"] = Item(label, lambda: None, refusal=why, inline=True)
        rows = {"fight": hub["fight"], **visits, "train": hub["train"], "advice": hub["advice"]}
        short = {"lesson": "Lesson", "spar": "Spar", "scout": "Scout", "rest": "Rest", "convert": "Fitness…"}
        rows |= {verb: _closed_up(hub[verb], label) for verb, label in short.items() if verb in hub}
        # Fitness comes eleventh once there is someone to spar with, and the digits have run out.
        return {verb: evolve(item, key="f") if verb == "convert" else item for verb, item in rows.items()}

    def _folded(self, offers: Sequence[Offer], label: str, about: str) -> Item:
        verb = offers[0].choice.verb
        refusal = offers[0].refusal if all(offer.refusal for offer in offers) else None
        act = partial(Errand, self, label, [verb])
        return Item(
            f"{label}…", act, ["1 day" * (verb in _DAYS)], refusal=refusal, detail=[about], words=[verb]
        )

    def _too_soon(self) -> Screen:
        days, life = self.campaign.days, 100 - self.campaign.hero.wounds
        left = f"You have {counted(days, 'day')} left, and unused days are lost."
        if healed := healed_in(self.campaign, days * DAY):
            left += f" Sleeping through them takes your Life from {life}% to {life + healed}%."
        fight = Item("Fight anyway", partial(self._choose, Choice("fight")), key="y", words=["fight"])
        page = Page(self.campaign.prompt, [left], fight, Item("Not yet", lambda: BACK, key="n"))
        page.cursor = 1
        return page


def _closed_up(item: Item, label: str) -> Item:
    """What its columns said goes into its detail."""
    said = joined([item.label, item.refusal or joined(item.columns)], ": ")
    return evolve(item, label=label, inline=True, detail=lambda: [said, *item.details()])


class Errand(Screen):
    """All the choices of a few verbs."""

    def __init__(self, camp: Camp, title: str, verbs: Sequence[str]) -> None:
        self.camp = camp
        self.rules = camp.rules
        self.title = title
        self.verbs = verbs
        self._items = self._list()
        # The first thing allowed in a shop may well be to sell one's armour.
        self.cursor = self._place_of_advice() if "sell" in verbs else camp.advised(camp.offers(*verbs))

    def _list(self) -> list[Item]:
        offers = self.camp.offers(*self.verbs)
        items = [evolve(self.camp.item(offer), act=partial(self._do, offer.choice)) for offer in offers]
        return [*items, Item("Done", lambda: BACK, key="d", inline=True)]

    def _choices(self) -> list[Choice]:
        return [offer.choice for offer in self.camp.offers(*self.verbs)]

    def _place_of_advice(self) -> int:
        """That of Done, if what is advised is not here."""
        choices, advice = self._choices(), self.camp.advice()[1]
        return choices.index(advice) if advice in choices else len(choices)

    def _hint(self) -> Go:
        self.cursor = self._place_of_advice()
        return self.camp.advice()[0]

    def _do(self, choice: Choice) -> Go:
        was_advised = choice == self.camp.advice()[1]
        go = self.camp.do(choice)
        if not isinstance(go, Notice):
            return go
        self._items = self._list()
        # Rows come and go, and a second Enter must not take whatever has come to be under the cursor.
        choices = [] if was_advised else self._choices()
        self.cursor = choices.index(choice) if choice in choices else self._place_of_advice()
        spent = choice.verb == "vow" or (choice.verb == "convert" and not self.camp.campaign.hero.fitness)
        return evolve(go, then=BACK) if spent else go

    def body(self, space: Space) -> Sequence[Row]:
        rows: list[Row] = [[Panel("", [[("", " "), *funds(self.camp.campaign)]], framed=False)]]
        return rows if space.plain else [*rows, card_row(self.camp.sheet, self.rules, space)]

    def menu(self) -> Menu:
        return Menu(self._items, detail_rows=3)

    def shortcuts(self) -> Sequence[Item]:
        return [Item("Hint", self._hint, key="h"), sheet_key(self.camp.sheet, self.rules)]

    def typed(self, text: str) -> Go:
        return self._do(self.camp.campaign.read(text)) if self.camp.knows(text) else super().typed(text)


class SpendScreen(PurseScreen):
    title = "Spend XP"

    def menu(self) -> Menu:
        return Menu([*shelves(self.purse), Item("Done", lambda: BACK, key="d")], detail_rows=1)
