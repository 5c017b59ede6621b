"""Phases, omens and followers, and each weakness that the game's own enemies have."""

import json

import pytest

from game.combat.battleground.positions import knock_back
from game.combat.engine.snapshot import restore, snapshot
from game.combat.fighter.conditions import gain, set_timer
from game.combat.fighter.meters import hurt
from game.combat.model import events as e
from game.combat.model.setup import duel
from game.combat.rounds.start import start_bout
from game.combat.saga.exchange import exchange
from game.fighters.playbook_text import omens_of
from game.fighters.playbooks import OMENS, PLAYBOOKS
from game.fighters.roster import characters, roster_sheet
from game.rules.decisions import Choice
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from tests.support.chaos import random_play
from tests.support.mat import Mat, hits
from tests.support.saga import SAGA, knowing

BOSSES = [each.id for each in characters(SAGA, "villain")]
ENEMIES = [each.id for each in characters(SAGA) if each.role != "hero"]
LIFE = 355
# Without the Life that a boss has on top, so that every dummy has the same.
EVEN = load_ruleset("saga", packs=[{"playbooks": {key: {"modifiers": {"life": 0}} for key in BOSSES}}])


def ring(*fighters, **stage):
    return Mat(*fighters, rules=EVEN, **stage)


def against(playbook, aya=None, **bo):
    """The dummy Bo has that playbook, and has had one turn. It is Aya's second."""
    return ring(aya or knowing(), {"playbook": playbook, **bo}).next_round()


def combo(mat, target="Bo", **dice):
    """One attack success against the dummy's Defense of 2, and only the two sure ones for damage."""
    return mat.play(f"flurry {target}", attack=hits(1, 12), damage=hits(0, 4), **dice)


def wound(mat, name, life):
    hurt(mat.bout, mat[name], life, "test", mat.aya)
    return mat.play("end")


def test_there_are_six_of_each_and_every_boss_has_phases_answers_a_henchman_and_a_squad():
    assert [len(characters(SAGA, role)) for role in ("villain", "henchman", "goons")] == [6, 6, 6]
    assert sorted(each.serves for each in characters(SAGA, "henchman")) == sorted(BOSSES)
    assert len({each.squads for each in characters(SAGA, "villain")}) == 6
    for boss in (SAGA[PLAYBOOKS][key] for key in BOSSES):
        assert len(boss.phases) in (2, 3) and len(boss.weaknesses) >= 2


def test_every_omen_is_on_somebodys_sheet():
    shown = {omen.id for key in ENEMIES for omen in omens_of(SAGA[PLAYBOOKS][key], SAGA)}
    assert shown == set(SAGA[OMENS])


@pytest.mark.parametrize("rules", ["book", "arena"])
def test_other_rules_ignore_a_playbook(rules):
    mat = ring({}, {"playbook": "verglas"})
    other = load_ruleset(rules)
    setup = duel(mat.aya.sheet, mat.bo.sheet)
    assert mat.seen(e.PhaseBegan)[0].phase == 1
    assert not [each for each in start_bout(setup, other, SeededDice(1)).events if type(each) is e.PhaseBegan]


def test_a_phase_begins_at_its_share_of_life_and_not_before():
    mat = against("harrow")
    assert not wound(mat, "Bo", LIFE - 231).seen(e.PhaseBegan)
    began = wound(mat, "Bo", 1).seen(e.PhaseBegan)
    assert [(each.who, each.phase) for each in began] == [("Bo", 2)]
    assert mat.bo.active.forms == ("super-saiyan",)


def test_no_blow_and_no_ring_out_skips_a_phase():
    mat = against("harrow")
    wound(mat, "Bo", 10 * LIFE)
    assert mat.bo.standing and mat.bo.boss_phase >= 2
    for life, stands in ((LIFE, True), (50, False)):
        mat = ring(
            {"at": (9, 3)}, {"playbook": "harrow", "at": (10, 3), "life": life}, ring=True
        ).next_round()
        knock_back(mat.bout, mat.bo, mat.aya, 5)
        assert mat.bo.standing == stands


@pytest.mark.parametrize("enemy", ENEMIES)
def test_every_omen_leaves_its_target_a_turn_and_a_bout_survives_saving_at_any_point(enemy):
    setup, landed, warned = duel(*(roster_sheet(key, 50, SAGA) for key in ("old-moss", enemy))), 0, {}
    for seed in range(2):
        for count, (bout, _) in enumerate(random_play(setup, SAGA, seed)):
            for event in bout.events:
                if isinstance(event, e.Foretold):
                    warned[event.who, event.omen] = False
                elif isinstance(event, e.TurnBegan) and event.who == "Old Moss":
                    warned = dict.fromkeys(warned, True)
                elif isinstance(event, e.Befell):
                    assert warned.pop((event.who, event.omen))
                    landed += 1
            if count % 20 == 0:
                saved = json.dumps(snapshot(bout))
                assert json.dumps(snapshot(restore(json.loads(saved), SAGA, bout.dice))) == saved
    assert landed or enemy in ("malloy", "wick")


def test_shatter_hits_whoever_stays_on_the_ice_and_costs_its_ki():
    mat = against("verglas")
    assert mat.seen(e.Foretold)[0].omen == "Shatter" and mat.bo.ki == 60 - 3
    assert mat.aya.square in [patch.square for patch in mat.bout.patches]
    mat.play("end", attack=hits(1, 18), damage=hits(0, 3))
    assert mat.aya.life < LIFE and mat.aya.has("frostbitten")


def test_stepping_off_the_ice_takes_one_action_and_leaves_verglas_wide_open():
    mat = against("verglas").play("step-clear")
    assert mat.aya.actions_left == 3
    mat.play("end")
    assert [each.how for each in mat.seen(e.Foiled)] == ["empty"]
    assert mat.aya.life == LIFE and mat.bo.has("wide-open")


def test_a_technique_melts_the_ice():
    mat = against("verglas").play("step-clear", "wind-up Trick Bo", "end")
    assert mat.bout.patches
    assert not mat.play("end", attack=hits(1, 8), damage=hits(0, 4)).bout.patches


def test_a_pod_left_for_two_turns_heals_its_planter_and_goes():
    mat = against("mother-blight", life=300).next_round()
    assert mat.bo.life == 300
    mat.next_round()
    assert (mat.bo.life, mat["Blight Pod"].standing) == (300 + LIFE * 15 // 100, False)


def test_a_burnt_pod_hurts_its_planter():
    mat = against("mother-blight")
    wound(mat, "Blight Pod", LIFE)
    assert mat.bo.life == LIFE - LIFE * 16 // 100


def test_the_auditor_grows_proof_against_combos_twice_over():
    mat, dealt = ring({}, {"playbook": "auditor"}), []
    for _ in range(2):
        dealt.append(combo(mat).seen(e.Hit)[0].damage)
        mat.next_round()
    assert dealt == [16, 16 * 70 // 100]


def test_harrow_relishes_a_combo_and_is_winded_by_a_brace():
    mat = combo(against("harrow"))
    assert mat.bo.has("relish")
    mat.next_round().play("guard", "end", attack=hits(1, 16), damage=hits(0, 4))
    assert (mat.bo.has("relish"), mat.bo.has("winded")) == (False, True)


def test_sallow_drinks_a_technique_while_thirsting_and_is_sated_two_turns_later():
    mat = ring(knowing(), {"playbook": "sallow", "life": 280})
    mat.play("wind-up Trick Bo", "end", "end", attack=hits(1, 8), damage=hits(0, 4))
    assert mat.bo.life == 280 - 1 + LIFE * 5 // 100, "a hit deals at least 1"
    mat.next_round().next_round()
    assert (mat.bo.has("thirsting"), mat.bo.has("sated")) == (False, True)


def test_enough_damage_drops_the_moon_on_orrery():
    mat = against("orrery")
    to_break = -(-LIFE * SAGA[OMENS]["moonfall"].modifiers["breaks_at"] // 100)
    hurt(mat.bout, mat.bo, to_break - 1, "test", mat.aya)
    assert mat.bo.omens
    hurt(mat.bout, mat.bo, 1, "test", mat.aya)
    assert not mat.bo.omens and mat.bo.life < LIFE - to_break


def test_two_knockbacks_drop_it_too():
    mat = against("orrery", at=(4, 3))
    for looms in (True, False):
        mat.play("barrage Bo with knockback", attack=hits(1, 14)).next_round()
        assert bool(mat.bo.omens) == looms


def squad(key):
    return {"role": "goons", "menace": 6, "squad_life": 50, "playbook": key}


def test_the_frost_guard_run_when_their_sergeant_falls_and_he_when_they_do():
    mat = ring({}, squad("frost-guard"))
    assert wound(mat, "Frost Sergeant", 500).bout.outcome.winners == ("Aya",)
    mat = ring({}, squad("frost-guard"))
    assert wound(mat, "Bo", 500).bout.outcome.winners == ("Aya",)


def test_a_keg_that_is_hit_goes_off_among_its_owners():
    mat = ring({}, squad("cuckoo-corps")).next_round()
    wound(mat, "Powder Keg", 500)
    assert mat.bo.life == mat.bo.max_life - mat.bo.max_life * 45 // 100


def test_whoever_stays_in_the_rats_circle_cannot_step_out_of_it():
    mat = ring({}, squad("dock-rats")).next_round().next_round()
    assert mat.aya.has("hemmed-in") and mat.seen(e.Foretold)[0].omen == "Pile On"


def test_a_squad_grows_with_xp_under_saga_alone():
    sizes = [roster_sheet("dock-rats", 200, load_ruleset(rules)) for rules in ("saga", "arena")]
    assert [(each.menace, each.squad_life) for each in sizes] == [(6 + 5, 35 * 11 // 6), (6, 35)]


@pytest.mark.parametrize(("turns", "percent"), [(0, 0), (1, 150), (2, 0)])
def test_a_wind_ups_forecast_is_for_sallow_as_it_will_find_her(turns, percent):
    mat = against("sallow")
    for _ in range(turns):
        mat.next_round()
    plain = exchange(ring(knowing()).bout, Choice("wind-up", "Trick", "Bo")).deal
    assert exchange(mat.bout, Choice("wind-up", "Trick", "Bo")).deal == pytest.approx(
        plain * percent / 100, abs=1.5
    )


def test_so_is_the_forecast_of_a_clash_with_her():
    def met(bo):
        mat = ring(knowing(), knowing() | bo).next_round().play("end", "wind-up Trick Aya", "end")
        return mat, exchange(mat.bout, Choice("wind-up", "Trick", "Bo"))

    (mat, swap), (_, plain) = met({"playbook": "sallow"}), met({})
    assert swap.is_clash and swap.deal == pytest.approx(1.5 * plain.deal, rel=0.05)
    assert mat.bo.has("thirsting") and mat.play("wind-up Trick Bo").begin("end").bo.has("sated")


@pytest.mark.parametrize(("turns", "percent"), [(1, 100), (2, 160)])
def test_an_opening_counts_for_a_wind_up_only_if_it_will_last(turns, percent):
    mat, trick = ring(knowing()), Choice("wind-up", "Trick", "Bo")
    plain = exchange(mat.bout, trick).deal
    gain(mat.bout, mat.bo, "wide-open")
    set_timer(mat.bo, "wide-open", "end", turns)
    assert exchange(mat.bout, trick).deal == pytest.approx(plain * percent / 100, abs=1.5)


def test_a_boss_outlasts_its_own_self_destruct_until_its_last_phase():
    mat = ring(knowing("explosion", self_destruct=-1) | {"playbook": "orrery"}, {"life": 1})
    mat.play("wind-up Trick Bo", "end", "end", attack=hits(1, 10))
    assert mat.bout.outcome.winners == ("Aya",) and mat.aya.standing


def test_an_omen_that_bleeding_sets_off_still_leaves_its_target_a_turn():
    riposte = {"on": "hurt", "times": 1, "do": [{"effect": "foretell", "omen": "cannonade"}]}
    rules = load_ruleset(
        "saga", packs=[{"playbooks": {"sore": {"name": "Sore", "triggers": {"a": riposte}}}}]
    )
    mat = Mat({}, {"playbook": "sore", "conditions": ["torso-wound"]}, rules=rules).play("end")
    assert mat.seen(e.Foretold) and not mat.seen(e.Befell)
    assert mat.play("end").bout.decider is mat.aya and not mat.seen(e.Befell)
    assert mat.play("end").seen(e.Befell)


def test_no_blow_is_said_to_break_a_wind_up_if_a_phase_would_stop_it_short():
    def chance(last_phase_at):
        phases = {"a": {"name": "A"}, "b": {"name": "B", "life_at_most": 99}}
        phases["c"] = {"name": "C", "life_at_most": last_phase_at}
        rules = load_ruleset("saga", packs=[{"playbooks": {"hasty": {"name": "Hasty", "phases": phases}}}])
        mat = Mat({}, knowing("explosion") | {"playbook": "hasty"}, rules=rules)
        mat.play("end", "wind-up Trick Aya", "end")
        return exchange(mat.bout, mat.bout.read("flurry Bo")).stops

    # An explosion breaks at a tenth of full Life, and no blow may skip a phase.
    assert chance(95) == 0 < chance(50)
