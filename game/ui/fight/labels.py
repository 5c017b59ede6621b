"""What a choice is called, and what it is for."""

from game.combat.engine.action import ACTIONS
from game.combat.model.modifier_sizes import modifier_for
from game.combat.model.questions import TURN
from game.rules.decisions import Choice
from game.rules.library import Library
from game.rules.wording_tables import VERBS, Verb
from game.ui.narration.wording import fill
from game.ui.text import unstyled


def _words(key: str) -> str:
    return key.replace("-", " ").capitalize()


def verb_of(verb: str, rules: Library) -> Verb:
    """A verb with no row still gets a label and a place."""
    if verb in rules[VERBS]:
        return rules[VERBS][verb]
    action = ACTIONS[TURN].get(verb)
    return Verb(name=f"{_words(verb)} {{name}}", group="attack" if action and action.attacks else "tactics")


def _named(choice: Choice, rules: Library, field: str) -> str:
    """A field of the row that the choice's name stands for, if it stands for one."""
    table = verb_of(choice.verb, rules).names
    return str(rules.rows(table).get(choice.name, {}).get(field, "")) if table else ""


def label(choice: Choice, rules: Library) -> str:
    verb = verb_of(choice.verb, rules)
    values = {"name": _named(choice, rules, "name") or choice.name or verb.unnamed, "target": choice.target}
    words = unstyled(fill(verb.name, values.get)).strip()
    extras = ", ".join(extra(key, rules)[0] for key in choice.extras)
    return f"{words} with {extras}" if extras else words


def family_label(verb: str, rules: Library) -> str:
    """For all the choices of one verb: its label up to the first placeholder."""
    return verb_of(verb, rules).name.partition("{")[0].strip(" ,:").removesuffix(" with").removesuffix(
        " for"
    ) or _words(verb)


def summary(choice: Choice, rules: Library) -> str:
    return verb_of(choice.verb, rules).summary or _named(choice, rules, "summary")


def extra(key: str, rules: Library) -> tuple[str, str]:
    """The name and summary of something that follows `with`."""
    if modifier := modifier_for(key, rules):
        return modifier.name, modifier.summary
    prefix, _, number = key.rpartition("-")
    row = rules[VERBS].get(f"with:{key}") or rules[VERBS].get(f"with:{prefix}")
    return (unstyled(fill(row.name, {"name": number}.get)), row.summary) if row else (_words(key), "")
