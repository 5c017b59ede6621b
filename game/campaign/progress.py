"""From the end of one bout to the next camp, or to the end of the campaign."""

from attrs import evolve

from game.campaign import rewards
from game.campaign.death_warning import death_warning
from game.campaign.events import CampaignEnded, CampMade, DeathForetold, FightEnded, PathRose
from game.campaign.kinds.registry import KINDS
from game.campaign.organiser import Organiser
from game.campaign.records import Fight, FightKind
from game.campaign.rivals import path_after
from game.campaign.run import Run
from game.campaign.story import tell
from game.combat.engine.bout import Bout
from game.fighters.fusion import fusion_refusal
from game.rules.effects import Part


def make_camp(run: Run, days: int) -> None:
    run.days, run.barred, run.sparred = days, 0, False
    run.events.append(CampMade(days, run.upcoming.title, run.upcoming.foes))
    if warning := death_warning(run):
        run.events.append(DeathForetold(str(warning)))


def end_fight(run: Run, fight: Fight, bout: Bout) -> None:
    fight = evolve(fight, outcome=bout.outcome)
    won = run.hero.name in fight.winners
    run.history += (fight,)
    run.fight = run.bout = None
    run.events.append(FightEnded(fight.kind, fight.title, won))
    rewards.carry_over(run, bout, fight.kind)
    me = bout[run.hero.name]
    earned = [*rewards.squads_routed(run, bout), *rewards.lessons(me, run.rules)]
    if fight.kind is FightKind.BOUT:
        _end_official(run, fight, bout, earned)
        return
    if fight.kind is FightKind.AMBUSH:
        tell(run, "ambush-won" if won else "ambush-lost", squad=fight.names[1])
        rewards.pay(run, 0 if won else -(run.hero.zeni // 2), "Robbed")
    else:
        earned.insert(0, Part("sparring", rewards.session_xp(run, bout)))
    rewards.earn(run, () if me.fell == "surrender" else earned)
    rewards.report_hurts(run)
    run.go("return")


def _end_official(run: Run, fight: Fight, bout: Bout, earned: list[Part]) -> None:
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
        rewards.pay(run, run.circuit.purses[min(run.wins, len(run.circuit.purses)) - 1], "The purse")
    run.fixture = None
    KINDS[run.terms.kind].advance(Organiser(run), fight.winners)
    if run.fixture is None:
        _finish(run)
        return
    run.go("return")
    rewards.report_hurts(run)
    make_camp(run, run.opposition.days if advanced else 1)
    if won:
        _offer_fusion(run, fight)


def _offer_fusion(run: Run, fight: Fight) -> None:
    """A Namekian whose campaign the hero has just ended may ask to go on as part of them (p.29)."""
    for entrant in fight.setup.entrants[1:]:
        sheet = entrant.sheet
        willing = sheet.role == "hero" and run.is_out(sheet.name)
        if willing and not fusion_refusal(run.hero.sheet, sheet, run.rules):
            run.suitor = sheet.name
            tell(run, "fusion-offered", partner=sheet.name)
            run.go("offer")
            return


def _finish(run: Run) -> None:
    run.days = run.menace = 0
    if run.champion == run.hero.name:
        if run.villain:
            tell(run, "villain-undone")
        tell(run, "title")
        run.go("win")
        return
    tell(run, "villain-triumphs" if run.champion == run.villain else "defeat", champion=run.champion)
    run.events.append(CampaignEnded(False, run.champion))
    run.go("lose")
