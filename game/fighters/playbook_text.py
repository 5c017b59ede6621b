"""A playbook in sentences, for a sheet and for a scout's report."""

from collections.abc import Iterator
from itertools import chain

from game.fighters.playbooks import OMENS, PLAYBOOKS, BossPhase, Omen, Playbook
from game.fighters.roster import ROSTER
from game.fighters.stats import STATS
from game.rules.effects import Consequences
from game.rules.library import Library


def playbook_line(playbook: Playbook, library: Library) -> str:
    bonuses = [f"{amount:+} {library[STATS][stat].name}" for stat, amount in playbook.modifiers.items()]
    return f"{playbook.name}{f' ({joined})' if (joined := ', '.join(bonuses)) else ''}. {playbook.summary}"


def phase_lines(playbook: Playbook) -> list[str]:
    return [
        f"{number}. {phase.name}{_onset(phase) * (number > 1)}: {phase.summary}"
        for number, phase in enumerate(playbook.phases.values(), 1)
    ]


def _onset(phase: BossPhase) -> str:
    ways = [f"at {phase.life_at_most}% Life"] * bool(phase.life_at_most)
    ways += [f"in round {phase.from_round}"] * bool(phase.from_round)
    return f", {' or '.join(ways)}" if ways else ""


def weakness_lines(playbook: Playbook) -> list[str]:
    return [weakness.summary for weakness in playbook.weaknesses.values()]


def omen_lines(playbook: Playbook, library: Library) -> list[str]:
    """Its own, and those of whatever it calls in."""
    return [f"{each.name} ({_terms(each)}): {each.summary}" for each in omens_of(playbook, library)]


def _terms(omen: Omen) -> str:
    terms = [f"{omen.turns} turn{'s' * (omen.turns > 1)} of warning"]
    return ", ".join(terms + [f"{omen.ki} Ki"] * bool(omen.ki) + ["takes the turn"] * omen.takes_turn)


def omens_of(playbook: Playbook, library: Library) -> list[Omen]:
    found: list[Playbook | Omen] = [playbook]
    for each in found:
        found += [new for new in dict.fromkeys(_brought_on(each, library)) if new not in found]
    return [each for each in found if isinstance(each, Omen)]


def _brought_on(source: Playbook | Omen, library: Library) -> Iterator[Playbook | Omen]:
    for entry in chain.from_iterable(_consequences(source)):
        if entry["effect"] == "foretell":
            yield library[OMENS][entry["omen"]]
        elif entry["effect"] == "summon" and (key := library[ROSTER][entry["squad"]].playbook):
            yield library[PLAYBOOKS][key]


def _consequences(source: Playbook | Omen) -> list[Consequences]:
    if isinstance(source, Omen):
        return [source.do, source.foiled]
    phases = source.phases.values()
    triggers = [trigger for effect in (source, *phases) for trigger in effect.triggers.values()]
    return [*(trigger.do for trigger in triggers), *(phase.do for phase in phases)]
