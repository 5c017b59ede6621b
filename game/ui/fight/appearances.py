"""What the stage would show as a bout opens, for the plain mode."""

from game.combat.engine.bout import Bout
from game.ui.stage.looks import in_words
from game.ui.stage.wardrobe import Wardrobe
from game.ui.text import Line, line

_MOST = 8


def appearances(bout: Bout, wardrobe: Wardrobe) -> list[Line]:
    field = bout.field
    ground = dict.fromkeys(each.name.lower() for each in (*field.terrain.values(), field.floor) if each)
    place = "The ring" if bout.stage.ring else "Open country"
    looks = (
        f"{each.name}: {in_words(wardrobe.look(each.sheet), bout.rules)}." for each in bout.standing()[:_MOST]
    )
    return [line(place + f", with {', '.join(ground)}" * bool(ground) + "."), *map(line, looks)]
