"""Every run and duel. Each has a file, so a damaged one or a second game costs no other its place."""

from collections.abc import Iterator
from itertools import chain, count, takewhile
from pathlib import Path

from attrs import evolve, frozen

from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.rules.seeds import Seed
from game.rules.spelling import slug
from game.storage.io.atomic import write_atomically
from game.storage.io.converter import converter
from game.storage.io.home import home
from game.storage.io.json_files import Format, distrusting, files_in
from game.storage.saves.hall import Honour, read_honour
from game.storage.saves.recordings import saved_games

HISTORY = Format("history", migrations=(), sealed=True)
DUEL = "duel"


@frozen(kw_only=True)
class Played:
    saved: str
    """When it was last added to, in ISO form."""
    kind: str
    """A kind of campaign, or DUEL."""
    hero: str
    seed: Seed
    rules: str
    won: bool = False
    finished: bool = False
    ended: str = ""
    """How, in words. Until it is finished, where it stands."""
    player: str = ""
    """The AI that played the hero, if no person did."""
    difficulty: str = ""
    rung: int = 0
    villain: str = ""
    wins: int = 0
    lessons: int = 0
    blow: int = 0
    best: str = ""
    """The hero's greatest blow: its damage, and in words."""
    offers: tuple[str, ...] = ()
    replays: tuple[str, ...] = ()
    """Names of files in the replays folder."""
    sheet: Sheet | None = None
    last_save: str = ""
    """Once it is finished, the stamp of the save that it left behind."""

    def replay_files(self) -> list[Path]:
        """Those that have not been cleared out."""
        return [path for name in self.replays if (path := home() / "replays" / Path(name).name).is_file()]


def _path(game: str) -> Path:
    return home() / "history" / f"{slug(game)}.json"


def write_played(game: str, played: Played) -> None:
    write_atomically(_path(game), HISTORY.encode({"played": converter.unstructure(played)}))


def _entry_names(game: str) -> Iterator[str]:
    return chain([game], (f"{game}-{n}" for n in count(2)))


def open_entry(game: str) -> str:
    """The game's own, unless that is finished: playing on from an earlier save makes another."""
    names = _entry_names(game)
    return next(name for name in names if not ((played := played_so_far(name)) and played.finished))


def has_ended_from(game: str, stamp: str) -> bool:
    """Whether the save with this stamp was the last of a game that is finished."""
    entries = takewhile(bool, map(played_so_far, _entry_names(game)))
    return any(each and each.last_save == stamp for each in entries)


def played_so_far(game: str) -> Played | None:
    try:
        return _read(_path(game))
    except UserError:
        return None


def _read(path: Path) -> Played:
    data = HISTORY.read(path)
    with distrusting(str(path)):
        return converter.structure(data["played"], Played)


def read_history(unreadable: dict[Path, str] | None = None) -> list[Played]:
    """Newest first, with the titles that only the hall of fame knows. Bad files go into `unreadable`."""
    found: list[Played] = []
    titles, open_games = set(), saved_games()
    for path in (*files_in(home() / "history"), *files_in(home() / "hall")):
        game = path.stem.partition("-")[0]
        try:
            if path.parent.name == "history":
                found.append(played := _as_it_stands(_read(path), open_games is None or game in open_games))
                titles |= {game} if played.won else set()
            elif path.stem not in titles:
                with distrusting(str(path)):
                    found.append(_from_the_hall(read_honour(path)))
        except UserError as error:
            if unreadable is not None:
                unreadable[path] = error.problems[0]
    return sorted(found, key=lambda each: each.saved, reverse=True)


def _as_it_stands(played: Played, has_a_save: bool) -> Played:
    if played.finished:
        return played
    return evolve(played, ended=f"{'Under way' if has_a_save else 'Abandoned'}: {played.ended}")


def _from_the_hall(honour: Honour) -> Played:
    shared = ("kind", "seed", "rules", "difficulty", "rung", "wins")
    data = {"kind": "tournament", "seed": 0, "rules": "arena"} | {
        key: honour.record[key] for key in shared if key in honour.record
    }
    played = converter.structure({**data, "saved": honour.saved, "hero": honour.sheet.name}, Played)
    return evolve(played, won=True, finished=True, ended="Champion", sheet=honour.sheet)
