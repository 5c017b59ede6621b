from game.combat.model import events as e
from game.play.resume import resume
from game.play.scenarios import open_scenario
from game.storage.scenarios.files import built_in_scenarios, parse_scenario, read_scenario

SURRENDER = """
order = ["Aya", "Bo"]
fighters = [{ name = "Aya", player = "human" }, { name = "Bo", player = "veteran", at = [3, 2] }]

[[cues]]
by = "Bo"
do = "surrender"

[cues.when]
round = { at_least = 2 }
order = ["Aya", "Bo"]
winner = []
"Bo.position" = [3, 2]
"Bo.form" = "none"
"Bo.prone" = false
"Bo.tally:nothing" = 0

[[cues]]
by = "Bo"
do = "end"
"""


def test_a_resumed_lesson_keeps_its_script():
    (listing,) = [each for each in built_in_scenarios() if each.id == "saga-1"]
    open_scenario(read_scenario(listing.path), 1)
    session = resume()
    opening = session.run()
    session.apply(session.bout.read("brace"))
    while session.human_to_move:
        session.apply(session.bout.read("end"))
    assert not any(isinstance(each, e.WoundUp | e.Attacked) for each in opening)
    assert [each.move for each in session.run() if isinstance(each, e.WoundUp)] == ["Mooring Line"]


def test_every_kind_of_condition_survives_a_save():
    open_scenario(parse_scenario(SURRENDER), 1)
    for _ in range(2):
        session = resume()
        session.apply(session.bout.read("end"))
        session.run()
    assert (session.bout["Bo"].fell, session.bout.round) == ("surrender", 2)
