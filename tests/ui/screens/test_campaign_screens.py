from attrs import evolve

from game.play.session import Session
from game.rules.ruleset import load_ruleset
from game.storage.fighters import read_fighter
from game.storage.saves.game_list import list_saves
from game.storage.saves.hall import read_hall
from game.ui.app import App
from game.ui.screens.campaign import CampaignScreen
from game.ui.screens.ending import EndingScreen
from game.ui.screens.fight import FightScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.title import TitleScreen
from game.ui.stack import Stack
from tests.support.campaigns import ATHLETE, begin, fight
from tests.support.sitting import Sitting


def in_camp(campaign, script):
    """Sits down at a campaign, past any pages of news."""

    def whole(sitting):
        while not sitting.at(CampaignScreen):
            yield ""
        yield from script(sitting) if callable(script) else script

    campaign.events = []
    return Sitting(whole, lambda app: CampaignScreen(app, Session.of_campaign(campaign)))


def after_one_bout(**terms):
    campaign = begin("arena", **terms)
    fight(campaign)
    return campaign


def to_the_end(sitting):
    """Enter at every menu, and typed choices in every bout."""
    for _ in range(300):
        yield from sitting.fight()
        if sitting.at(EndingScreen):
            return
        yield ""
    raise AssertionError(f"stuck at {sitting.heading}")


def test_a_whole_tournament_by_typed_input_ends_in_the_hall_of_fame(pushovers, tmp_path):
    def script(sitting):
        yield from ["tournament", "old moss", "difficulty", "easy", "entrants", "begin"]
        yield from to_the_end(sitting)
        assert "Old Moss, champion" in sitting.heading
        campaign = sitting.last.campaign
        assert campaign.workouts
        assert campaign.wish
        yield from ["export", "", "back", "the other bouts", "watch", "1"]
        assert sitting.at(ReplayScreen)
        yield from ["back", "back", "back", "done"]
        assert sitting.at(TitleScreen)
        yield "hall of fame"
        assert "Old Moss Tournament Easy" in sitting.said

    Sitting(script)
    (honour,) = read_hall()
    assert read_fighter(tmp_path / "old-moss.toml", load_ruleset()) == honour.sheet
    assert not list_saves()


def test_a_whole_royale_by_typed_input(pushovers):
    def script(sitting):
        yield from ["royale", "unit nine", "begin"]
        yield from to_the_end(sitting)
        assert len(sitting.last.campaign.official) == 3
        yield "play again"

    assert "Choose your hero" in Sitting(script).heading


def test_a_defeat_is_explained_and_ends_the_campaign(pushovers, monkeypatch):
    campaign = begin("arena")
    monkeypatch.setattr("game.play.seats.player_called", lambda key: Waiter())

    def script(sitting):
        yield "fight"
        while sitting.at(FightScreen):
            yield "surrender"
        assert sitting.at(ResultScreen)
        assert "by surrender in round 1" in sitting.said
        yield ""

    assert "The end of the road" in in_camp(campaign, script).heading
    assert not read_hall()


def up_to_the_other_bouts():
    campaign = begin("arena")
    session = Session.of_campaign(campaign)
    session.apply(campaign.read("fight"))
    stack = Stack(CampaignScreen(App(campaign.rules), session))
    while not (session.awaits_other_bouts and isinstance(stack.top, CampaignScreen)):
        if work := stack.top.work():
            work.done(work.run())
        elif timer := stack.top.timer():
            stack.do(timer.skip or timer.fire)
        elif session.bout:
            stack.type("decline" if session.decision.optional else "end")
        else:
            stack.type("continue")
    return session, stack


def test_the_other_bouts_are_background_work_that_changes_nothing_until_it_is_done(pushovers):
    session, stack = up_to_the_other_bouts()
    work, before = stack.top.work(), session.to_save()
    result = work.run()
    stack.type("continue")
    assert session.to_save() == before and len(session.campaign.history) == 1
    stack.do(lambda: work.done(result))
    assert len(session.campaign.history) == 4
    assert isinstance(stack.top, ResultScreen) and "+50 XP" in str(stack.top.told)


def test_a_game_left_before_the_other_bouts_goes_on_with_them(pushovers):
    up_to_the_other_bouts()[1].close()
    sitting = Sitting(["continue"])
    assert "Meanwhile" in sitting.heading and sitting.text.count(" beats ") == 3


class Waiter:
    def choose(self, view):
        return view.read("decline" if view.decision.optional else "end")


def test_training_shows_its_odds_before_the_roll(pushovers):
    # Seven dice that succeed on 8 to 10, with no cancelling, all miss 0.7 ** 7 = 8% of the time.
    said = in_camp(after_one_bout(), ["train"]).said
    assert "Train at intensity 1 1 day pass 92%, strain 8%" in said


def test_days_are_not_thrown_away_by_one_key(pushovers):
    campaign = after_one_bout()
    days = campaign.days
    sitting = in_camp(campaign, ["1", ""])
    assert "unused days are lost" in sitting.text
    assert (campaign.days, campaign.bout) == (days, None)


def test_a_purchase_shows_what_it_changes(pushovers):
    campaign = begin("book", xp=13)
    # A second dot of an attribute costs 12 + 1 XP (p.17).
    sitting = in_camp(campaign, ["spend xp", "attributes", "strength 2"])
    assert "Strength 2: " in sitting.said
    assert " 1 to 2" in sitting.said
    assert (campaign.hero.sheet.dots("strength"), campaign.hero.xp) == (2, 0)


def test_the_workshop_is_open_between_bouts(pushovers):
    campaign = begin("book", xp=40)
    route = [
        "spend xp",
        "techniques",
        "design",
        "advantages",
        "accurate 1",
        "done",
        "name it",
        "Hook",
        "learn",
    ]
    in_camp(campaign, route)
    (learned,) = campaign.hero.sheet.techniques
    assert (learned.name, learned.advantages) == ("Hook", {"accurate": 1})
    assert campaign.hero.xp < 40


def test_camp_takes_the_same_typed_choices_as_a_bot(pushovers):
    campaign = begin("book", xp=13, zeni=300)
    sitting = in_camp(campaign, ["learn strength", "buy weighted-gi"])
    assert (campaign.hero.sheet.dots("strength"), campaign.hero.sheet.gear) == (2, ("weighted-gi",))
    assert f"0 XP; {campaign.hero.zeni} Zeni" in sitting.said


def test_a_hint_spends_nothing(pushovers):
    campaign = after_one_bout()
    before = campaign.hero, campaign.days, campaign.dice.position
    assert "Hint: " in in_camp(campaign, ["hint"]).said
    assert (campaign.hero, campaign.days, campaign.dice.position) == before


def test_a_death_attack_that_would_kill_is_announced_once_and_early(pushovers):
    sitting = in_camp(after_one_bout(difficulty="hard"), ["shop", "back"])
    assert sitting.text.count("== ! Death Attack") == 1
    assert "defeats you outright" in " ".join(sitting.text.split())


def test_a_named_save_is_replaced_only_when_asked(pushovers):
    in_camp(begin("arena"), ["back", "save as", "evening"])
    rival = begin("arena", sheet=evolve(ATHLETE, name="Cy"))

    def named():
        return next(save.title for save in list_saves() if save.name == "evening")

    in_camp(rival, ["back", "save as", "evening", ""])
    assert "Bo" in named()
    in_camp(rival, ["back", "save as", "evening", "y"])
    assert "Cy" in named()
