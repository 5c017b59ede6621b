"""Nothing on sale does nothing: with each purchase, the same choices and dice can end better."""

import pytest
from attrs import evolve

from game.combat.model.tallies import INSIGHT
from game.fighters.advancement import buy, quote
from game.fighters.tables import FORMS, GEAR, IMPROVEMENTS, MERITS, POWERS
from game.fighters.techniques import ADVANTAGES, KINDS
from game.fighters.workshop import technique_id
from game.rules.ruleset import load_ruleset
from tests.support.mat import BOOK, technique
from tests.support.trials import Trial

VARIANTS = {name: load_ruleset("book", [name]) for name in ("beam-battles", "martial-styles", "power-levels")}
APART = {"at": (8, 3)}
HEAVY = {"strength": 9, "finesse": 6}


def dealt(mat):
    return mat.bo.max_life - mat.bo.life


def life(mat):
    return mat.aya.life


def ki(mat):
    return mat.aya.ki


def unhurt(mat):
    return -len(mat.aya.active.conditions) - len(mat.aya.active.thresholds) - mat.aya.fatigue


def standing(mat):
    return mat.aya.standing


def first(mat):
    return mat.bout.order[0] == 0


def free(mat):
    return mat.aya.held_by < 0


def apart(mat):
    return mat.bo.square[0] - mat.aya.square[0]


def informed(mat):
    return mat.aya.count(INSIGHT.of(1))


def bought(purchase, sheet, rules=BOOK):
    return buy(purchase, sheet, rules, 1000, creating=True).sheet


STRIKES = Trial("strike Bo", dealt)
STRUCK = Trial("end; strike Aya", life)
ROLL_FOR_ORDER = Trial("", first, stage={"order": ()})
BLITZ = "stance all-out; end; end; blitz Bo"
TWO_WEAPONS = {"gear": ["basic-weapon"] * 2, "dexterity": 3, "finesse": 5}
HELD = "end; grapple Aya with knockback; end; escape"

MERIT_TRIALS = {
    "advantage-fighter": Trial("strike Bo", dealt, {"intelligence": 3}, {"conditions": ("prone",)}),
    "ambidextrous": Trial("strike Bo", dealt, TWO_WEAPONS),
    "armor-proficiency": ROLL_FOR_ORDER._replace(me={"gear": ["c-type-combat-armor"]}),
    "combat-expertise": Trial("expertise 2; end; strike Aya", life, foe=HEAVY),
    "combat-reflexes": Trial("end; blast Aya; blast Aya", dealt, {"perception": 3}, reacts=("counter",)),
    "cometary-collision": Trial("end; stance all-out; end; end; blitz Aya", life, foe=APART | HEAVY),
    "cunning-evasion": Trial("end; strike Aya", unhurt, {"wits": 3, "stamina": 3, "endurance": 3}, HEAVY),
    "danger-sense": Trial("strike Aya", life, foe={"team": "red"}, stage={"ambush": "red"}),
    "diehard": Trial("end; strike Aya", standing, {"stamina": 3, "endurance": 3}, HEAVY),
    "disengage": Trial("retreat", life, {"reflex": 3}, HEAVY, ("counter",)),
    "flexible-flanker": Trial(
        "blast Bo; end; blast Bo",
        dealt,
        {"dexterity": 3},
        APART,
        stage={"order": ("Cy", "Aya", "Bo")},
        others=({"at": (0, 0)},),
    ),
    "fortitude": Trial("end; strike Aya", unhurt, {"life": 121}),
    "improved-initiative": ROLL_FOR_ORDER,
    "iron-will": Trial("end" + "; strike Aya" * 4, life, foe=HEAVY),
    "lucky": STRIKES._replace(reacts=("lucky",)),
    "martial-prowess": Trial("strike Bo", ki),
    "moxie": Trial("strike Bo; end", unhurt, {"ki": 46}),
    "rapid-blitz": Trial(BLITZ, dealt, foe=APART),
    "steadfast-determination": Trial("end; strike Aya", unhurt, {"life": 121}),
    "tactician": Trial("strike Bo; " * 4, dealt, {"intelligence": 4}),
    "two-weapon-fighting": Trial("strike Bo", dealt, {**TWO_WEAPONS, "merits": ["ambidextrous"]}),
    "vigor": Trial("", ki),
    "vitality": Trial("", life),
    "zeal": Trial("blast Bo", ki, {"power": 3}, APART),
}
PAST_THE_CAP = {"adept": "finesse", "greater-attribute": "strength"}


@pytest.mark.parametrize("merit", [key for key, each in BOOK[MERITS].items() if not each.storyteller])
def test_each_merit_changes_an_outcome(merit):
    if stat := PAST_THE_CAP.get(merit):
        capped = Trial("", dealt, {stat: 5}).sheet
        assert quote(stat, capped, BOOK).refusal
        assert bought(stat, bought(f"{merit}:{stat}", capped)).dots(stat) == 6
    else:
        trial = MERIT_TRIALS[merit]
        assert trial.is_ever_better_with(bought(merit, trial.sheet))


def test_a_trial_finds_no_worth_in_a_purchase_that_has_no_bearing_on_it():
    assert not STRIKES.is_ever_better_with(bought("combat-expertise", STRIKES.sheet))


AURA_TRIALS = {"bleeding": "use Trick; end; strike Aya; end; end", "damaging": "use Trick; end; strike Aya"}


def advantages_on_sale():
    for key, advantage in BOOK[ADVANTAGES].items():
        for kind, row in BOOK[KINDS].items():
            fits = row.family in advantage.families and not (advantage.single_target and row.area)
            if advantage.offered and fits:
                yield key, kind


@pytest.mark.parametrize(("advantage", "kind"), list(advantages_on_sale()))
def test_each_advantage_changes_an_outcome_of_each_kind_of_technique(advantage, kind):
    script = "use Trick Bo; strike Bo; end; end"
    if BOOK[KINDS][kind].family == "aura":
        script = AURA_TRIALS.get(advantage, "use Trick; strike Bo")
    trial = Trial(script, dealt, {"techniques": [technique(kind)]}, {"resilience": 5, "barrier": 5})
    boosts = ("power" if BOOK[KINDS][kind].family == "energy" else "strength",)
    picks = {"boosts": boosts} if advantage == "stat-boosting" else {}
    better = technique(kind, **{advantage: 1}, **picks)
    assert trial.is_ever_better_with(bought(technique_id(better), trial.sheet))


def able_to_enter(form):
    """A fighter who knows this form, and the choices that lead into it."""
    entry = BOOK[FORMS][form]
    me = {
        "race": (*entry.races, "android")[0],
        "forms": [*entry.after, form],
        "power_level": 4,
        "willpower": 4,
    }
    me |= {"race": "saiyan", "forms": []} if entry.needs_moon else {}
    me |= {"forms": ["hidden-power"]} if form == "mythical-hero" else {}
    me |= {"race": "arcosian", "forms": []} if form.endswith("-form") else {}
    earlier = able_to_enter(entry.steps_from)[1] + "; end; end; " if entry.steps_from else ""
    dots = max(9, 2 * entry.stress + 2)  # The Stress check then passes about half the time.
    return me | {"constitution": dots, "manipulation": dots}, f"{earlier}transform {form}"


def improvement_trial(improvement, form):
    me, enter = able_to_enter(form)
    waits, is_in = "; end; end" * 3, lambda mat: form in mat.aya.active.forms
    script, gain, more = {
        "transform-reduction": (enter, ki, {}),
        "sustain-de-cost": (enter + waits, ki, {}),
        "stress-relaxation": (enter + waits, is_in, {}),
        "brutal-improvement": (f"{enter}; end; end; strike Bo", dealt, {}),
        "speedy-transformation": (f"{enter}; strike Bo", dealt, {"perception": 5}),
        "fatigue-block": (enter + "; end; strike Aya; end" * 4, unhurt, {"life": 14}),
    }[improvement]
    return Trial(script, gain, me | more, {"resilience": 5}, stage={"moon": form == "ozaru"})


def improvements_on_sale():
    for form, entry in BOOK[FORMS].items():
        for improvement in BOOK[IMPROVEMENTS] if entry.page and entry.kind != "lasting" else ():
            if not quote(f"{improvement}:{form}", improvement_trial(improvement, form).sheet, BOOK).refusal:
                yield improvement, form


@pytest.mark.parametrize(("improvement", "form"), list(improvements_on_sale()))
def test_each_improvement_changes_an_outcome_in_each_form_that_it_is_sold_for(improvement, form):
    trial = improvement_trial(improvement, form)
    assert trial.is_ever_better_with(bought(f"{improvement}:{form}", trial.sheet))


@pytest.mark.parametrize(("ranks", "warned"), [(0, True), (2, True), (3, False)])
def test_a_rank_of_speedy_transformation_that_only_leads_to_the_next_says_so(ranks, warned):
    # With four actions a turn, the fourth rank is the first to leave one: 6, 5, 4, 3 (p.69).
    me = {
        "race": "saiyan",
        "forms": ["super-saiyan"],
        "improvements": {"super-saiyan": {"speedy-transformation": ranks}},
    }
    offer = quote("speedy-transformation:super-saiyan", Trial("", dealt, me).sheet, BOOK)
    assert ("saves you nothing yet" in offer.summary) == warned


def test_each_improvement_is_tried_on_some_form():
    assert {improvement for improvement, _ in improvements_on_sale()} == set(BOOK[IMPROVEMENTS])


WITH_SCOUTERS = VARIANTS["power-levels"]


@pytest.mark.parametrize("item", [key for key, each in WITH_SCOUTERS[GEAR].items() if not each.storyteller])
def test_each_item_changes_an_outcome(item):
    entry = WITH_SCOUTERS[GEAR][item]
    restores = Trial(f"item {item}", life if entry.life or entry.share else ki, {"life": 130, "ki": 50})
    trial = {"weapon": STRIKES, "consumable": restores}.get(entry.kind, STRUCK)
    trial = Trial("scan Bo", informed) if item == "scouter" else trial
    assert trial.is_ever_better_with(
        evolve(trial.sheet, gear=(item,)), BOOK if item in BOOK[GEAR] else WITH_SCOUTERS
    )


def knowing(*powers, **more):
    return {"powers": list(powers), "finesse": 3, **more}


def manoeuvre(key, *earlier):
    return Trial(f"manoeuvre {key} Bo", dealt, knowing(*earlier))


def block(*earlier):
    return STRUCK._replace(me=knowing(*earlier), foe=HEAVY, reacts=("block",))


def hold(key, *earlier):
    return Trial(f"manoeuvre {key} Bo", lambda mat: mat.bo.held_by == 0, knowing(*earlier))


def throw(key, grab, *earlier):
    return Trial(f"manoeuvre {grab} Bo; manoeuvre {key} Bo", dealt, knowing(*earlier, grab))


POWER_TRIALS = {
    "iron-skin": Trial("iron-skin 2 Bo; end; strike Aya", life),
    "immobilization": Trial("bind 4 Bo", lambda mat: mat.bo.has("immobilized"), {"power": 12}),
    **{key: manoeuvre(key) for key in ("slap", "beak-jab", "hammer-fall", "nerve-tap")},
    "reed-cutter": manoeuvre("reed-cutter", "beak-jab"),
    "rivet-punch": manoeuvre("rivet-punch", "hammer-fall"),
    "grab": hold("grab", "slap"),
    "tendril-hold": hold("tendril-hold", "nerve-tap"),
    "grappling-throw": throw("grappling-throw", "grab", "slap"),
    "uproot": throw("uproot", "tendril-hold", "nerve-tap"),
    "shove": Trial("manoeuvre shove Bo", apart, knowing("slap")),
    "root": block("slap"),
    "folded-wing": block("beak-jab"),
    "anvil-guard": block("hammer-fall"),
    "sumo-escape": Trial(HELD, free, knowing("slap")),
    "shed-bark": Trial(HELD, free, knowing("nerve-tap")),
    "special-manoeuvres": Trial("manoeuvre slap Bo with heavy-1", dealt, knowing("slap")),
    "design": manoeuvre("Thud", "slap"),
    "power-reading": Trial("read-power Bo", informed, {"race": "earthling"}),
    "kaioken": Trial("kaioken; strike Bo", dealt),
    "regeneration": Trial("regrow 1", life, {"race": "namekian", "life": 130}),
    "energy-sheath": Trial("energy-sheath; end; strike Aya", life),
    "energy-field": Trial("energy-field; end; strike Aya", life),
    "teleportation": Trial("teleport Bo; strike Bo", dealt, foe=APART),
    "psychokinesis": Trial("hurl Bo", apart, {"race": "earthling"}),
    "power-ball": Trial(
        "power-ball; end; end; transform ozaru", lambda mat: len(mat.aya.active.forms), {"race": "saiyan"}
    ),
    "body-armor": STRUCK,
    "sixth-sense": ROLL_FOR_ORDER,
}


@pytest.mark.parametrize(
    ("variant", "power"), [(name, key) for name, rules in VARIANTS.items() for key in rules[POWERS]]
)
def test_each_power_changes_an_outcome(variant, power):
    trial, pick = POWER_TRIALS[power], ":slap+heavy-1:Thud" if power == "design" else ""
    sheet = bought(f"power:{power}{pick}", trial.sheet, VARIANTS[variant])
    assert trial.is_ever_better_with(sheet, VARIANTS[variant])
