"""The stats that code speaks of. `content/stats.toml` says what each is, and is checked against these."""

from collections.abc import Mapping
from enum import ReprEnum
from typing import Any, NamedTuple

from game.rules.ids import StatId


class Stat(StatId, ReprEnum):
    """For naming a stat: the pool to roll, or the figure to change."""

    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    STAMINA = "stamina"
    POWER = "power"
    PRECISION = "precision"
    MANIPULATION = "manipulation"
    PERCEPTION = "perception"
    WITS = "wits"
    INTELLIGENCE = "intelligence"
    CONSTITUTION = "constitution"
    REFLEX = "reflex"
    ENDURANCE = "endurance"
    ACROBATICS = "acrobatics"
    ATHLETICS = "athletics"
    FINESSE = "finesse"
    STEALTH = "stealth"
    SURVIVAL = "survival"
    ACCUMULATION = "accumulation"
    CONCEALMENT = "concealment"
    FLIGHT = "flight"
    EMPOWER = "empower"
    ACCURACY = "accuracy"
    KNOWLEDGE = "knowledge"
    LISTEN = "listen"
    SEARCH = "search"
    SENSE = "sense"
    SPOT = "spot"
    DEFY = "defy"
    BARRIER = "barrier"
    RESILIENCE = "resilience"
    THREAT = "threat"
    WILLPOWER = "willpower"
    POWER_LEVEL = "power_level"
    LIFE_PER_DOT = "life_per_dot"
    KI_PER_DOT = "ki_per_dot"
    INFLUX_PER_LEVEL = "influx_per_level"
    LIFE = "life"
    KI = "ki"
    INFLUX = "influx"
    DEVASTATED = "devastated"
    LIFE_THRESHOLDS = "life_thresholds"
    ACTIONS = "actions"
    COUNTERS = "counters"
    INITIATIVE = "initiative"
    SPEED = "speed"
    SPEED_DEFENSE = "speed_defense"
    DEFENSE = "defense"
    ACHIEVEMENT_PER_KI = "achievement_per_ki"
    PHYSICAL_ATTACK = "physical_attack"
    ENERGY_ATTACK = "energy_attack"
    PHYSICAL_DAMAGE = "physical_damage"
    ENERGY_DAMAGE = "energy_damage"
    PHYSICAL_VALUE = "physical_value"
    ENERGY_VALUE = "energy_value"
    PHYSICAL_PENETRATION = "physical_penetration"
    ENERGY_PENETRATION = "energy_penetration"
    PHYSICAL_COST = "physical_cost"
    ENERGY_COST = "energy_cost"
    ARMOR = "armor"
    PHYSICAL_SOAK = "physical_soak"
    ENERGY_SOAK = "energy_soak"
    REFRESH_KI = "refresh_ki"
    POWER_UP = "power_up"
    FATIGUE_GRACE = "fatigue_grace"
    STEADFAST = "steadfast"
    STRUGGLE = "struggle"
    SAVE = "save"
    REFLEX_SAVE = "reflex_save"
    MORALE = "morale"
    DRAIN_GUARD = "drain_guard"
    STRESS = "stress"
    ENRAGE = "enrage"
    FORTITUDE = "fortitude"
    CONCENTRATION = "concentration"
    SURGE = "surge"
    SHOOTING = "shooting"
    GRAPPLE = "grapple"
    FOOTING = "footing"
    FEINT = "feint"
    TUMBLE = "tumble"
    FLY_BACK = "fly_back"
    TERRAIN = "terrain"
    SNEAK = "sneak"
    NOTICE = "notice"
    SENSING = "sensing"
    CONCEALING = "concealing"
    THREATEN = "threaten"
    COMPOSURE = "composure"
    TRAINING = "training"
    SCOUT_KNOWLEDGE = "scout_knowledge"
    SCOUT_SEARCH = "scout_search"
    SCOUT_LISTEN = "scout_listen"
    WOUND_DICE = "wound_dice"
    SIGHT_DICE = "sight_dice"
    FOUL_WEATHER = "foul_weather"
    POWER_SHOT = "power_shot"
    DEADLY_BLOW = "deadly_blow"
    COUNTER_GUARD = "counter_guard"
    SAVE_DC = "save_dc"
    BLEEDING = "bleeding"
    NO_SOAK = "no_soak"
    CHARGES_IN = "charges_in"
    PROVOKES_TARGET = "provokes_target"
    WEATHERPROOF = "weatherproof"
    HAS_TAIL = "has_tail"
    XP_DISCOUNT = "xp_discount"
    STARTING_LEVEL = "starting_level"
    STARTING_SOUL = "starting_soul"
    MILESTONE_PRICE = "milestone_price"
    CAP_BONUS = "cap_bonus"
    FUSION = "fusion"
    ANY_MERITS = "any_merits"
    ATTACK = "attack"
    DAMAGE_POOL = "damage_pool"
    DAMAGE_VALUE = "damage_value"
    SOAK = "soak"
    REFRESH = "refresh"
    DODGING = "dodging"
    CLASHING = "clashing"
    SURE_SUCCESSES = "sure_successes"
    DAMAGE_TAKEN = "damage_taken"
    COMBO_TAKEN = "combo_taken"
    TECHNIQUE_TAKEN = "technique_taken"
    NO_CANCEL = "no_cancel"
    NO_COUNTER = "no_counter"
    PENETRATION = "penetration"
    DEMORALIZING = "demoralizing"
    KNOCKBACK = "knockback"
    KNOCKDOWN = "knockdown"
    DEATH_ATTACK = "death_attack"


class Stats(dict[StatId, int]):
    """For reading one. `stats.life` is `stats[Stat.LIFE]`, and quicker. Bots are promised a dict."""

    strength: int
    dexterity: int
    manipulation: int
    constitution: int
    reflex: int
    finesse: int
    survival: int
    accumulation: int
    flight: int
    empower: int
    threat: int
    life_per_dot: int
    ki_per_dot: int
    influx_per_level: int
    life: int
    ki: int
    influx: int
    devastated: int
    life_thresholds: int
    ki_thresholds: int
    actions: int
    counters: int
    initiative: int
    speed: int
    defense: int
    reach: int
    physical_attack: int
    energy_attack: int
    physical_value: int
    energy_value: int
    damage_dealt: int
    damage_taken: int
    combo_taken: int
    technique_taken: int
    refresh_life: int
    refresh_ki: int
    surge_ki: int
    surge_per_success: int
    power_up: int
    ki_flow: int
    ki_surcharge: int
    fatigue_grace: int
    struggle: int
    surge: int
    steadfast_dc: int
    steadfast_penalty: int
    steadfast_rush: int
    demise_rate: int
    shooting_dc: int
    wound_dice: int
    wound_rate: int
    sight_dice: int
    foul_weather: int
    wound_limit: int
    reroll_checks: int
    reroll_ones: int
    advantage: int
    power_shot: int
    deadly_blow: int
    exposed: int
    exposed_extra: int
    exposed_deadly: int
    no_modifiers: int
    no_flanking: int
    no_advantage: int
    rush_bonus: int
    rush_reroll: int
    save_dc: int
    bleeding: int
    backblast: int
    homing: int
    uses: int
    short_range: int
    self_destruct: int
    knockback: int
    knockdown: int
    demoralizing: int
    no_criticals: int
    no_cancel: int
    no_counter: int
    no_defense_reaction: int
    no_soak: int
    charges_in: int
    provokes_target: int
    aura_damage: int
    aura_bleeding: int
    keeps_turn: int
    steady_defense: int
    dodges_by_intellect: int
    no_melee_blasts: int
    no_struggle: int
    no_thresholds: int
    fails_steadfast: int
    tireless: int
    fatigue_locked: int
    weatherproof: int
    concealed: int
    pinned: int
    grounded: int
    sightless: int
    has_tail: int
    death_attack: int
    blitz: int
    deflection: int
    surprised: int
    armor_training: int
    dual_wield: int
    weapon_value: int
    xp_per_fatigue: int
    xp_wounded: int
    any_merits: int
    damage_pool: int
    penetration: int
    dodges: int
    sure_successes: int
    wind_up_power: int
    breaks_at: int
    past_brace: int
    dodge_dc: int
    clash_dice: int

    def __init__(self, figures: dict[Any, int]) -> None:
        """It is quickest if the keys are interned."""
        self.update(figures)
        self.__dict__ = figures


_ZEROES = dict.fromkeys(Stats.__annotations__, 0)


class SparseStats(Stats):
    """Those of one attack, in which whatever is not set is 0."""

    def __init__(self, figures: Mapping[str, int]) -> None:
        super().__init__(_ZEROES | {str(key): figure for key, figure in figures.items()})

    def __missing__(self, key: StatId) -> int:
        return 0


class FamilyStats(NamedTuple):
    """The stats of physical attacks, or of energy ones."""

    attack: Stat
    damage: Stat
    value: Stat
    penetration: Stat
    soak: Stat
    cost: Stat

    @property
    def printed(self) -> tuple[Stat, ...]:
        """Those that a sheet shows."""
        return self.attack, self.damage, self.value, self.soak


FAMILY_STATS = {
    "physical": FamilyStats(
        Stat.PHYSICAL_ATTACK,
        Stat.PHYSICAL_DAMAGE,
        Stat.PHYSICAL_VALUE,
        Stat.PHYSICAL_PENETRATION,
        Stat.PHYSICAL_SOAK,
        Stat.PHYSICAL_COST,
    ),
    "energy": FamilyStats(
        Stat.ENERGY_ATTACK,
        Stat.ENERGY_DAMAGE,
        Stat.ENERGY_VALUE,
        Stat.ENERGY_PENETRATION,
        Stat.ENERGY_SOAK,
        Stat.ENERGY_COST,
    ),
}
