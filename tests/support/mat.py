"""A practice mat: a bout with scripted dice, where any die that is not scripted shows a harmless 5."""

from attrs import evolve

from game.combat.attack.forecast import forecast
from game.combat.model.setup import Entrant, Ground, Setup, Stage
from game.combat.rounds.start import start_bout
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet, Technique
from game.rules.decisions import DECLINE
from game.rules.dice import Dice, ScriptedDice
from game.rules.ruleset import Ruleset, load_ruleset

BOOK = load_ruleset("book")
NAMES = ("Aya", "Bo", "Cy", "Di", "Ed", "Flo")

# Life 160, Ki 60, Influx 20, 4 actions, Speed 4, Initiative 4, Defense 2, Devastated 40, no soak.
# Physical: 4 attack dice, 3 damage dice, value 3. Energy: 6, 2 and 5. An Android of no model has no traits.
DUMMY = dict.fromkeys(ATTRIBUTES, 2) | {"race": "android", "power_level": 4, "finesse": 2, "accuracy": 3}
DUMMY |= {"strength": 3, "precision": 3, "stamina": 10, "endurance": 10, "constitution": 5, "manipulation": 5}
_ENTRANT_KEYS = (
    "team",
    "at",
    "airborne",
    "life",
    "ki",
    "fatigue",
    "conditions",
    "wear",
    "arrives",
    "contender",
)


class Blanks(Dice):
    def chance(self):
        return 0.45

    def copy(self):
        return self


def technique(kind, name="Trick", **options):
    """Options are named with underscores; a disadvantage is given a negative rank."""
    extra = {key: options.pop(key) for key in ("save_dc", "boosts", "drains", "drains_of") if key in options}
    if "drains_of" in extra:
        extra["vitality_drain"] = extra.pop("drains_of")
    ranks = {key.replace("_", "-"): rank for key, rank in options.items()}
    return Technique(
        name=name,
        kind=kind,
        advantages={key: rank for key, rank in ranks.items() if rank > 0},
        disadvantages={key: -rank for key, rank in ranks.items() if rank < 0},
        **extra,
    )


def entrant(index, changes):
    values = {**DUMMY, "name": NAMES[index], "at": (3 + index, 3), **changes}
    values = {key: tuple(value) if isinstance(value, list) else value for key, value in values.items()}
    placed = {key: values.pop(key) for key in _ENTRANT_KEYS if key in values}
    attributes = {key: values.pop(key) for key in ATTRIBUTES}
    skills = {key: values.pop(key) for key in SKILLS if key in values}
    sheet = values.pop("sheet", None) or Sheet(attributes=attributes, skills=skills, **values)
    return Entrant(sheet=sheet, **placed)


def with_dials(**dials):
    return Ruleset("custom", {"custom": {"name": "Custom", "dials": dials}})


class Mat:
    """Fighters stand side by side from square 3,3, and move in the order given."""

    def __init__(self, *fighters, rules=BOOK, terrain=None, floor="", dice=None, unscripted=None, **stage):
        fighters = [*fighters, {}, {}][: max(2, len(fighters))]
        entrants = tuple(entrant(index, changes) for index, changes in enumerate(fighters))
        ground = Ground(terrain=tuple((terrain or {}).items()), floor=floor)
        stage = evolve(Stage(ground=ground, order=NAMES[: len(fighters)], weather=()), **stage)
        self.dice = ScriptedDice(unscripted or Blanks(), dice)
        self.bout = start_bout(Setup(entrants, stage), rules, self.dice)
        self.events = self.bout.events
        self.aya, self.bo = self.bout.fighters[:2]
        assert not self.dice.miscounts(), self.dice.miscounts()

    def __getitem__(self, name):
        return self.bout[name]

    def play(self, *choices, **dice):
        """Make each choice, declining every reaction that the next one does not answer. Returns self."""
        self.dice.load(dice)
        self.events = []
        for text in choices:
            while self._reacting() and not self._answers(text):
                self.events += self.bout.apply(DECLINE)
            self.events += self.bout.apply(self.bout.read(text))
        while self._reacting():
            self.events += self.bout.apply(DECLINE)
        assert not self.dice.miscounts(), self.dice.miscounts()
        return self

    def begin(self, text, **dice):
        """Make one choice, and leave the reaction that it calls for unanswered."""
        self.dice.load(dice)
        self.events = self.bout.apply(self.bout.read(text))
        return self

    def _reacting(self):
        return self.bout.decision and self.bout.decision.optional

    def _answers(self, text):
        return any(str(choice).startswith(text.split(" with ")[0]) for choice in self.bout.options())

    def next_round(self, **dice):
        """End turns until the first fighter is to move again."""
        left = self.bout.order[self.bout.order.index(self.bout.turn) :]
        return self.play(*["end" for index in left if self.bout.fighters[index].standing], **dice)

    def refusal(self, text):
        return self.bout.refusal(self.bout.read(text))

    def aim(self, text):
        return forecast(self.bout, self.bout.read(text)).aim

    def figures(self, text):
        """Attack dice after Defense, damage dice with one carryover less that die, and Damage Value."""
        aim = self.aim(text)
        earned = sum(part.amount for part in aim.earned_damage(1, False))
        return aim.attack.dice, aim.damage.dice + earned - 1, aim.value

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def rolls(self, label):
        return [event for event in self.events if getattr(event, "label", "") == label]


def hits(successes, dice):
    """The faces of a throw of this many dice with this many plain successes."""
    return [8] * successes + [5] * (dice - successes)


class Coverage(set):
    """Marks the content entries that a test shows in play, so that an entry with no test is noticed."""

    def __call__(self, *ids):
        self.update(ids)
        return lambda test: test
