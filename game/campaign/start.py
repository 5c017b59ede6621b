"""Bringing a hero to a campaign, and opening it."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from game.campaign.campaign import Campaign
from game.campaign.events import SoulVowed
from game.campaign.kinds.registry import KINDS, options
from game.campaign.late_forms import without_forms
from game.campaign.organiser import Organiser
from game.campaign.progress import make_camp
from game.campaign.records import Hero, Legend, Terms
from game.campaign.rivals import path_after
from game.campaign.story import tell
from game.campaign.tables import CIRCUITS, CONDUCT, DIFFICULTIES, RUNGS, SOULS, STARTS, STORY
from game.fighters.advancement import milestone_price
from game.fighters.builder import Build
from game.fighters.creation import DIFFICULTY_XP, STARTING_ZENI, starting_soul_points
from game.fighters.legality import problems
from game.fighters.playbooks import playbook_of
from game.fighters.roster import ROSTER, characters, roster_build
from game.fighters.sheet import Sheet
from game.fighters.tables import GEAR, ROLES
from game.fighters.xp_worth import bonus_xp_of
from game.rules.dice import SeededDice
from game.rules.errors import UserError, unknown
from game.rules.plugins import installed
from game.rules.ruleset import Ruleset

SIZES = (8, 16)
LADDER_FOOT = "standard"
ZENI_PER_XP = 10
"""The book has no such rate. At this one, a suit of armor is worth about two dots."""


def starting_xp(terms: Terms, rules: Ruleset) -> int:
    """Beyond the race's own: the campaign's grant, and the difficulty's (p.17, 101-102)."""
    if found := list(_mistakes(terms, rules)):
        raise UserError(*found)
    start = rules[STARTS][terms.start].xp if terms.start else 0
    return max(0, rules[CIRCUITS][terms.kind].xp + DIFFICULTY_XP.get(terms.difficulty, 0) + start)


def making_rules(terms: Terms, rules: Ruleset) -> Ruleset:
    """Those by which a new hero is made."""
    return without_forms(rules) if rules[CIRCUITS][terms.kind].forms_after else rules


def roster_hero(key: str, terms: Terms, rules: Ruleset) -> Build:
    xp, role = starting_xp(terms, rules), "hero" * (key == hero_of_start(terms, rules))
    return roster_build(key, xp, making_rules(terms, rules), path=rules[CIRCUITS][terms.kind].path, role=role)


def hero_of_start(terms: Terms, rules: Ruleset) -> str:
    """The roster id that the start calls for, if it calls for one."""
    return rules[STARTS][terms.start].hero if terms.start in rules[STARTS] else ""


def own_hero(sheet: Sheet, terms: Terms, rules: Ruleset) -> Build:
    """A fighter from a file, with whatever XP and Zeni its sheet has not used."""
    _admit(sheet, rules)
    zeni = STARTING_ZENI - sum(rules[GEAR][key].zeni for key in sheet.gear)
    return Build(sheet, max(0, starting_xp(terms, rules) - worth(sheet, terms, rules)), max(0, zeni))


def worth(sheet: Sheet, terms: Terms, rules: Ruleset) -> int:
    """In bonus XP, with the gear, Milestones and Soul Points that it has beyond a new hero's."""
    zeni = max(0, sum(rules[GEAR][key].zeni for key in sheet.gear) - STARTING_ZENI)
    first = starting_soul_points(sheet, rules)
    points = first if sheet.soul_points is None else sheet.soul_points
    points += sum(milestone_price(key.partition(":")[0], sheet, rules) for key in sheet.milestones)
    a_point = rules[CIRCUITS][terms.kind].soul_price * rules.dials.xp_per_fitness
    return bonus_xp_of(sheet, rules) + zeni // ZENI_PER_XP + max(0, points - first) * a_point


def overridden_levels(rules: Ruleset) -> list[str]:
    """What to tell the author of a pack whose villain has a Power Level of its own."""
    return [
        f"in a campaign, {each.name} has the difficulty's `villain_level` and not Power Level "
        f"{each.power_level}; a pack can change that in difficulties.toml"
        for each in characters(rules, "villain")
        if each.power_level > 1
    ]


def start_campaign(terms: Terms, hero: Build, rules: Ruleset, legends: Sequence[Legend] = ()) -> Campaign:
    """The opening events are in the campaign's `events`. Some of the `legends` may return as rivals."""
    sheet = hero.sheet
    _admit(sheet, rules)
    if (
        terms.villain in rules[ROSTER]
        and rules[ROSTER][terms.villain].name.casefold() == sheet.name.casefold()
    ):
        raise UserError(f"the hero and the villain cannot both be called {sheet.name}")
    granted = starting_xp(terms, rules)
    head_start = max(0, worth(sheet, terms, rules) - granted)
    souls = rules[SOULS].values()
    soul = next((each.id for each in souls if sheet.temperament in each.suits), next(iter(rules[SOULS])))
    points = starting_soul_points(sheet, rules) if sheet.soul_points is None else sheet.soul_points
    campaign = Campaign(
        rules=rules,
        dice=SeededDice(f"{terms.seed}/camp"),
        terms=terms,
        hero=Hero(
            sheet=evolve(sheet, soul=sheet.soul or soul, soul_points=points), xp=hero.xp, zeni=hero.zeni
        ),
        most_grants=KINDS[terms.kind].most_grants(terms),
        head_start=head_start,
    )
    campaign.rewrite(path=path_after(campaign, 0, sheet.path))
    _outfit(campaign)
    KINDS[terms.kind].draw(Organiser(campaign, legends if terms.reunion and rules.dials.offers else ()))
    tell(campaign, terms.kind)
    if campaign.villain:
        tell(campaign, "villain-arrives")
    campaign.events.append(SoulVowed(campaign.hero.sheet.soul))
    campaign.days = campaign.circuit.first_days
    make_camp(campaign)
    return campaign


def _outfit(campaign: Campaign) -> None:
    """As the start and the ladder have it."""
    if lost := sum(rung.soul_points for rung in campaign.rungs):
        campaign.rewrite(soul_points=max(1, (campaign.hero.sheet.soul_points or 0) - lost))
    if start := campaign.start:
        campaign.gifts = (start.gift,) * bool(start.gift)
        campaign.change(zeni=0 if start.penniless else campaign.hero.zeni + start.zeni)
        campaign.rewrite(gear=() if start.penniless else campaign.hero.sheet.gear)


def _admit(sheet: Sheet, rules: Ruleset) -> None:
    if sheet.role != "hero":
        role = rules[ROLES][sheet.role].name.lower()
        raise UserError(f"{sheet.name} is a {role}, and only a hero can enter a campaign")
    if playbook_of(sheet, rules):
        raise UserError(f"{sheet.name} has a playbook, and a campaign's hero cannot")
    if broken := problems(sheet, rules):
        raise UserError(f"{sheet.name} breaks the creation rules, and cannot enter a campaign:", *broken)


def _mistakes(terms: Terms, rules: Ruleset) -> Iterator[str]:
    if terms.kind not in KINDS:
        yield unknown("campaign", terms.kind, KINDS)
    if terms.difficulty not in rules[DIFFICULTIES]:
        yield unknown("difficulty", terms.difficulty, rules[DIFFICULTIES])
    elif terms.kind in KINDS:
        yield from _content_mistakes(terms, rules)
    if terms.size not in SIZES:
        yield f"a campaign has 8 or 16 entrants, not {terms.size}"
    if not 0 <= terms.rung <= len(rules[RUNGS]):
        yield f"the ladder's rungs are 1 to {len(rules[RUNGS])}, not {terms.rung}"
    elif terms.rung and terms.difficulty != LADDER_FOOT:
        yield f"the ladder stands on {LADDER_FOOT.title()}, so a rung goes with no other difficulty"
    if terms.start and terms.start not in rules[STARTS]:
        yield unknown("start", terms.start, rules[STARTS])
    elif terms.start and rules[STARTS][terms.start].mentor and not rules.dials.offers:
        yield f"{rules[STARTS][terms.start].name} needs mentors, which the {rules.name} rules do not have"
    villains = [each.id for each in characters(rules, "villain")]
    if terms.villain and terms.villain not in villains:
        yield unknown("villain", terms.villain, villains)
    if terms.villain and terms.free_for_all:
        yield "a single free-for-all has no villain"
    for option, kinds in options().items():
        if terms.has(option.key) and terms.kind not in kinds:
            yield f"only a {' or a '.join(kinds)} {option.only_this_kind}"


def _content_mistakes(terms: Terms, rules: Ruleset) -> Iterator[str]:
    """What a content pack may have left wrong, found now and not in the middle of a run."""
    difficulty = rules[DIFFICULTIES][terms.difficulty]
    if against := difficulty.against.get(terms.kind):
        players = (difficulty.crowd_player, against.rival_player, against.villain_player)
        known = sorted(installed("player"))
        yield from (unknown("player", name, known) for name in dict.fromkeys(players) if name not in known)
        if against.days < 1:
            yield f"{difficulty.name} needs at least one day between bouts"
    else:
        yield f"{difficulty.name} has no [{difficulty.id}.against.{terms.kind}] table"
    if terms.kind not in rules[STORY]:
        yield f"story.toml has no [{terms.kind}] table, for the opening lines"
    if terms.kind not in rules[CIRCUITS]:
        yield f"circuits.toml has no [{terms.kind}] table"
    elif not rules[CIRCUITS][terms.kind].purses or rules[CIRCUITS][terms.kind].soul_price < 1:
        yield f"the {terms.kind} needs at least one purse, and a `soul_price` of 1 or more"
    named = (key for soul in rules[SOULS].values() for key in (soul.deed, soul.lapse))
    yield from (unknown("deed or lapse", key, rules[CONDUCT]) for key in named if key not in rules[CONDUCT])
