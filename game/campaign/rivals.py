"""Everyone else: who enters, how they grow, and the squads that the villain sends."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve

from game.campaign.records import Legend, Rival
from game.campaign.run import Run
from game.fighters.achievement import having_earned
from game.fighters.advancement import buy
from game.fighters.builder import Recipe, load_builder
from game.fighters.legality import MENACE, SQUAD_LIFE
from game.fighters.roster import ROSTER, Character, character_named, characters, roster_build, roster_sheet
from game.fighters.sheet import PATH_CAPS, Sheet, Technique, path_for
from game.fighters.techniques import KINDS
from game.rules.dice import Dice

T = TypeVar("T")
_MOST_LEGENDS = 2


def shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    return sorted(things, key=lambda _: dice.chance())


def clamped(figure: int, span: range) -> int:
    return max(span[0], min(span[-1], figure))


def path_after(run: Run, grants: int, path: str) -> str:
    """Each grant opens the next Game Path (p.102). Nobody steps down."""
    reached = path_for(run.circuit.xp + run.head_start + grants * run.circuit.grant)
    return max(path, run.circuit.path, reached, key=PATH_CAPS.__getitem__)


def cast_of(run: Run, role: str) -> list[Character]:
    """The roster's fighters in that role, but for a namesake of the hero."""
    taken = run.hero.name.casefold()
    cast = characters(run.rules, role)
    return [e for e in cast if e.name.casefold() != taken and (e.offered or e.id == run.terms.villain)]


def villain_of(run: Run) -> Character | None:
    return character_named(run.villain, run.rules)


def enlist(run: Run, count: int, with_villain: bool, legends: Sequence[Legend] = ()) -> list[str]:
    """Fill the field. Returns `count` names in a random order; the villain is not among them."""
    dice = run.stream("entrants")
    villains = shuffled(cast_of(run, "villain"), dice)
    villains = sorted(villains, key=lambda each: each.id != run.terms.villain)[:with_villain]
    henchmen, wanted = (
        shuffled(cast_of(run, "henchman"), dice),
        run.opposition.henchmen * run.terms.size // 16,
    )
    if villains and run.rules.dials.playbooks:
        henchmen.sort(key=lambda each: each.serves != villains[0].id)
        wanted = max(1, wanted)
    del henchmen[wanted:]
    field = [*henchmen, *shuffled(cast_of(run, "hero"), dice)][:count]
    run.villain = villains[0].name if villains else ""
    run.rivals = {each.name: _newcomer(run, each) for each in (*field, *villains)}
    return _with_legends(run, shuffled([each.name for each in field], dice), legends)


def _with_legends(run: Run, field: list[str], legends: Sequence[Legend]) -> list[str]:
    """Each takes its own place if it has one, or else that of a hero near the head of the list."""
    enemies = {each.name.casefold() for each in run.rules[ROSTER].values() if each.is_squad}
    for sheet, story in (each for each in legends if each.sheet.name.casefold() not in enemies):
        places = [
            n
            for n, name in enumerate(field)
            if run.rivals[name].sheet.role == "hero" and name not in run.legends
        ]
        namesake = next(
            (name for name in (run.hero.name, *run.rivals) if name.casefold() == sheet.name.casefold()), ""
        )
        places = [n for n in places if field[n] == namesake] if namesake else places[1:]
        if places and len(run.legends) < _MOST_LEGENDS and (rival := _returned(run, sheet)):
            others = {name: each for name, each in run.rivals.items() if name != field[places[0]]}
            run.rivals, field[places[0]] = {**others, sheet.name: rival}, sheet.name
            run.legends = {**run.legends, sheet.name: story}
    return field


def _returned(run: Run, old: Sheet) -> Rival | None:
    """With a rival's XP, so that the past makes no run harder. None if these rules cannot build it."""
    start, gain = run.opposition.rival_xp
    kinds = tuple(
        Technique(name=each.name, kind=each.kind) for each in old.techniques if each.kind in run.rules[KINDS]
    )
    recipe = Recipe(
        name=old.name,
        race=old.race,
        model=old.model,
        size=old.size,
        style=old.style,
        temperament=old.temperament,
        techniques=kinds[:2],
        path=path_after(run, 0, run.circuit.path),
    )
    known = {"races": old.race, "styles": old.style, "models": old.model, "temperaments": old.temperament}
    if any(key and key not in run.rules.rows(table) for table, key in known.items()):
        return None
    sheet, xp, _ = load_builder().build(
        recipe, start + run.head_start, run.rules, run.stream(f"legend/{old.name}"), expected=gain
    )
    return Rival(sheet, xp)


def villain_level(run: Run, grants: int) -> int:
    """It rises by one a round, to the difficulty's figure, so the hero can see it coming."""
    return max(1, run.opposition.villain_level - (run.most_grants - grants))


def _newcomer(run: Run, character: Character) -> Rival:
    level = villain_level(run, 0) if character.role == "villain" else 0
    start, gain = run.opposition.xp_of(character.role)
    sheet, xp, _ = roster_build(
        character.id,
        start + run.head_start,
        run.rules,
        path=path_after(run, 0, run.circuit.path),
        max_level=level,
        expected=gain,
    )
    habit = character.habit if run.rules.dials.playbooks else ""
    return Rival(evolve(sheet, power_level=level or sheet.power_level, habit=habit), xp)


def grow(run: Run, name: str) -> None:
    """The next Game Path, and a round's XP, which stands for both the grant and the training."""
    sheet, xp, grants = (rival := run.rivals[name]).sheet, rival.xp, rival.grants + 1
    if grants > run.most_grants:
        return
    level = villain_level(run, grants) if sheet.role == "villain" else 0
    sheet = evolve(sheet, path=path_after(run, grants, sheet.path), power_level=level or sheet.power_level)
    _, grant = run.opposition.xp_of(sheet.role)
    sheet, xp = having_earned(grant, sheet, run.rules), xp + grant
    expected = grant if grants < run.most_grants else 0
    dice = run.stream(f"growth/{name}/{grants}")
    for purchase in load_builder().spend(sheet, xp, run.rules, dice, expected=expected, max_level=level):
        sheet, xp = buy(purchase, sheet, run.rules, xp)
    run.rivals = {**run.rivals, name: Rival(sheet, xp, grants)}


def squad_of(run: Run, menace: int) -> Sheet:
    """One not yet met, brought to that Menace: the nearest to it, or with playbooks the villain's own."""
    met = {name for fight in run.history if fight.watched for name in fight.names}
    squads, villain = cast_of(run, "goons"), villain_of(run)
    if run.rules.dials.playbooks:
        own = villain.squads if villain else ()
        squads = shuffled(squads, run.stream("squads"))
        squad = min(squads, key=lambda each: (each.name in met, each.id not in own))
    else:
        squad = min(squads, key=lambda each: (each.name in met, abs(each.menace - menace)))
    life = clamped(menace * run.opposition.squad_life, SQUAD_LIFE)
    return evolve(roster_sheet(squad.id, 0, run.rules), menace=clamped(menace, MENACE), squad_life=life)
