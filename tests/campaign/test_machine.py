"""A campaign moves only by its machine."""

import pytest
from attrs import evolve
from transitions import MachineError

from game.campaign import machine
from game.campaign.machine import CAMPAIGN_MACHINE
from game.campaign.records import Rival
from game.campaign.states import State
from game.rules.machine import StateMachine
from tests.support.campaigns import ATHLETE, begin, do, fight, settle


def fight_a(race, camp):
    (foe,) = camp.upcoming.foes
    sheet = evolve(ATHLETE, name=foe, race=race)
    camp.rivals = {**camp.rivals, foe: Rival(sheet)}
    fight(camp)


def every_road():
    """Returns the states in which its two campaigns end."""
    camp = begin(sheet=evolve(ATHLETE, race="namekian"), zeni=500)
    fight_a("namekian", camp)
    do(camp, "refuse")
    do(camp, "spar")
    settle(camp)
    camp.menace = 5
    do(camp, "train 1")
    do(camp, "bribe")
    camp.menace = 5
    do(camp, "fight")
    do(camp, "fight")
    settle(camp)
    fight_a("arcosian", camp)
    fight(camp)
    camp.apply(camp.options()[0])
    traveller = begin("saga", kind="royale", zeni=500)
    traveller.offers, traveller.callers = ("night-shift",), ("the-banner",)
    for text in ("visit night-shift", "choose haul"):
        do(traveller, text)
    if traveller.state is not State.OFFER:
        raise MachineError("nobody called")
    loser = begin()
    fight(loser, won=False)
    return camp.state, loser.state


def test_the_whole_machine_plays_them():
    assert every_road() == (State.CHAMPION, State.DEFEATED)


@pytest.mark.parametrize(
    "missing",
    CAMPAIGN_MACHINE.transitions,
    ids=lambda each: f"{each.source}-{each.trigger}-{each.destination}",
)
def test_without_any_one_transition_play_stops(missing, monkeypatch):
    kept = [each for each in CAMPAIGN_MACHINE.transitions if each is not missing]
    monkeypatch.setattr(machine, "CAMPAIGN_MACHINE", StateMachine("state", kept, CAMPAIGN_MACHINE.on_enter))
    with pytest.raises(MachineError):
        every_road()


def test_a_decision_is_of_its_states_kind_as_text():
    assert begin().decision.kind == "camp"
