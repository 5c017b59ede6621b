"""The fighters outside a bout: on the title, on the podium, and in front of a mirror."""

from game.fighters.roster import ROSTER
from game.fighters.sheet import Sheet
from game.ui.stage import effects as fx
from game.ui.stage.backdrop import setting_of
from game.ui.stage.blocking import charge, locked
from game.ui.stage.motions.timing import Frames, ages, steps, tremor
from game.ui.stage.shot import Figure, Shot, Spot
from game.ui.stage.wardrobe import Wardrobe

_BILLED = (("aya", "saiyan", ("super-saiyan",)), ("verglas", "arcosian", ()))
"""Each one's id, race and forms. Building their sheets would hold up the title."""


def title(wardrobe: Wardrobe) -> Frames:
    rules, pair = wardrobe.rules, []
    for side, (key, race, forms) in zip((-1, 1), _BILLED, strict=True):
        sheet = Sheet(name=rules[ROSTER][key].name, race=race, size=3)
        pair.append(
            Figure(key, wardrobe.costume(sheet, forms), Spot(side, side * 7), -side, "gather", blaze=2)
        )
    shot = Shot(setting_of(rules, ["ring", "villain"]), pair, gloom=3, zoom=0.72, spread=0.4)
    names = pair[0].name, pair[1].name
    for age in ages(6):
        yield shot.showing(*(each for figure in pair for each in charge(figure, "beam", 0.5 + age)))
    for age in steps(4):
        yield locked(shot, *names, 0.5, age)._replace(gloom=3)
    for age in ages(8):
        wave = [fx.ring(Spot(up=9), 8 + 50 * age, fx.GOLD)] * (age < 1)
        logo = fx.logo("KI CLASH")
        yield locked(shot, *names, 0.5).showing(*wave, logo, gloom=3, shake=tremor(age, 2))


def podium(wardrobe: Wardrobe, sheet: Sheet) -> Frames:
    champion = Figure(sheet.name, wardrobe.costume(sheet), Spot(up=2), pose="victory")
    shot = Shot(setting_of(wardrobe.rules, ["ring"]), behind=[fx.dais(Spot(up=2))], zoom=0.72)
    for age in ages(50):
        raised = champion.but("stand" if age < 0.15 else "victory")
        cup = fx.cup(raised.ahead(5.2, 15.6) if age >= 0.15 else raised.ahead(4, 6))
        bursts = [
            fx.burst(Spot(across, up=up), 9, (age * 3 + across) % 1, colour)
            for across, up, colour in (
                (-1.3, 16, fx.GOLD),
                (-0.8, 20, fx.ICE),
                (0.85, 18, fx.RED),
                (1.4, 15, fx.GREEN),
            )
        ]
        yield shot.over(*bursts * (age > 0.15), fx.confetti()).showing(raised, cup)


def mirror(wardrobe: Wardrobe, sheet: Sheet) -> Shot:
    """At rest, in action, and in its highest form."""
    costume = wardrobe.costume(sheet)
    kicking = Figure("kick", costume, Spot(-1, -8), pose="kick")
    risen = Figure("form", wardrobe.costume(sheet, sheet.forms[-1:]), Spot(1, 8), -1, "shout", blaze=2)
    return Shot(setting_of(wardrobe.rules, ["open"]), [kicking, Figure("rest", costume), risen], zoom=0.9)
