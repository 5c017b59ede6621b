"""What the hero knows of a rival, and the three skills that find it out (p.37-38)."""

from attrs import evolve

from game.campaign.meetings import last_meeting
from game.campaign.records import Note
from game.campaign.run import Run
from game.fighters.equipment import default_worn
from game.fighters.innate import known_forms, resting_profile
from game.fighters.playbook_text import phase_lines, weakness_lines
from game.fighters.playbooks import HABITS, playbook_of
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS, GEAR
from game.fighters.temperaments import TEMPERAMENTS
from game.fighters.workshop import describe
from game.rules.dice import Pool

SKILLS: dict[str, str] = {Stat.KNOWLEDGE: "techniques", Stat.SEARCH: "forms and gear", Stat.LISTEN: "habits"}
"""What each skill reveals."""
_POOLS: dict[str, Stat] = {
    Stat.KNOWLEDGE: Stat.SCOUT_KNOWLEDGE,
    Stat.SEARCH: Stat.SCOUT_SEARCH,
    Stat.LISTEN: Stat.SCOUT_LISTEN,
}
SCOUTING_DC = 1
FINDS_TO_PREPARE = 2


def scouting_pool(run: Run, skill: str) -> Pool:
    return resting_profile(run.hero.sheet, run.rules).pool(_POOLS[skill])


def is_prepared(run: Run, name: str) -> bool:
    return len(run.scouted.get(name, ())) >= FINDS_TO_PREPARE


def discoveries(run: Run, name: str) -> tuple[str, ...]:
    """The skills whose findings the hero has. A meeting shows a rival's techniques and habits."""
    seen = (Stat.KNOWLEDGE, Stat.LISTEN) if last_meeting(run, name) else ()
    return tuple(dict.fromkeys((*run.scouted.get(name, ()), *seen)))


def insight(run: Run, name: str) -> int:
    """As a bout counts it: 1 knows the techniques, 2 the forms and items too."""
    found = discoveries(run, name)
    return 0 if Stat.KNOWLEDGE not in found else 1 + (Stat.SEARCH in found)


def known_sheet(run: Run, name: str) -> Sheet:
    """A fighter's sheet, without what the hero has yet to find out."""
    if name == run.hero.name:
        return run.hero.sheet
    sheet, found = run.rivals[name].sheet, discoveries(run, name)
    if Stat.KNOWLEDGE not in found:
        sheet = evolve(sheet, techniques=())
    if Stat.SEARCH not in found:
        lasting = tuple(key for key in sheet.forms if run.rules[FORMS][key].kind == "lasting")
        sheet = evolve(sheet, forms=lasting, improvements={}, gear=default_worn(sheet.gear, run.rules))
    return sheet if Stat.LISTEN in found else evolve(sheet, habit="")


def finding(run: Run, name: str, skill: str) -> Note:
    sheet, rules = run.rivals[name].sheet, run.rules
    playbook = playbook_of(sheet, rules)
    if skill == Stat.KNOWLEDGE:
        listed = "; ".join(f"{each.name} ({describe(each, rules)})" for each in sheet.techniques)
        weak = f" Weakness: {weakness_lines(playbook)[0]}" if playbook and playbook.weaknesses else ""
        return Note(f"{listed or 'none'}.{weak}", "Techniques")
    if skill == Stat.SEARCH and playbook and playbook.phases:
        return Note(" ".join(phase_lines(playbook)), "Phases")
    if skill == Stat.SEARCH:
        forms = ", ".join(rules[FORMS][key].name for key in known_forms(sheet, rules))
        gear = ", ".join(rules[GEAR][key].name for key in sheet.gear)
        return Note(f"{forms or 'none'}. Gear: {gear or 'none'}.", "Forms")
    if playbook and (others := weakness_lines(playbook)[1:]):
        return Note(" ".join(others), "Weakness")
    if habit := rules[HABITS].get(sheet.habit):
        return Note(habit.summary, "Habits")
    temperament = rules[TEMPERAMENTS].get(sheet.temperament)
    return Note(temperament.summary if temperament else "level-headed, with none to exploit.", "Habits")
