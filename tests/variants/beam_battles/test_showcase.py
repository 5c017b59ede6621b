from game.combat.engine.bout import Bout
from game.play.scenarios import run_steps
from game.rules.decisions import Choice
from game.storage.scenarios.files import built_in_scenarios, read_scenario
from game.ui.fight.choices import Choices, Page
from game.ui.text import unstyled


def two_rivers() -> Bout:
    listing = next(each for each in built_in_scenarios() if each.id == "two-rivers")
    run = run_steps(read_scenario(listing.path), 1)
    assert not run.failures
    return run.bout


def test_a_battle_puts_its_few_choices_on_the_first_menu_with_their_odds():
    bout = two_rivers()
    menu, behind = Choices(bout, bout["Miss Chill"], False, print, print).menu(Page())
    rows = {choice: item for choice, item in zip(behind, menu.items, strict=True) if not item.inline}
    assert {choice.verb for choice in rows} == {"transform", "push", "pour", "disengage"}
    assert "backfire" in unstyled(rows[Choice("push")].columns[-1])
