"""Plays events on the stage with no screen round it."""

from game.ui.picture import RGB, SOLID
from game.ui.stage.director import Director
from game.ui.stage.shot import picture
from game.ui.stage.tableau import tableau_of
from game.ui.stage.wardrobe import Wardrobe

WIDTH, ROWS = 80, 14


def shots_of(bout, *events):
    now = tableau_of(bout, *(each.name for each in bout.fighters[:2]))
    takes = Director(Wardrobe(bout.rules, {})).takes(now, events, now, moving=True)
    return [shot for take in takes for shot in take.shots]


def painted(shot, rules, tick=0):
    return tuple(picture(shot, rules, WIDTH, ROWS, tick).paint(0))


def columns_of(pixels, colour):
    """In which a body has this colour."""
    return sorted({n % WIDTH for n, pixel in enumerate(pixels) if pixel & SOLID and pixel & RGB == colour})


def frames_of(ring):
    """Runs a Ringside up to the player's next choice, and yields at every frame and pause on the way."""
    while True:
        if work := ring.screen.work():
            work.done(work.run())
        elif (timer := ring.screen.timer()) and timer.seconds < 60:
            yield ring.screen.feed.shot()
            timer.fire()
        else:
            return
