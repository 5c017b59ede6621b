"""Words for what happens between bouts, and for the record of a run."""

from game.campaign import events as told
from game.campaign.healing import DAY, NIGHT, healed_in
from game.campaign.records import FightKind
from game.campaign.results import result
from game.campaign.rewards import MOST_WOUNDS, life_lost
from game.campaign.run import Run
from game.campaign.tables import SOULS, WISHES
from game.combat.model.combatant import Combatant
from game.combat.model.tables import CONDITIONS
from game.fighters.sheet import PATH_CAPS
from game.fighters.tables import GEAR
from game.rules.decisions import Event
from game.rules.library import Library
from game.rules.parts import total
from game.rules.plurals import counted
from game.ui.narration.rolls import faces
from game.ui.text import listed, unstyled

_DEALINGS = {"buy": "You buy", "sell": "You sell", "repair": "The smith mends", "wear": "You change into"}
_ENDINGS = {"decision": "on points", "ring-out": "by ring-out", "surrender": "by surrender"}
_RESULTS = {
    FightKind.BOUT: ("{title}: you win.", "{title}: you lose."),
    FightKind.AMBUSH: ("You beat off the ambush.", "The ambush gets the better of you."),
    FightKind.SPARRING: ("You have the better of the sparring.", "You have the worse of the sparring."),
}


def chronicle(event: Event, library: Library) -> list[str]:
    """Nothing for a bout's own events."""
    match event:
        case told.StoryTold(text=text):
            return [text]
        case told.FightBegan(title=title, foes=foes):
            return [f"{title}: against {listed(foes)}."]
        case told.FightEnded(kind, title, won):
            return [_RESULTS[kind][not won].format(title=title)]
        case told.FoughtElsewhere(title, winners, losers, how, rounds):
            if len(winners) > 1:
                return [f"{title}: {listed(winners)} go through."]
            beaten = f"beats {losers[0]}" if len(losers) == 1 else "outlasts them all"
            return [f"{title}: {winners[0]} {beaten} {_ending(how, rounds)}."]
        case told.CampMade(days, title, foes):
            when = f"In {counted(days, 'day')}" if days else "Today"
            return [f"{when}: {title}, against {listed(foes)}."]
        case told.DeathForetold(warning):
            return [f"Beware: {warning}"]
        case told.SkillTested(what, pool, throw, dc):
            verdict = "passed" if throw.successes >= dc else "failed"
            return [f"{what}:{unstyled(faces(throw, pool))} against DC {dc}: {verdict}."]
        case told.TrainingEnded(fitness, forfeited, barred):
            gain = f"You earn {counted(fitness, 'Fitness Point')}." if fitness else "The day earns nothing."
            strain = f" You have strained something: no training for {counted(barred, 'day')}."
            return [(f"The pot of {forfeited} is lost." if forfeited else gain) + strain * bool(barred)]
        case told.Scouted(who, findings):
            return [f"You learn about {who}.", *findings]
        case told.CampaignEnded(won, champion):
            return ["You are the champion." if won else f"Your campaign is over. {champion} is the champion."]
    return _fortunes(event, library)


def _fortunes(event: Event, library: Library) -> list[str]:
    """What changes the hero's sheet, purse or health."""
    match event:
        case told.XpEarned(parts):
            sources = [f"{part.amount} for {part.source}" for part in parts]
            return [
                f"+{total(parts)} XP"
                + (f": {', '.join(sources)}." if parts[1:] else f" for {parts[0].source}.")
            ]
        case told.PathRose(path):
            return [f"You reach the {path.title()} path: up to {PATH_CAPS[path]} dots in anything."]
        case told.ZeniChanged(amount, cause):
            return [f"{cause}: {amount:+} Zeni."]
        case told.HurtsCarried(wounds, injuries):
            hurts = [f"{wounds}% of your Life missing"] * bool(wounds) + _injuries(injuries, library)
            return [f"You come away with {listed(hurts)}."]
        case told.Mended(cause, wounds, injuries):
            gains = [f"restores {wounds}% of your Life"] * bool(wounds)
            gains += [f"mends {listed(_injuries(injuries, library))}"] if injuries else []
            return [f"{cause} {listed(gains)}."]
        case told.Learned(label, price, currency):
            return [f"{label}, for {price} {currency}."]
        case told.GearHandled(verb, gear, zeni):
            return [
                f"{_DEALINGS[verb]} the {library[GEAR][gear].name}"
                + (f" for {abs(zeni)} Zeni." if zeni else ".")
            ]
        case told.SoulVowed(soul):
            return [f"Your Z-Soul is {library[SOULS][soul].name}. {library[SOULS][soul].summary}"]
        case told.SoulChanged(change, points, cause):
            return [
                f"{cause}: {'+' if change > 0 else '-'}{counted(abs(change), 'Soul Point')}, making {points}."
            ]
        case told.WayChosen(name, way):
            return [f"{name}: {way[:1].lower()}{way[1:]}."]
        case told.Gained(gains):
            return [f"You come away with {listed(gains)}."]
        case told.Fused(partner, changes):
            return [f"Fused with {partner}: {', '.join(changes[:8])}."]
    return []


def aftercare(run: Run, me: Combatant, official: bool) -> list[str]:
    """Why the hero will not start the next fight with the Life that this one left."""
    if not run.fixture or me.life >= me.max_life:
        return []
    if official:
        return ["The doctors restore your Life."]
    said = []
    if life_lost(me) > MOST_WOUNDS:
        said.append(
            f"You are patched up to {100 - MOST_WOUNDS}% Life, the least that an ambush or sparring leaves."
        )
    if run.hero.wounds and run.days:
        night, day = (healed_in(run, hours) for hours in (NIGHT, DAY))
        said.append(f"A night's sleep restores {night}%, a day left unused {day}%, and Rest all of it.")
    return said


def epilogue(run: Run) -> list[str]:
    """The record of the run, bout by bout."""
    record, sheet = result(run), run.hero.sheet
    lines = [
        f"{run.circuit.name}, {run.difficulty.name}, {run.rules.name} rules, seed {run.terms.seed}.",
        f"{sheet.name} is the champion."
        if record["won"]
        else f"{sheet.name}'s last bout: {record['reached']}.",
    ]
    for bout in record["bouts"]:
        foes = [foe["name"] for foe in bout["opponents"]]
        against = listed(foes) if len(foes) < 4 else f"{len(foes)} others"
        verdict = "won" if bout["won"] else "lost"
        lines.append(f"{bout['title']}: {verdict} against {against}, {_ending(bout['how'], bout['rounds'])}.")
    fitness = counted(sum(workout.fitness for workout in run.workouts), "Fitness Point")
    training = f"; {fitness} from {counted(len(run.workouts), 'day')} of training" * bool(run.workouts)
    lines.append(f"Power Level {sheet.power_level}{training}.")
    if run.wish:
        lines.append(f"The wish: {run.rules[WISHES][run.wish].name}.")
    elif run.champion and not record["won"]:
        lines.append(f"The title went to {run.champion}.")
    return lines


def _ending(how: str, rounds: int) -> str:
    return _ENDINGS[how] if how == "decision" else f"{_ENDINGS.get(how, '')} in round {rounds}".strip()


def _injuries(keys: tuple[str, ...], library: Library) -> list[str]:
    return [f"your {library[CONDITIONS][key].name.lower()}" for key in keys]
