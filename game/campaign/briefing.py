"""What the hero should know before choosing, in words that any front end can show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from attrs import evolve

from game.campaign.death_warning import death_warning
from game.campaign.matchup import comparison
from game.campaign.meetings import memories
from game.campaign.offer_tables import happening
from game.campaign.records import Fixture, Note
from game.campaign.rewards import SQUAD_XP
from game.campaign.rivals import clamped, squad_of
from game.campaign.run import Run
from game.campaign.scouting import discoveries, finding, is_prepared
from game.campaign.souls import creed, soul_of
from game.campaign.states import State
from game.campaign.story import filled
from game.combat.fighter.ring_stamina import life_in_a_duel, squad_stamina
from game.combat.model.condition_names import Condition
from game.combat.model.tables import CONDITIONS, TERRAIN, WEATHER
from game.fighters.advancement import SOUL_MASTER
from game.fighters.innate import resting_profile
from game.fighters.playbook_text import weakness_lines
from game.fighters.playbooks import playbook_of
from game.fighters.roster import character_named
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS, GEAR, RACES
from game.rules.plurals import counted


def prompt(run: Run) -> str:
    match run.state:
        case State.CAMP:
            days = f"{counted(run.days, 'day')} to go" if run.days else "today"
            return f"{run.upcoming.title}: {days}"
        case State.DRILL:
            workout = run.workouts[-1]
            return f"{counted(len(workout.drills), 'drill')} passed, with {workout.fitness} in the pot"
        case State.OFFER:
            return happening(run.visiting, run.rules).name
        case State.WAYLAID:
            return f"Waylaid by {squad_of(run, run.menace).name}"
        case State.FUSION:
            return f"{run.suitor} offers fusion"
        case State.ELSEWHERE:
            return "The other bouts"
        case State.WISH:
            return "The champion's wish"
    return run.fight.title if run.fight else f"{run.champion} is the champion"


def briefing(run: Run) -> Iterator[Note]:
    if run.state is State.WAYLAID:
        squad = squad_of(run, run.menace)
        life = resting_profile(squad, run.rules).stats.life + squad_stamina(squad, run.rules)
        yield Note(f"Menace {squad.menace}, Life {life}. {_blurb(run, squad.name)}", squad.name)
        if tactic := playbook_of(squad, run.rules):
            yield Note(" ".join([tactic.summary, *weakness_lines(tactic)]), tactic.name)
        yield Note(_stakes(run))
        yield from _hurts(run)
    elif run.state is State.OFFER:
        yield Note(filled(run, happening(run.visiting, run.rules).summary))
    elif run.state is State.DRILL:
        yield Note("Bank the pot, or risk it on a harder drill.")
        yield Note("A roll with no successes at all is a strain, which bars training for a day.")
    elif run.state is State.FUSION:
        yield Note(f"{_glance(run, run.suitor)}. {_blurb(run, run.suitor)}")
    elif run.state is State.CAMP:
        yield from _foes(run, run.upcoming)
        yield from comparison(run)
        yield from _fortunes(run)
        # A saga camp has much else to say, so a distant threat waits until it is time to act on it.
        is_timely = not run.rules.dials.offers or run.grants + 1 >= run.most_grants
        if (warning := death_warning(run)) and (is_timely or warning.next_bout):
            yield Note(str(warning), "Beware", alarming=True)
        yield from _ground(run, run.upcoming)
        if run.menace:
            yield Note(
                "You are being followed. Spend your XP first: goons will strike once a day has passed."
            )
        yield from _hurts(run)
        yield _soul(run)


def _fortunes(run: Run) -> Iterator[Note]:
    if held := dict.fromkeys((*run.boons, *run.gifts)):
        yield Note(", ".join(run.rules[CONDITIONS][key].name for key in held) + ".", "You carry")
    if run.rungs:
        yield Note(", ".join(rung.name for rung in run.rungs) + ".", f"Rung {run.terms.rung}")
    if run.upcoming.foes[1:] and (crowd := run.rules[CONDITIONS].get(run.opposition.crowd)):
        yield Note(f"yours here, since a crowd goes for its strongest. {crowd.summary}", crowd.name)
    if not run.official and (opener := run.rules[CONDITIONS].get(run.opposition.opener)):
        who = "each opponent" if run.upcoming.foes[1:] else "your opponent"
        yield Note(f"{who}, from the qualifiers. {opener.summary}", opener.name)


def _stakes(run: Run) -> str:
    return (
        f"Routing them pays {clamped(run.menace, SQUAD_XP)} XP. Losing costs half your Zeni, but not your "
        "place. Either way, your wounds take days to heal."
    )


def _blurb(run: Run, name: str) -> str:
    character = character_named(name, run.rules)
    return character.summary if character else ""


def _foes(run: Run, fixture: Fixture) -> Iterator[Note]:
    alone = len(fixture.foes) == 1
    glances = [_glance(run, fixture.foes[0])] if alone else _by_standing(run, fixture.foes)
    yield Note(f"{'; '.join(glances)}. {_blurb(run, fixture.foes[0]) if alone else ''}".strip(), "Next")
    if alone and (playbook := playbook_of(run.rivals[fixture.foes[0]].sheet, run.rules)):
        yield Note(playbook.summary, playbook.name)
    yield from memories(run, fixture.foes)
    yield from (Note(run.legends[name], name) for name in fixture.foes if name in run.legends)
    for name in fixture.foes:
        skills = discoveries(run, name) if alone else run.scouted.get(name, ())
        found = [finding(run, name, skill) for skill in skills]
        if found and alone:
            yield Note(" ".join([found[0].text, *map(str, found[1:])]), found[0].topic)
        elif found:
            yield Note(" ".join([f"{name}.", *map(str, found)]))
    if any(is_prepared(run, name) for name in fixture.foes):
        boon = run.rules[CONDITIONS][Condition.PREPARED]
        yield Note(boon.summary, boon.name)


def _role(sheet: Sheet) -> str:
    return "" if sheet.role == "hero" else f" {sheet.role}"


def _by_standing(run: Run, names: Iterable[str]) -> list[str]:
    groups = defaultdict(list)
    for name in names:
        sheet = run.rivals[name].sheet
        groups[f"level {sheet.power_level}{_role(sheet)}"].append(name)
    return [f"{', '.join(group)} ({standing})" for standing, group in groups.items()]


def _glance(run: Run, name: str) -> str:
    sheet = run.rivals[name].sheet
    stats = resting_profile(sheet, run.rules).stats
    who = f"{name}, {run.rules[RACES][sheet.race].name}{_role(sheet)}, Power Level {sheet.power_level}"
    if any(run.rules[FORMS][key].kind != "lasting" for key in sheet.forms):
        who += ", with a form"
    if run.rules.dials.combo_blows:
        return who
    theirs, yours = (life_in_a_duel(each, run.rules) for each in (sheet, run.hero.sheet))
    rested, mine = " when rested" * bool(run.hero.wounds), resting_profile(run.hero.sheet, run.rules).stats
    return (
        f"{who}, Life {theirs} to your {yours}{rested}, Ki {stats.ki}, Defense {stats.defense}, "
        f"Influx {stats.influx} to {mine.influx}, "
        f"soak {stats[Stat.PHYSICAL_SOAK]} to {mine[Stat.PHYSICAL_SOAK]}"
    )


def _ground(run: Run, fixture: Fixture) -> Iterator[Note]:
    stage = fixture.stage
    if stage.ring:
        return
    kinds = dict.fromkeys(filter(None, [stage.ground.floor, *(key for _, key in stage.ground.terrain)]))
    land = ", ".join(run.rules[TERRAIN][key].name.lower() for key in kinds) or "open ground"
    goal = (
        f"The last {stage.survivors} standing go through"
        if stage.survivors > 1
        else "The last one standing wins"
    )
    yield Note(f"{goal}. The field: {land}{', under a full moon' * stage.moon}.")
    for weather in (run.rules[WEATHER][key] for key in stage.weather):
        if weather.dc:
            yield Note(f"{weather.summary} {_shelter(run)}", weather.name)


def _shelter(run: Run) -> str:
    sheet = run.hero.sheet
    if resting_profile(evolve(sheet, gear=()), run.rules).stats.weatherproof:
        return "It cannot touch you."
    if resting_profile(sheet, run.rules).stats.weatherproof:
        return "Your outfit keeps it out, until blows wear it through."
    return "An Explorer's Outfit would keep it out."


def _hurts(run: Run) -> Iterator[Note]:
    hero = run.hero
    hurts = [f"{hero.wounds}% of your Life is missing"] * bool(hero.wounds)
    hurts += [run.rules[CONDITIONS][key].name for key in hero.injuries]
    if hurts:
        yield Note(f"{', '.join(hurts)}. Rest mends it.", "Hurt")
    for item in (run.rules[GEAR][key] for key in hero.wear):
        if 2 * hero.wear[item.id] >= item.break_value:
            yield Note(f"Your {item.name} is close to breaking. The shop repairs it.")
    for key in _lost_gear(run):
        yield Note(f"Your {run.rules[GEAR][key].name} broke. The shop has another.", alarming=True)


def _lost_gear(run: Run) -> list[str]:
    """What the hero wore in the last fight, no longer has, and has not replaced."""
    return [
        key
        for key in run.broken
        if run.rules[GEAR][key].kind not in {run.rules[GEAR][each].kind for each in run.hero.sheet.gear}
    ]


def _soul(run: Run) -> Note:
    sheet, soul = run.hero.sheet, soul_of(run)
    if sheet.is_demonic:
        return Note(
            "each bout opens in a blind rage, or withers 5 Life and Ki. "
            f"One Fitness Point cures it, and so does your deed. {creed(soul, run)}",
            "Demonic",
        )
    master = ", Soul Master" * (sheet.soul_points == SOUL_MASTER)
    return Note(f"{soul.name}{master}. {creed(soul, run)}", "Z-Soul")
