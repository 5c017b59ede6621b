"""Setting up a campaign's bouts: the hero's own, and those fought off-screen."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.events import FightBegan, FoughtElsewhere
from game.campaign.meetings import SCORE_TO_SETTLE, has_score_to_settle, last_meeting
from game.campaign.records import Fight, FightKind
from game.campaign.run import Run
from game.campaign.scouting import insight, is_prepared
from game.combat.fighter.ring_stamina import ring_stamina
from game.combat.model.condition_names import Condition
from game.combat.model.loadout import ActiveEffects, loadout_for
from game.combat.model.setup import Entrant, Setup, Stage
from game.combat.rounds.autoplay import Answer, play_out, streams
from game.combat.rounds.start import start_bout
from game.fighters.equipment import default_worn
from game.fighters.sheet import Sheet
from game.rules.plugins import load_player


def entrants_of(run: Run, names: Sequence[str]) -> list[Entrant]:
    return [Entrant(sheet=run.rivals[name].sheet) for name in names]


def facing_the_hero(run: Run, names: Sequence[str]) -> list[Entrant]:
    """In an official bout: with what they remember, and what the ladder gives them."""
    return [_readied(run, each) for each in entrants_of(run, names)]


def _readied(run: Run, foe: Entrant) -> Entrant:
    name = foe.sheet.name
    given = [key for rung in run.rungs for key in (rung.foes, rung.villain * (name == run.villain))]
    given += [run.opposition.opener] * (not run.official)
    return evolve(
        foe,
        scouted={run.hero.name: 1} if last_meeting(run, name) else {},
        conditions=(*filter(None, given), *[SCORE_TO_SETTLE] * has_score_to_settle(run, name)),
    )


def _full_life(run: Run, sheet: Sheet, everyone: Sequence[Entrant]) -> int:
    loadout = loadout_for(sheet, run.rules, ring_stamina(sheet, everyone, run.rules))
    return loadout.profile(ActiveEffects(worn=default_worn(sheet.gear, run.rules))).stats.life


def begin_fight(run: Run, kind: FightKind, title: str, foes: Sequence[Entrant], stage: Stage) -> None:
    setup = Setup((hero_entrant(run, kind, foes), *foes), stage)
    players = {foe.sheet.name: _player_of(run, foe.sheet) for foe in foes}
    run.fight = Fight(kind=kind, title=title, setup=setup, seed=_next_seed(run), players=players)
    run.bout = start_bout(setup, run.rules, streams(run.fight.seed)[0])
    run.marks, run.felled = {}, ()
    named = tuple(foe.sheet.name for foe in foes if foe.contender)
    run.events += [FightBegan(kind, title, named), *run.bout.events]


def fight_elsewhere(run: Run, title: str, names: Sequence[str], stage: Stage) -> tuple[str, ...]:
    """A real bout, played to its end. Returns the winners."""
    setup, seed = Setup(tuple(entrants_of(run, names)), stage), _next_seed(run)
    player = run.difficulty.crowd_player
    answers: list[Answer] = []
    seated = dict.fromkeys(names, load_player(player))
    outcome = play_out(setup, run.rules, seed, seated, answers.append).outcome
    assert outcome is not None
    players = dict.fromkeys(names, player)
    fight = Fight(
        kind=FightKind.BOUT,
        title=title,
        setup=setup,
        seed=seed,
        players=players,
        watched=False,
        outcome=outcome,
    )
    run.history += (fight,)
    run.elsewhere += ((fight, tuple(answer.choice for answer in answers)),)
    losers = tuple(name for name in outcome.ranking if name not in fight.winners)
    run.events.append(FoughtElsewhere(title, fight.winners, losers, outcome.how, outcome.rounds))
    return fight.winners


def _next_seed(run: Run) -> str:
    return f"{run.terms.seed}/bout/{len(run.history) + 1}"


def _player_of(run: Run, sheet: Sheet) -> str:
    if sheet.is_squad:
        return run.difficulty.crowd_player
    return run.opposition.villain_player if sheet.role == "villain" else run.opposition.rival_player


def hero_entrant(run: Run, kind: FightKind, foes: Sequence[Entrant]) -> Entrant:
    hero = run.hero
    # Nothing is at stake in sparring, so the soul stays out of it.
    sheet = evolve(hero.sheet, soul_points=None) if kind is FightKind.SPARRING else hero.sheet
    names = [foe.sheet.name for foe in foes]
    prepared = kind is FightKind.BOUT and any(is_prepared(run, name) for name in names)
    life = _full_life(run, sheet, [Entrant(sheet=sheet), *foes])
    given = [*(rung.hero for rung in run.rungs), run.opposition.crowd * (len(foes) > 1)]
    official = (*run.boons, *filter(None, given)) * (kind is FightKind.BOUT)
    return Entrant(
        sheet=sheet,
        life=life - life * hero.wounds // 100 if hero.wounds else None,
        conditions=hero.injuries
        + (Condition.PREPARED,) * prepared
        + tuple(dict.fromkeys((*run.gifts, *official))),
        wear=hero.wear,
        scouted={name: depth for name in names if (depth := insight(run, name))},
    )
