"""A running game as the history lists it."""

from attrs import evolve

from game.campaign.campaign import Campaign
from game.campaign.results import champion_sheet, run_record
from game.combat.engine.bout import Bout
from game.combat.model.events import Hit
from game.play.running import RunningGame
from game.play.seats import HUMAN
from game.storage.io.json_files import now
from game.storage.saves.history import DUEL, Played
from game.storage.saves.replays import Replay


def brought_up_to_date(played: Played | None, game: RunningGame) -> Played | None:
    """None for a game that is nobody's: a bracket, or a bout that is only watched."""
    hero = game.campaign.hero.name if game.campaign else next(iter(game.humans), "")
    if game.bracket or not hero:
        return None
    played = played or Played(saved="", kind=DUEL, hero=hero, seed=game.seed, rules=game.rules.name)
    player = game.player_of(hero)
    played = evolve(played, saved=now(), finished=game.over, player=player * (player != HUMAN))
    if game.campaign:
        return _of_campaign(played, game.campaign)
    assert game.bout is not None
    return _of_duel(played, game.bout)


def _of_campaign(played: Played, campaign: Campaign) -> Played:
    record, terms = run_record(campaign), campaign.terms
    ended = "Champion" if record["won"] else record["reached"]
    if played.finished and not record["won"]:
        last = campaign.official[-1]
        ended = f"Lost to {last.winners[0]}: {ended}" if len(last.winners) == 1 else f"Out: {ended}"
    return evolve(
        played,
        kind=terms.kind,
        won=record["won"],
        ended=ended,
        difficulty=terms.difficulty,
        rung=terms.rung,
        villain=campaign.villain,
        wins=campaign.wins,
        lessons=campaign.lessons,
        offers=campaign.dealt,
        sheet=champion_sheet(campaign),
    )


def _of_duel(played: Played, bout: Bout) -> Played:
    me = bout[played.hero]
    foes = [each.name for each in bout.fighters if each.team != me.team and not each.is_follower]
    against = ", ".join(foes) if len(foes) < 4 else f"{len(foes)} others"
    if bout.outcome is None:
        return evolve(played, won=False, ended=f"against {against}")
    won = me.name in bout.outcome.winners
    ended = f"{'Beat' if won else 'Lost to'} {against}: {bout.outcome.how}, round {bout.outcome.rounds}"
    return evolve(played, won=won, wins=int(won), ended=ended)


def with_bout(played: Played, replay: Replay, file: str) -> Played:
    """The `file` is empty if the replay could not be kept."""
    hits = [each for each in replay.events if isinstance(each, Hit) and each.who == played.hero]
    if (best := max(hits, key=lambda each: each.damage, default=None)) and best.damage > played.blow:
        played = evolve(played, blow=best.damage, best=f"{best.move} on {best.target}, for {best.damage}")
    return evolve(played, replays=(*played.replays, file) if file else played.replays)
