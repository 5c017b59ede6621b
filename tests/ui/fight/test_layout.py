"""What is in view, at each size of window and depth of colour."""

import re

import pytest

from game.combat.model.setup import Entrant, Setup, Stage
from game.fighters.roster import roster_sheet
from game.play.session import HUMAN, Session
from game.rules.ruleset import load_ruleset
from game.ui.fight.log import bare_log
from game.ui.fight.notes import notes_over
from game.ui.screens.fight import FightScreen
from game.ui.screens.title import TitleScreen
from game.ui.text import line, unstyled
from tests.support.mat import technique
from tests.support.ringside import Ringside, fight_of
from tests.support.terminal import Terminal

SAGA = load_ruleset("saga")
MENU_NAMES = re.compile("(Attacks|Move|Stance|Power|Tactics)…")
LOG_ROW = re.compile(r"   [A-Za-z]{2}")
FIELD = ("aya", "tamsin", "torrin", "cantor", "tally", "juno", "ines", "floe")


def session_between(*keys, rules=SAGA, xp=200, late=0):
    sheets = [roster_sheet(key, xp, rules) for key in keys]
    entrants = (Entrant(sheet=each, arrives=3 if n and n == late else 1) for n, each in enumerate(sheets))
    setup = Setup(tuple(entrants), Stage(ring=len(keys) == 2))
    return Session.of_bout(setup, rules, 1, {sheets[0].name: HUMAN}, "Bout", keep=False)


def opened(session):
    return lambda app: FightScreen(app, session, coach=lambda bout: ())


def stage_rows(terminal):
    return sum("▀" in row for row in terminal.rows)


@pytest.mark.parametrize("foe", ["dorga", "verglas", "mother-blight", "orrery", "dock-rats"])
def test_the_stage_the_intents_and_the_whole_menu_fit_80_by_24(foe, monkeypatch):
    monkeypatch.setattr("game.play.running._BOUT_ADVISER", "rookie")
    with Terminal(opened(session_between("aya", foe))) as terminal:
        screen = terminal.stack.top
        for _ in range(8):
            if screen.bout.outcome:
                break
            above_the_detail = "\n".join(row for row in terminal.rows[:-3] if not LOG_ROW.match(row))
            assert stage_rows(terminal) >= 3
            assert all(unstyled(item.label) in terminal.text for item in screen.menu().items)
            assert "…" not in MENU_NAMES.sub("", above_the_detail)
            terminal.command(str(screen.session.hint().choice))


def test_three_threats_and_the_stage_fit_over_the_longest_menu():
    many = {"techniques": [technique("sphere", f"Shot {n}") for n in range(6)]}
    foes = [{"techniques": [technique("beam", "Ray")], "team": "x", "at": (9, y)} for y in (1, 3, 5)]
    ring = Ringside(many, *foes, rules=SAGA).type("brace", *["wind up ray aya"] * 3)
    with Terminal(opened(ring.session)) as terminal:
        assert terminal.text.count("aims Ray") == 3
        assert stage_rows(terminal) >= 3 and "End turn" in terminal.text


def test_a_larger_window_has_a_larger_stage_and_a_small_one_keeps_the_menu():
    with Terminal(fight_of(rules=SAGA)) as terminal:
        usual = stage_rows(terminal)
        terminal.resize(140, 44)
        assert stage_rows(terminal) > 1.5 * usual > 10
        terminal.resize(80, 15)
        assert stage_rows(terminal) == 0
        assert all(words in terminal.text for words in ("Combo", "Brace", "End turn", "Bo has shown"))


def test_a_boss_shows_its_phase_and_its_followers_life_and_stays_a_duel():
    session = session_between("aya", "mother-blight")
    with Terminal(opened(session)) as terminal:
        (pod,) = (each for each in session.bout.fighters if each.is_follower)
        assert "Phase 1 of 3" in terminal.text
        assert re.search(rf"Blight Pod █+ {pod.life}\b", terminal.text)
        assert "· · ·" not in terminal.text


def test_a_condition_shows_its_rank():
    session = session_between("aya", "harrow")
    with Terminal(opened(session), orders={"rush": "never"}) as terminal:
        terminal.command("barrage")
        terminal.command("barrage")
        assert "Relish ×2" in terminal.text


def test_the_map_shows_ice_and_marked_squares():
    session = session_between("aya", "verglas")
    with Terminal(opened(session)) as terminal:
        assert "On marked ground" in terminal.text and "On ice" in terminal.text
        terminal.press("f")
        assert "A!" in terminal.text
        assert terminal.text.count("=!") == len(session.bout.patches) - 1 > 0


def test_a_royale_names_everyone_beside_the_stage_and_the_map():
    ring = Ringside(*({"name": roster_sheet(key, 0, SAGA).name, "at": None} for key in FIELD))
    body = ring.body(height=14)
    assert all(name in body for name in ("Tamsin Reed", "Torrin", "Cantor Whelk", "Vantablade", "Floe"))
    assert (
        re.search(r"[CT][ ◀]C\. Torrin", body) and "· · ·" in body and "▶" not in body[: body.index("Floe")]
    )


def test_a_squad_that_has_yet_to_arrive_is_on_no_screen():
    with Terminal(opened(session_between("aya", "tamsin", "dock-rats", late=2))) as terminal:
        assert "Rats" not in terminal.text
        terminal.press("f")
        assert "Tamsin" in terminal.text and "Rats" not in terminal.text


def test_a_long_attack_pool_is_shown_whole_at_80_columns():
    session = session_between("aya", "dorga", rules=load_ruleset("arena"))
    with Terminal(opened(session), orders={"rush": "never"}) as terminal:
        for typed in ("stance all-out", "transform super saiyan"):
            terminal.command(typed)
        terminal.press("home")
        attack, damage = map(unstyled, terminal.stack.top.menu().items[0].details()[:2])
        assert len(attack) > 80
        assert f"{attack} {damage}" in " ".join(terminal.text.split())


@pytest.mark.parametrize(
    ("variable", "value", "sent", "unsent"),
    [
        ("COLORTERM", "truecolor", "38;2;", "38;5;"),
        ("COLORTERM", "", "38;5;", "38;2;"),
        ("PROMPT_TOOLKIT_COLOR_DEPTH", "DEPTH_4_BIT", "[0;9", "38;"),
        ("NO_COLOR", "1", "[0;1m", "[0;3"),
    ],
)
def test_the_figures_are_drawn_in_whatever_colours_there_are(variable, value, sent, unsent, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv(variable, value)
    with Terminal(fight_of()) as terminal:
        assert sent in terminal.written.getvalue() and unsent not in terminal.written.getvalue()
        assert sum(bool(re.search("[▀▄█]", row[25:55])) for row in terminal.rows[2:12]) >= 6


def test_in_ascii_the_figures_are_still_there():
    with Terminal(fight_of(), ascii=True) as terminal:
        assert sum("#" in row[25:55] for row in terminal.rows[2:12]) >= 6


def test_the_title_has_its_picture_after_its_first_frame():
    with Terminal(TitleScreen) as terminal:
        written = terminal.written.getvalue()
        assert written.index("Quit") < written.index("▀")
        assert stage_rows(terminal) >= 10


def test_the_distance_never_hides_ki():
    burdens = {"conditions": ["prone", "demoralized", "cowed", "frostbitten", "worn-out"], "life": 60}
    board = Ringside(burdens, burdens, rules=SAGA).screen.board
    for height in range(1, 7):
        top, *_ = notes_over(board, "", 80, height, "7 squares apart")
        assert unstyled(top).count("Ki ") == 2


def test_the_distance_is_shown_where_there_is_room():
    assert "7 apart" in Ringside({"at": (2, 3)}, {"at": (9, 3)}, rules=SAGA).body()


def test_a_line_of_the_log_that_is_cut_keeps_its_beginning():
    log = [line("  Bo hits Aya for 40. Aya is Bloodied. Aya gains a Dragon Rush!"), line("  Round 2")]

    def shown(count, height):
        return [unstyled(row).strip() for row in bare_log(log[:count], 0, 42, height)]

    assert shown(1, 1) == ["Bo hits Aya for 40. Aya … ↑ 1 more (l)"]
    assert shown(2, 2)[0] == "Bo hits Aya for 40. Aya is Bloodied.…"
    assert shown(2, 3)[1:] == ["Aya gains a Dragon Rush!", "Round 2"]


def test_a_crowded_title_bar_drops_whole_facts():
    with Terminal(fight_of(*[{"at": None}] * 4, rules=SAGA, survivors=2), (60, 24)) as terminal:
        assert terminal.rows[0].rstrip().endswith("Last 2 go through")
