"""What can happen between bouts. Everything befalls the hero unless it names someone else."""

from attrs import frozen

from game.campaign.records import FightKind
from game.rules.decisions import Event
from game.rules.dice import Pool, Throw
from game.rules.parts import Part


@frozen
class CampaignEvent(Event):
    pass


@frozen
class StoryTold(CampaignEvent):
    moment: str
    text: str


@frozen
class FightBegan(CampaignEvent):
    kind: FightKind
    title: str
    foes: tuple[str, ...]


@frozen
class FightEnded(CampaignEvent):
    kind: FightKind
    title: str
    won: bool


@frozen
class FoughtElsewhere(CampaignEvent):
    title: str
    winners: tuple[str, ...]
    losers: tuple[str, ...]
    how: str
    rounds: int


@frozen
class CampMade(CampaignEvent):
    days: int
    title: str
    foes: tuple[str, ...]


@frozen
class DeathForetold(CampaignEvent):
    warning: str


@frozen
class XpEarned(CampaignEvent):
    parts: tuple[Part, ...]


@frozen
class PathRose(CampaignEvent):
    path: str


@frozen
class ZeniChanged(CampaignEvent):
    amount: int
    cause: str


@frozen
class SkillTested(CampaignEvent):
    what: str
    pool: Pool
    throw: Throw
    dc: int


@frozen
class TrainingEnded(CampaignEvent):
    fitness: int
    forfeited: int
    barred: int
    """Days without training."""


@frozen
class Scouted(CampaignEvent):
    who: str
    findings: tuple[str, ...]


@frozen
class HurtsCarried(CampaignEvent):
    wounds: int
    injuries: tuple[str, ...]


@frozen
class Mended(CampaignEvent):
    cause: str
    wounds: int
    """Percent of Life restored."""
    injuries: tuple[str, ...]


@frozen
class Learned(CampaignEvent):
    label: str
    price: int
    currency: str


@frozen
class GearHandled(CampaignEvent):
    verb: str
    gear: str
    zeni: int = 0


@frozen
class SoulVowed(CampaignEvent):
    soul: str


@frozen
class SoulChanged(CampaignEvent):
    change: int
    points: int
    cause: str


@frozen
class Fused(CampaignEvent):
    partner: str
    changes: tuple[str, ...]


@frozen
class WayChosen(CampaignEvent):
    event: str
    way: str


@frozen
class Gained(CampaignEvent):
    gains: tuple[str, ...]


@frozen
class CampaignEnded(CampaignEvent):
    won: bool
    champion: str
