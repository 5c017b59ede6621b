"""Made-up names for fighters and their techniques."""

from collections.abc import Iterable, Sequence

from ai.builder.taste import one_of
from game.rules.dice import Dice

_OPENINGS = (
    "Ar Bel Bry Cal Dar Eb Fen Gal Hal Is Jor Kes Lum Mar Nev Od Pel Quin Ros Sab Tor Ul Ves Wen Yar Zel"
)
_CLOSINGS = "a an ara eko el en esh ia ik ilo in is o oa ok on ora ua um un"
_BYNAMES = (
    "Ashgrove Blackwater Brightfist Cinder Coldiron Dunmore Emberly Farstride Flint Galewind Hollow Ironwood "
    "Kettle Larkspur Longshadow Moorcroft Nightjar Oxbow Quill Redfern Saltmarsh Thistle Underhill Wrenfield"
)
_IMAGES = (
    "Amber Ashen Azure Comet Crimson Dawn Dusk Ember Gale Glacier Granite Hollow Iron Jade Lantern Magma "
    "Monsoon Onyx Quicksilver Rumbling Saffron Tempest Tidal Zenith"
)
_NOUNS = {
    "physical": "Fist Heel Palm Elbow Hammer Rush",
    "sphere": "Orb Pearl Star Globe Shot",
    "blast": "Fan Gust Wave Scatter Roar",
    "explosion": "Nova Bloom Burst Eruption",
    "beam": "Lance Ray Needle Torrent",
    "aura": "Mantle Shroud Halo Veil",
}


def fighter_names(count: int, dice: Dice, taken: Iterable[str]) -> list[str]:
    used = {name.casefold() for name in taken}
    names: list[str] = []
    while len(names) < count:
        name = one_of(_OPENINGS.split(), dice) + one_of(_CLOSINGS.split(), dice)
        while name.casefold() in used:
            name += " " + one_of(_BYNAMES.split(), dice)
        used.add(name.casefold())
        names.append(name)
    return names


def technique_name(kind: str, dice: Dice, taken: Sequence[str]) -> str:
    images = [image for image in _IMAGES.split() if not any(name.startswith(image) for name in taken)]
    return f"{one_of(images or ['Last'], dice)} {one_of(_NOUNS.get(kind, 'Art').split(), dice)}"
