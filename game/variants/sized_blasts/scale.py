"""How another game's amounts and difficulties become Ki, pools and DCs."""

from attrs import Attribute, field, frozen

from game.combat.fighter.checks import pool_of, roll
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.rules.dice import Pool
from game.rules.effects import Entry
from game.rules.errors import UserError
from game.rules.ids import StatId
from game.rules.library import Library, Table
from game.rules.odds import at_least
from game.rules.parts import Part
from game.variants.sized_blasts.ids import BlastStat

POWER = BlastStat.POWER_TEST


def positive(row: Entry, figure: "Attribute[int]", value: int) -> None:
    """For a figure that the rules divide by, since a content pack can set it."""
    if value < 1:
        raise UserError(f"{row.id}.{figure.name}: must be at least 1, not {value}")


@frozen(kw_only=True, eq=False)
class Scale(Entry):
    """An *amount* is in the text's own unit: its "ki", or its points."""

    verb: str
    """The plain blast, which stray shots and leftovers are fired as."""
    per_ki: int = field(validator=positive)
    """The amount that one Ki buys, and that scores one damage success."""
    least: int = field(validator=positive)
    step: int = field(validator=positive)
    most: int
    per_success: int = field(validator=positive)
    """The difficulty that one success meets."""
    easier: int
    """Faces off the success rate of a test."""
    value_percent: int
    """Of the user's energy Damage Value, for each damage success."""
    life_per_ki: int = field(validator=positive)
    """How the damage of the book's own attacks is measured against a shield."""
    book_modifiers: tuple[str, ...] = ()
    practice: bool = False
    """An amount that has been controlled once needs no test again, unless effects are added."""

    def ki(self, amount: int) -> int:
        return -(-amount // self.per_ki)

    def dc(self, difficulty: int) -> int:
        return -(-difficulty // self.per_success)

    @property
    def amounts(self) -> range:
        return range(self.least, self.most + 1, self.step)

    def listed(self, ki: int) -> list[int]:
        """The amounts worth a line of the menu: half of what can be spent, and all of it."""
        return sorted({min(self.most, max(self.least, share * self.per_ki)) for share in (ki // 2, ki)})


SCALES = Table("blast-scales", Scale, of_a_variant=True)


def scale_of(library: Library) -> Scale:
    return library[SCALES]["scale"]


def trial_pool(me: Combatant, stat: StatId, *bonuses: Part) -> tuple[Pool, tuple[Part, ...]]:
    """The texts add dice to a total, which is far steadier than a d10 pool: so 1s do not cancel."""
    pool, parts = pool_of(me, stat, *bonuses)
    return pool._replace(rate=pool.rate - scale_of(me.loadout.rules).easier, cancel=False), parts


def trial(bout: BoutState, me: Combatant, stat: StatId, *bonuses: Part, difficulty: int = 0) -> int:
    """The successes. The dice are labelled `power` for `power_test`, and so on."""
    dc = scale_of(bout.rules).dc(difficulty) or None
    return roll(bout, me, stat.removesuffix("_test"), *trial_pool(me, stat, *bonuses), dc).successes


def meets(bout: BoutState, me: Combatant, stat: StatId, difficulty: int) -> bool:
    return trial(bout, me, stat, difficulty=difficulty) >= scale_of(bout.rules).dc(difficulty)


def chance_to_meet(me: Combatant, stat: StatId, difficulty: int) -> float:
    return at_least(trial_pool(me, stat)[0], scale_of(me.loadout.rules).dc(difficulty))


def spendable(me: Combatant, reacting: bool = False) -> int:
    """Ki for one amount. A reaction draws on a whole round's Influx, however much has been used."""
    influx = me.stats.influx if reacting else me.influx_left
    return max(0, min(me.ki, influx) - me.stats.ki_surcharge)
