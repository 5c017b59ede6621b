"""Reads a typed choice, in the game's words or in the other ones that the book and its players use."""

from collections.abc import Iterator

from game.combat.engine.action import known
from game.combat.engine.legality import menu
from game.combat.model.state import BoutState
from game.combat.model.tables import ATTACK_MODIFIERS, CONDITIONS, STANCES
from game.fighters.tables import FORMS, GEAR
from game.rules.decisions import Choice, read_choice
from game.rules.errors import IllegalChoice
from game.rules.spelling import OTHER_NAMES, Vocabulary

OTHER_VERBS = {
    "flurry": ("combo",),
    "guard": ("brace",),
    "sidestep": ("dodge",),
    "wind-up": ("windup",),
    "strike": ("attack", "punch", "kick"),
    "blast": ("ki blast",),
    "use": ("fire", "technique"),
    "item": ("use", "eat"),
    "approach": ("close in", "close in on"),
    "retreat": ("back off",),
    "regenerate": ("cellular proliferation",),
    "transfer": ("transfer essence",),
    "aid": ("aid another",),
    "save": ("saving throw",),
    "deflect": ("deflection",),
    "clash": ("energy clash",),
    "move": ("move to",),
    "centre": ("center",),
    "take-cover": ("cover",),
    "stand": ("stand up",),
    "equip": ("pick up",),
    "power-up": ("powerup",),
    "transform": ("transform into",),
    "stance": ("change stance",),
    "grapple": ("grab",),
    "counter": ("counter attack", "counterattack", "counter strike"),
    "rush": ("dragon rush",),
    "enervate": ("enervation",),
    "soul-point": ("spend soul point",),
    "lucky": ("reroll",),
    "end": ("end turn", "pass"),
    "decline": ("pass", "no", "hold"),
}
_OTHER_MODIFIERS = {"quickness": "haste", "dragon rush": "rush-attack", "rush": "rush-attack"}
_BASIC_BLAST = ("blast", "ki blast", "basic")


def understand(bout: BoutState, text: str) -> Choice:
    if bout.asking is None:
        raise IllegalChoice("the bout is over")
    choices = dict.fromkeys(offer.choice for offer in menu(bout))
    if text.strip().casefold().startswith("move"):
        choices |= dict.fromkeys(Choice("move", f"{x},{y}") for x, y in bout.field.open)
        text = text.translate(dict.fromkeys(map(ord, "[]()"), " "))
    for action in known(bout.question.kind, bout.decider.profile.permits):
        choices |= dict.fromkeys(action.variations(bout, bout.decider))
    try:
        choice = read_choice(text, choices)
    except IllegalChoice:
        choice = read_choice(
            text, choices, [(said, each) for each in choices for said in _phrases(bout, each)]
        )
    if choice == Choice("charge") and len(text.split()) == 1:
        return Choice("charge", bout.decider.charging)
    if not choice.extras:
        return choice
    names = {each.name: key for key, each in bout.rules[ATTACK_MODIFIERS].items()}
    modifiers = Vocabulary("modifier", bout.rules[ATTACK_MODIFIERS], _OTHER_MODIFIERS | names)
    extras = tuple(modifiers.find(extra) or extra for extra in choice.extras)
    blitz = Choice("blitz", choice.name, choice.target)
    if "blitz" in extras and choice.verb in ("strike", "use") and blitz in choices:
        return blitz.plus(*(extra for extra in extras if extra != "blitz"))
    return choice._replace(extras=extras)


def _phrases(bout: BoutState, choice: Choice) -> Iterator[str]:
    names = [choice.name, *OTHER_NAMES.get(choice.name, ())]
    if choice.name:
        tables = (bout.rules[STANCES], bout.rules[FORMS], bout.rules[GEAR], bout.rules[CONDITIONS])
        names += [table[choice.name].name for table in tables if choice.name in table]
    elif choice.verb in ("charge", "clash"):
        names += _BASIC_BLAST
    if choice.verb == "stance":
        names += [f"{name} stance" for name in names]
    targets = [choice.target]
    if choice.target:
        targets += [f"at {choice.target}", f"on {choice.target}"]
    elif bout.question.other >= 0:
        # A reaction has only one possible target, which may be named all the same.
        targets.append(bout.fighters[bout.question.other].name)
    elif choice.verb == "charge":
        targets += [enemy.name for enemy in bout.enemies(bout.decider)]
    elif choice.verb in ("use", "item"):
        targets.append(bout.decider.name)
    if choice.verb == "transform":
        yield from names
    for verb in (choice.verb, *OTHER_VERBS.get(choice.verb, ())):
        yield from (f"{verb} {name} {target}" for name in names for target in targets)
