"""What comes of a way of meeting an event: its odds, its words, and its doing."""

from collections.abc import Iterator

from attrs import evolve

from game.campaign import rewards, souls
from game.campaign.events import Gained, Mended, StoryTold
from game.campaign.offer_tables import Lesson, Outcome, Way
from game.campaign.run import Run
from game.campaign.scouting import SKILLS
from game.campaign.story import filled
from game.combat.model.tables import CONDITIONS
from game.fighters.advancement import ATTRIBUTE_XP, quote
from game.fighters.sheet import Sheet, Technique
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS, GEAR
from game.fighters.workshop import describe
from game.rules.dice import Pool
from game.rules.odds import at_least
from game.rules.parts import Part
from game.rules.plurals import counted


def pool_for(run: Run, way: Way) -> Pool:
    sheet = run.hero.sheet
    dice = sum(sheet.power_level if key == "power-level" else sheet.dots(key) for key in way.test)
    return Pool(max(1, dice), cancel=False)


def chance_of(run: Run, way: Way) -> float:
    if way.won_within:
        return float(_was_swift(run, way.won_within))
    return at_least(pool_for(run, way), way.dc) if way.test else 1.0


def _was_swift(run: Run, rounds: int) -> bool:
    last = run.official[-1] if run.official else None
    return bool(last and last.outcome and run.hero.name in last.winners and last.outcome.rounds <= rounds)


def attempt(run: Run, way: Way) -> Outcome:
    if way.test and not way.won_within:
        passed = run.test("event", way.tested, pool_for(run, way), way.dc).successes >= way.dc
    else:
        passed = bool(chance_of(run, way))
    return way.then if passed else way.otherwise


def in_words(run: Run, outcome: Outcome) -> str:
    gains = [f"+{outcome.xp} XP"] * bool(outcome.xp) + [f"+{outcome.zeni} Zeni"] * bool(outcome.zeni)
    if outcome.soul:
        gains.append(f"{'+' if outcome.soul > 0 else '-'}{counted(abs(outcome.soul), 'Soul Point')}")
    gains += [f"-{outcome.wounds}% Life"] * bool(outcome.wounds) + ["a cure for your hurts"] * outcome.mends
    gains += [*_lasting(run, outcome), *["and a sequel at the next camp"] * bool(outcome.later)]
    return ", ".join(gains) or "nothing"


def _lasting(run: Run, outcome: Outcome) -> Iterator[str]:
    """What has no event of its own to tell it."""
    rules = run.rules
    yield from (f"+{dots} {key.title()}" for key, dots in outcome.dots.items())
    for key, span in ((outcome.boon, "for the next bout"), (outcome.gift, "for the whole run")):
        if key:
            yield f"“{rules[CONDITIONS][key].name}” {span} ({_as_aside(rules[CONDITIONS][key].summary)})"
    if outcome.form:
        yield f"the form {rules[FORMS][outcome.form].name} ({_as_aside(rules[FORMS][outcome.form].summary)})"
    if outcome.technique:
        yield f"the technique {outcome.technique.name} ({describe(_technique(outcome.technique), rules)})"
    yield from [f"a {rules[GEAR][outcome.gear].name}"] if outcome.gear else []
    yield from ["your next opponents scouted"] * outcome.scouts
    yield from [f"{counted(outcome.days, 'day')} in hand"] * bool(outcome.days)


def _as_aside(sentence: str) -> str:
    return (sentence[:1].lower() + sentence[1:]).removesuffix(".")


def _technique(lesson: Lesson) -> Technique:
    return Technique(name=lesson.name, kind=lesson.kind, advantages=lesson.advantages)


def sheet_after(run: Run, outcome: Outcome) -> tuple[Sheet, int]:
    """With the XP that is given in place of dots which the Game Path does not allow."""
    sheet, refund = run.hero.sheet, 0
    for key in (key for key, dots in outcome.dots.items() for _ in range(dots)):
        offer = quote(key, sheet, run.rules)
        sheet, refund = (
            (sheet, refund + ATTRIBUTE_XP) if offer.refusal else (evolve(sheet, **offer.changes), refund)
        )
    if outcome.form and outcome.form not in sheet.forms:
        sheet = evolve(sheet, forms=(*sheet.forms, outcome.form))
    if outcome.gear:
        sheet = evolve(sheet, gear=(*sheet.gear, outcome.gear))
    if lesson := outcome.technique:
        known = (
            *(each for each in sheet.techniques if each.name.casefold() != lesson.name.casefold()),
            _technique(lesson),
        )
        # A teacher makes the room, which the book reckons in Intelligence.
        room = max(len(known), sheet.dots(Stat.INTELLIGENCE))
        sheet = evolve(
            sheet, techniques=known, attributes={**sheet.attributes, Stat.INTELLIGENCE.value: room}
        )
    return sheet, refund


def befall(run: Run, outcome: Outcome, cause: str) -> None:
    if outcome.told:
        run.events.append(StoryTold("event", filled(run, outcome.told)))
    sheet, refund = sheet_after(run, outcome)
    run.change(sheet=sheet)
    rewards.earn(run, [Part(cause, outcome.xp + refund)])
    rewards.pay(run, outcome.zeni, cause)
    for _ in range(outcome.soul):
        souls.gain_point(run, cause)
    souls.lose_points(run, max(0, -outcome.soul), cause)
    _hurt_or_mend(run, outcome, cause)
    run.days += outcome.days
    run.boons += (outcome.boon,) * bool(outcome.boon)
    run.gifts += (outcome.gift,) * bool(outcome.gift)
    run.owed += (outcome.later,) * bool(outcome.later)
    if outcome.scouts:
        run.scouted = {**run.scouted, **dict.fromkeys(run.upcoming.foes, tuple(map(str, SKILLS)))}
    if gains := tuple(_lasting(run, outcome)):
        run.events.append(Gained(gains))


def _hurt_or_mend(run: Run, outcome: Outcome, cause: str) -> None:
    hero = run.hero
    if outcome.mends and (hero.wounds or hero.injuries):
        run.events.append(Mended(cause, hero.wounds, hero.injuries))
        run.change(wounds=0, injuries=())
    if outcome.wounds:
        run.change(wounds=min(rewards.MOST_WOUNDS, run.hero.wounds + outcome.wounds))
        rewards.report_hurts(run)
