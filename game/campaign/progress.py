"""From the end of a fight to the next camp, or to the end of the campaign. The machine calls these."""

from attrs import evolve

from game.campaign import rewards
from game.campaign.death_warning import death_warning
from game.campaign.events import CampaignEnded, CampMade, DeathForetold, FightEnded, PathRose, StoryTold
from game.campaign.offers import open_camp
from game.campaign.records import Fight
from game.campaign.rivals import path_after
from game.campaign.run import Run
from game.campaign.souls import Conduct, judge
from game.campaign.story import tell
from game.campaign.tables import WISHES
from game.combat.engine.bout import Bout
from game.fighters.fusion import fusion_refusal
from game.rules.parts import Part


def end_sparring(run: Run) -> None:
    _, bout, earned = _close_fight(run)
    _come_away(
        run, bout, [Part("sparring", rewards.sparring_xp(run, rewards.session_xp(run, bout))), *earned]
    )


def end_visit(run: Run) -> None:
    run.visiting = ""


def end_ambush(run: Run) -> None:
    fight, bout, earned = _close_fight(run)
    won = run.hero.name in fight.winners
    tell(run, "ambush-won" if won else "ambush-lost", squad=fight.names[1])
    rewards.pay(run, 0 if won else -(run.hero.zeni // 2), "Robbed")
    _come_away(run, bout, earned)


def shirk_ambush(run: Run) -> None:
    judge(run, {Conduct.SHIRKS: True})
    run.menace = 0


def end_bout(run: Run) -> None:
    fight, bout, earned = _close_fight(run)
    won = run.hero.name in fight.winners
    advanced = won and run.grants < run.most_grants
    if advanced:
        run.grants += 1
        earned.insert(0, Part("going through", run.circuit.grant or rewards.session_xp(run, bout)))
    if won or run.terms.losers:
        rewards.earn(run, earned)
    if (path := path_after(run, run.grants, run.hero.sheet.path)) != run.hero.sheet.path:
        run.rewrite(path=path)
        run.events.append(PathRose(path))
    if won:
        purse = run.circuit.purses[min(run.wins, len(run.circuit.purses)) - 1]
        rewards.pay(run, purse * min((rung.purse for rung in run.rungs), default=100) // 100, "The purse")
    run.boons = ()
    run.fixture, run.days = None, run.opposition.days if advanced else 1


def _close_fight(run: Run) -> tuple[Fight, Bout, list[Part]]:
    """What every kind of fight does. Returns it, with the XP that it has so far earned."""
    assert run.fight and run.bout
    fight, bout = evolve(run.fight, outcome=run.bout.outcome), run.bout
    run.history += (fight,)
    run.fight = run.bout = None
    run.events.append(FightEnded(fight.kind, fight.title, run.hero.name in fight.winners))
    rewards.carry_over(run, bout, fight.kind)
    return fight, bout, [*rewards.squads_routed(run, bout), *rewards.lessons(bout[run.hero.name], run.rules)]


def _come_away(run: Run, bout: Bout, earned: list[Part]) -> None:
    rewards.earn(run, () if bout[run.hero.name].fell == "surrender" else earned)
    rewards.report_hurts(run)


def return_to_camp(run: Run) -> None:
    rewards.report_hurts(run)
    make_camp(run)


def make_camp(run: Run) -> None:
    run.barred, run.sparred = 0, False
    open_camp(run)
    run.events.append(CampMade(run.days, run.upcoming.title, run.upcoming.foes))
    if warning := death_warning(run):
        run.events.append(DeathForetold(str(warning)))


def suitor(run: Run) -> str:
    """A Namekian whose campaign the hero has just ended may ask to go on as part of them (p.29)."""
    fight = run.official[-1]
    if run.hero.name in fight.winners:
        for sheet in (entrant.sheet for entrant in fight.setup.entrants[1:]):
            willing = sheet.role == "hero" and run.is_out(sheet.name)
            if willing and not fusion_refusal(run.hero.sheet, sheet, run.rules):
                return sheet.name
    return ""


def offer_fusion(run: Run) -> None:
    run.suitor = suitor(run)
    tell(run, "fusion-offered", partner=run.suitor)


def dismiss_suitor(run: Run) -> None:
    run.suitor = ""


def break_camp(run: Run) -> None:
    run.days = run.menace = 0


def take_title(run: Run) -> None:
    if run.villain:
        tell(run, "villain-undone")
    tell(run, "title")


def grant_wish(run: Run) -> None:
    granted = run.rules[WISHES][run.wish].granted.replace("{hero}", run.hero.name)
    run.events += [StoryTold("wish", granted), CampaignEnded(True, run.hero.name)]


def go_out(run: Run) -> None:
    tell(run, "villain-triumphs" if run.champion == run.villain else "defeat", champion=run.champion)
    run.events.append(CampaignEnded(False, run.champion))
