"""The character sheet: what a fighter has bought, with nothing derived."""

from collections.abc import Mapping

from attrs import field, frozen

ATTRIBUTE_TREES = {
    "physical": ("strength", "dexterity", "stamina"),
    "energy": ("power", "precision", "manipulation"),
    "mental": ("perception", "wits", "intelligence"),
    "protection": ("constitution", "reflex", "endurance"),
}
SKILL_TREES = {
    "physical": ("acrobatics", "athletics", "finesse", "stealth", "survival"),
    "energy": ("accumulation", "concealment", "flight", "empower", "accuracy"),
    "mental": ("knowledge", "listen", "search", "sense", "spot"),
    "protection": ("defy", "barrier", "resilience", "threat", "willpower"),
}
ATTRIBUTES = tuple(name for tree in ATTRIBUTE_TREES.values() for name in tree)
SKILLS = tuple(name for tree in SKILL_TREES.values() for name in tree)

PATH_CAPS = {"heroic": 5, "paragon": 10, "legendary": 15}
"""The most dots in an attribute or skill (p.17). Power Level may go five higher."""


def path_for(bonus_xp: int) -> str:
    """The Game Path that a tournament has reached when it has granted this much XP (p.102)."""
    return "heroic" if bonus_xp < 100 else "paragon" if bonus_xp < 150 else "legendary"


@frozen(kw_only=True, unsafe_hash=True)
class Technique:
    name: str
    kind: str
    advantages: Mapping[str, int] = field(factory=dict, hash=False)
    disadvantages: Mapping[str, int] = field(factory=dict, hash=False)
    save_dc: int = 1
    vitality_drain: str = "ki"
    """`ki`, `life`, or `both` at rank 2."""
    boosts: tuple[str, ...] = ()
    """One attribute for each rank of Stat Boosting."""
    drains: tuple[str, ...] = ()
    """One attribute for each rank of Stat Drain."""


@frozen(kw_only=True, unsafe_hash=True, cache_hash=True)
class Sheet:
    name: str
    race: str = "earthling"
    role: str = "hero"
    size: int = 3
    power_level: int = 1
    path: str = "heroic"
    attributes: Mapping[str, int] = field(factory=dict, hash=False)
    skills: Mapping[str, int] = field(factory=dict, hash=False)
    merits: tuple[str, ...] = ()
    """Repeated for a second rank. One that picks a stat names it: `adept:finesse`."""
    techniques: tuple[Technique, ...] = ()
    forms: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()

    model: str = ""
    """An Android's type."""
    trait: str = ""
    """The trait that a Half-Saiyan or a Bio-Android borrows."""
    tail: bool = True
    """Only matters to those with Saiyan Heritage."""
    tail_training: int = 0
    improvements: Mapping[str, Mapping[str, int]] = field(factory=dict, hash=False)
    """Ranks of each improvement, by form."""
    awakened: Mapping[str, int] = field(factory=dict, hash=False)
    """The Power Level at which each lasting form was bought; by default, the present one."""
    focus: str = "physical"
    """The Damage Value that Hidden Power raises."""
    powers: tuple[str, ...] = ()
    """What a variant sells, repeated for further ranks. Ignored while that variant is off."""
    achievement: int = 0
    """Points earned under a variant that turns them into Ki. Ignored while it is off."""
    fused_with: str = ""
    """The Namekian that this one has absorbed (p.29)."""

    soul: str = ""
    soul_points: int | None = None
    milestones: tuple[str, ...] = ()
    """One that picks a stat or a tree names it: `lower-rate:dexterity`. So does one spent on a merit."""
    withered: int = 0
    """Life and Ki lost to the Demonic state (p.48)."""

    menace: int = 0
    squad_life: int = 0
    """With `menace`, all that a goon squad has (p.98)."""

    style: str = ""
    temperament: str = ""
    playbook: str = ""
    habit: str = ""
    """Both are ignored under rules that have no playbooks."""

    def dots(self, name: str) -> int:
        return self.attributes.get(name, 1) if name in ATTRIBUTES else self.skills.get(name, 0)

    @property
    def is_squad(self) -> bool:
        return self.role == "goons"

    @property
    def is_demonic(self) -> bool:
        return self.soul_points == 0
