"""Raising, sustaining, dropping and touching an aura (p.55)."""

from game.combat.fighter.boost_and_drain import boost, drain
from game.combat.fighter.checks import passes
from game.combat.fighter.conditions import lose
from game.combat.fighter.injuries import start_bleeding
from game.combat.fighter.meters import hurt, lose_ki, priced
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted, AuraChanged
from game.combat.model.loadout import BookShift
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.combat.model.tallies import Tally
from game.fighters.stat_names import Stat
from game.fighters.techniques import price_of
from game.rules.decisions import Choice


def raise_aura(bout: BoutState, me: Combatant, move: Move) -> None:
    drop_aura(bout, me)
    me.set_active(aura=move.name)
    me.tally[Tally.AURA_BOOST] = move.boost
    bout.events.append(AuraChanged(me.name, move.name, True))
    hurt(bout, me, move.life_drain, "Vitality Drain")
    _strain(bout, me, move)


def drop_aura(bout: BoutState, me: Combatant) -> None:
    if me.active.aura:
        bout.events.append(AuraChanged(me.name, me.active.aura, False))
        me.set_active(aura="")
        lose(bout, me, BookShift.AURA_BOOST)


def aura_sustain(me: Combatant) -> int:
    aura = me.active.aura
    return priced(me, price_of(me.loadout.techniques[aura], me.loadout.rules).sustain) if aura else 0


def sustain_aura(bout: BoutState, me: Combatant) -> None:
    if aura_sustain(me) > me.ki:
        drop_aura(bout, me)
    else:
        lose_ki(bout, me, aura_sustain(me), me.active.aura)
        _strain(bout, me, me.loadout.move(Choice("use", me.active.aura)))


def touch_aura(bout: BoutState, me: Combatant, owner: Combatant) -> None:
    """By a blow, a grab or a trip that has connected."""
    stats, aura = owner.stats, owner.active.aura
    if aura and me.standing and (stats.aura_damage or stats.aura_bleeding):
        saved = passes(bout, me, Stat.SAVE, max(1, stats.save_dc))
        bout.events.append(Acted(me.name, "save", aura, succeeded=saved))
        if not saved:
            hurt(bout, me, stats.aura_damage, aura, owner)
            if stats.aura_bleeding:
                start_bleeding(me, aura, stats.aura_bleeding, stats.save_dc, owner)


def _strain(bout: BoutState, me: Combatant, move: Move) -> None:
    if me.standing:
        boost(bout, me, move, me.count(Tally.AURA_BOOST), BookShift.AURA_BOOST)
        drain(me, move)
