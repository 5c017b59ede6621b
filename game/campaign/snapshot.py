"""A campaign as plain data, and back. The ruleset is stored by whoever owns it."""

from typing import Any

from attrs import fields
from cattrs.preconf.json import make_converter

from game.campaign.campaign import Campaign
from game.campaign.kinds.registry import KINDS
from game.combat.engine import snapshot as bouts
from game.rules.dice import Dice, SeededDice
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset

_converter = make_converter(omit_if_default=True)
_UNSTORED = ("rules", "dice", "most_grants", "bout", "events", "elsewhere")
_STORED = [each for each in fields(Campaign) if each.name not in _UNSTORED]


def snapshot(campaign: Campaign) -> dict[str, Any]:
    data = {each.name: _converter.unstructure(getattr(campaign, each.name), each.type) for each in _STORED}
    data["dice"] = _place(campaign.dice)
    if campaign.bout:
        data |= {"bout": bouts.snapshot(campaign.bout), "bout_dice": _place(campaign.bout.dice)}
    return data


def restore(data: dict[str, Any], rules: Ruleset) -> Campaign:
    stored = {f.name: _converter.structure(data[f.name], f.type) for f in _STORED if f.name in data}
    bout = bouts.restore(data["bout"], rules, SeededDice(*data["bout_dice"])) if "bout" in data else None
    terms = stored["terms"]
    if terms.kind not in KINDS:
        raise UserError(unknown("campaign", terms.kind, KINDS))
    most_grants = KINDS[terms.kind].most_grants(terms)
    return Campaign(rules=rules, dice=SeededDice(*data["dice"]), most_grants=most_grants, bout=bout, **stored)


def _place(dice: Dice) -> list[str | int]:
    assert isinstance(dice, SeededDice), "only seeded dice can be saved"
    return [dice.seed, dice.position]
