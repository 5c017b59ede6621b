"""What a trigger can do for a playbook."""

from collections.abc import Mapping
from typing import Annotated

from attrs import evolve, field, frozen

from game.combat.engine.triggers import Consequence
from game.combat.fighter.forms import enter
from game.combat.fighter.meters import ROUTED, defeat, lose_ki, priced
from game.combat.model.combatant import Combatant
from game.combat.model.events import GroundChanged, Said
from game.combat.model.grid import distance
from game.combat.model.state import BoutState, Patch
from game.combat.playbooks.followers import summon
from game.combat.playbooks.phases import move_on, refit
from game.combat.saga.omens import foil, foretell, nemesis, portents_of
from game.fighters.sheet import Technique
from game.fighters.tables import FORMS
from game.rules.schema import IdIn, Layout, Percent, Positive

Name = Annotated[str, Layout.NAME]


@frozen(kw_only=True)
class Say(Consequence):
    effect = "say"
    words: str

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        bout.events.append(Said(fighter.name, self.words))


@frozen(kw_only=True)
class Foretell(Consequence):
    """Nothing happens if it is already looming, or its Ki cannot be paid."""

    effect = "foretell"
    omen: Annotated[str, IdIn("omens")]

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        foretell(bout, fighter, self.omen)


@frozen(kw_only=True)
class Cancel(Consequence):
    """Foils an omen, if it is looming."""

    effect = "cancel"
    omen: Annotated[str, IdIn("omens")]

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        for portent in portents_of(bout, fighter):
            if portent.omen.id == self.omen:
                foil(bout, portent, "cancelled")


@frozen(kw_only=True)
class Summon(Consequence):
    effect = "summon"
    squad: Annotated[str, IdIn("roster")]
    life: Percent
    """Of its leader's full Life."""
    most: Positive = 1
    """On the field at once."""

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        summon(bout, fighter, self.squad, self.life, self.most)


@frozen(kw_only=True)
class Rout(Consequence):
    """It leaves the bout, unless it is a boss with a phase to come."""

    effect = "rout"

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        if fighter.can_fall:
            defeat(bout, fighter, ROUTED)


@frozen(kw_only=True)
class Spread(Consequence):
    """Covers the bare squares that are nearest to the enemy."""

    effect = "spread"
    ground: Name
    squares: Positive = 1

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        centre, covered = (nemesis(bout, fighter) or fighter).square, {each.square for each in bout.patches}
        bare = [square for square in bout.field.open if square not in covered]
        bare.sort(key=lambda square: (distance(square, centre), distance(square, fighter.square)))
        if squares := tuple(bare[: self.squares]):
            bout.patches += tuple(Patch(square, self.ground) for square in squares)
            bout.events.append(GroundChanged(fighter.name, self.ground, squares, "spread"))


@frozen(kw_only=True)
class Clear(Consequence):
    effect = "clear"
    ground: Name

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        if squares := tuple(each.square for each in bout.patches if each.ground == self.ground):
            bout.patches = tuple(each for each in bout.patches if each.ground != self.ground)
            bout.events.append(GroundChanged(fighter.name, self.ground, squares, "cleared"))


@frozen(kw_only=True)
class Awaken(Consequence):
    """Into a form that the fighter knows from then on, for its usual Ki or whatever is left."""

    effect = "awaken"
    form: Annotated[str, IdIn("forms")]

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        if self.form in bout.rules[FORMS] and self.form not in (*fighter.loadout.forms, *fighter.sheet.forms):
            refit(fighter, evolve(fighter.sheet, forms=(*fighter.sheet.forms, self.form)))
        if (mastery := fighter.loadout.forms.get(self.form)) and self.form not in fighter.active.forms:
            enter(bout, fighter, self.form)
            lose_ki(bout, fighter, priced(fighter, mastery.ki), mastery.form.name)


@frozen(kw_only=True)
class Learn(Consequence):
    """A technique, which is wound up and paid for like any other."""

    effect = "learn"
    name: Name
    kind: Annotated[str, IdIn("technique-kinds")]
    advantages: Mapping[Annotated[str, IdIn("advantages")], Positive] = field(factory=dict)

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        if self.name not in fighter.loadout.techniques:
            technique = Technique(name=self.name, kind=self.kind, advantages=self.advantages)
            refit(fighter, evolve(fighter.sheet, techniques=(*fighter.sheet.techniques, technique)))
            fighter.show(self.name)


@frozen(kw_only=True)
class NextPhase(Consequence):
    effect = "next-phase"

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        move_on(bout, fighter)
