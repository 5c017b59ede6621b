"""Where a campaign can be, and what moves it on. A state's value is in saves, and is its decision's kind."""

from enum import StrEnum


class State(StrEnum):
    CAMP = "camp"
    DRILL = "drill"
    SPARRING = "sparring"
    OFFER = "offer"
    """At an event or a mentor, or answering a caller."""
    WAYLAID = "waylaid"
    AMBUSH = "ambush"
    BOUT = "bout"
    ELSEWHERE = "elsewhere"
    """The hero's bout is over, and the others are yet to be fought."""
    FUSION = "fusion"
    WISH = "wish"
    CHAMPION = "champion"
    DEFEATED = "defeated"


ENDINGS = (State.CHAMPION, State.DEFEATED)


class Trigger(StrEnum):
    FIGHT = "fight"
    TRAIN = "train"
    STOP = "stop"
    SPAR = "spar"
    VISIT = "visit"
    CALL = "call"
    WAYLAY = "waylay"
    EVADE = "evade"
    END_FIGHT = "end_fight"
    MOVE_ON = "move_on"
    ANSWER = "answer"
    WISH = "wish"
