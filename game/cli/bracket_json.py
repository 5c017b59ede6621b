"""What `kiclash bracket --json` prints."""

from game.brackets.bracket import GROUPS, Match
from game.brackets.groups import letter
from game.fighters.sheet import Sheet
from game.play.quick_brackets import Leg, QuickBracket
from game.rules.seeds import read_seed
from game.rules.spelling import slug
from game.ui.brackets.report import Report


def result(report: Report) -> dict[str, object]:
    bracket, draw, odds = report.bracket, report.bracket.draw, report.odds
    found: dict[str, object] = {
        "seed": read_seed(bracket.seed),
        "format": GROUPS if draw.groups else draw.format,
        "best_of": bracket.best_of,
        "champion": draw.champion or None,
        "entrants": [{"seed": n, **_entrant(bracket, name)} for n, name in enumerate(draw.entrants, 1)],
        "bouts": [_bout(bracket, match) for match in draw.matches if match.winner],
        "standings": [
            {key: getattr(each, key) for key in ("place", "name", "wins", "losses", "ahead_on")}
            | {slug(heading).replace("-", "_"): figure for heading, figure in each.figures.items()}
            for each in draw.standings
        ],
        "tie_breaks": draw.system.tie_breaks(draw),
    }
    if odds:
        found |= {"runs": odds.runs, "odds": odds.shares, "intervals": odds.intervals, "fought": odds.bouts}
    return found


def _entrant(bracket: QuickBracket, name: str) -> dict[str, object]:
    def fighter(sheet: Sheet, player: str) -> dict[str, object]:
        return {"name": sheet.name, "race": sheet.race, "style": sheet.style, "ai": player}

    members = [fighter(*each) for each in bracket.members(name)]
    return {"name": name, "members": members} if name in bracket.teams else members[0]


def _bout(bracket: QuickBracket, match: Match) -> dict[str, object]:
    def ending(leg: Leg) -> dict[str, object]:
        return {"winner": leg.winner, "how": leg.how or None, "rounds": leg.rounds or None}

    legs = bracket.legs_of(match)
    return {
        **{key: getattr(match, key) for key in ("number", "part", "side", "round", "fighters")},
        **({"group": letter(match.group)} if match.group else {}),
        **ending(legs[-1]),
        **({"score": bracket.score(match), "legs": list(map(ending, legs))} if bracket.best_of > 1 else {}),
    }
