"""Random fighters on random battlegrounds, and the invariants that random play must keep."""

from contextlib import contextmanager

from attrs import evolve

from ai.players.random_player import RandomPlayer
from game.combat.battleground.generation import roll_stage
from game.combat.model.setup import RING, Entrant, Setup
from game.combat.rounds.autoplay import streams
from game.combat.rounds.start import start_bout
from game.fighters.builder import Recipe, load_builder
from game.fighters.roster import characters
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet, Technique
from game.fighters.tables import FORMS, GEAR, MERITS, MODELS, POWERS, RACES
from game.fighters.techniques import ADVANTAGES, DISADVANTAGES, KINDS
from game.rules.dice import SeededDice

MOST_DECISIONS = 20_000
RANDOM = RandomPlayer()


def one_of(dice, things):
    things = list(things)
    return things[dice.pick(len(things))]


def some_of(dice, things, most):
    return tuple(dict.fromkeys(one_of(dice, things) for _ in range(dice.pick(most + 1)) if things))


def wild_technique(dice, rules, name):
    kind = one_of(dice, rules[KINDS])

    def options(table, most):
        fitting = [
            key
            for key, option in rules[table].items()
            if rules[KINDS][kind].family in option.families and option.offered
        ]
        return {key: 1 + dice.pick(rules[table][key].ranks) // 2 for key in some_of(dice, fitting, most)}

    advantages, disadvantages = options(ADVANTAGES, 2), options(DISADVANTAGES, 1)
    return Technique(
        name=name,
        kind=kind,
        advantages=advantages,
        disadvantages=disadvantages,
        boosts=("strength", "reflex")[: advantages.get("stat-boosting", 0)],
        drains=("power", "stamina")[: disadvantages.get("stat-drain", 0)],
    )


def squad(dice, name):
    return Sheet(name=name, role="goons", menace=3 + dice.pick(13), squad_life=10 + dice.pick(91))


def built_sheet(dice, rules, name):
    """A squad, or a legal fighter of any race, style and role."""
    if not dice.pick(10):
        return squad(dice, name)
    recipe = Recipe(name=name, role=one_of(dice, ("hero", "hero", "henchman", "villain")))
    return load_builder().build(recipe, one_of(dice, (0, 25, 50, 50, 100, 150, 250)), rules, dice).sheet


def wild_sheet(dice, rules, name):
    """Ranges wider than the builder does, and past the creation rules, as a fighter file may."""
    if not dice.pick(10):
        return squad(dice, name)
    race = one_of(dice, rules[RACES])
    return Sheet(
        name=name,
        race=race,
        role=one_of(dice, ("hero", "hero", "henchman", "villain")),
        model=one_of(dice, rules[MODELS]) if race == "android" else "",
        size=1 + dice.pick(5),
        power_level=1 + dice.pick(6),
        attributes={key: 1 + dice.pick(5) for key in ATTRIBUTES},
        skills={key: dice.pick(4) for key in SKILLS},
        merits=some_of(dice, [key for key, merit in rules[MERITS].items() if not merit.inborn], 8),
        powers=some_of(dice, rules[POWERS], 8),
        techniques=tuple(wild_technique(dice, rules, f"Trick {n}") for n in range(dice.pick(3))),
        forms=some_of(
            dice, [key for key, form in rules[FORMS].items() if form.xp and not form.storyteller], 2
        ),
        gear=some_of(dice, rules[GEAR], 4),
        soul_points=one_of(dice, (None, None, 0, 2)),
    )


def enemy_sheet(dice, rules, name):
    """One in two has a playbook."""
    sheet = wild_sheet(dice, rules, name)
    fitting = [
        each.playbook for each in characters(rules) if each.is_squad == sheet.is_squad and each.playbook
    ]
    return evolve(sheet, playbook=one_of(dice, fitting)) if dice.pick(2) else sheet


def wild_setup(seed, rules, make_sheet=wild_sheet):
    dice = SeededDice(f"{seed}/setup")
    teams = ["", "red", *(one_of(dice, ("", "red")) for _ in range(one_of(dice, (0, 0, 0, 1, 2))))]
    entrants = tuple(
        Entrant(sheet=make_sheet(dice, rules, f"Fighter {n}"), team=team, arrives=1 + (n > 1) * dice.pick(3))
        for n, team in enumerate(teams)
    )
    if dice.pick(3) == 0:
        return Setup(entrants, RING)
    stage = evolve(roll_stage(dice, rules), ambush=one_of(dice, ("", "red")))
    return Setup(entrants, stage if dice.pick(10) else evolve(stage, weather=("cataclysm",)))


def random_play(setup, rules, seed, player=RANDOM):
    """Yields the bout and the choice about to be made, and checks the invariants after each one."""
    dice, thinking = streams(seed)
    bout = start_bout(setup, rules, dice)
    for _ in range(MOST_DECISIONS):
        if bout.outcome:
            return
        choice = player.choose(bout.view(thinking))
        yield bout, choice
        with checked(bout):
            bout.apply(choice)
    raise AssertionError("the bout does not end")


@contextmanager
def checked(bout):
    """Around one choice, which is no bout's if `bout` is None."""
    if bout is None:
        yield
        return
    payer, influx, spent, round_ = bout.decider, bout.decider.influx_left, bout.decider.spent, bout.round
    yield
    assert bout.round != round_ or payer.spent - spent <= influx
    check_fighters(bout)
    if bout.outcome:
        assert bout.outcome.winners or not bout.standing()
        assert bout.decision is None and bout.round <= bout.round_limit


def check_fighters(bout):
    for fighter in bout.fighters:
        assert 0 <= fighter.life <= fighter.max_life and 0 <= fighter.ki <= fighter.max_ki
        assert (
            min(fighter.actions_left, fighter.rushes, fighter.soul_points, fighter.menace, fighter.fatigue)
            >= 0
        )
        assert fighter.life or not fighter.standing
        assert fighter.holding < 0 or bout.fighters[fighter.holding].held_by == fighter.index
    squares = [fighter.square for fighter in bout.standing()]
    assert len(set(squares)) == len(squares) and all(square in bout.field.open for square in squares)
