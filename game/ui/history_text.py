"""Words for the history, the feats, and a run to pass on."""

from game.campaign.kinds.registry import options
from game.campaign.results import run_record
from game.campaign.run import Run
from game.campaign.start import LADDER_FOOT
from game.campaign.tables import FEATS, STARTS
from game.fighters.roster import character_named
from game.play.career import Career
from game.rules.library import Library
from game.storage.saves.history import Played
from game.ui.shell import shell_command
from game.ui.text import Text, styled


def terms_of(played: Played) -> str:
    level = f"rung {played.rung}" if played.rung else played.difficulty
    parts = (played.kind.title(), level, f"{played.rules} rules", f"seed {played.seed}")
    return ", ".join(filter(None, (*parts, played.player and f"played by {played.player}")))


def feat_lines(career: Career, library: Library) -> list[str]:
    done = career.feats(library)
    return [
        f"[{'x' if feat in done else ' '}] {feat.name}: {feat.summary} "
        f"Opens {library[STARTS][feat.opens].name}."
        for feat in library[FEATS].values()
    ]


def newly_opened(career: Career, library: Library) -> list[str]:
    """By the latest run."""
    before = Career(career.runs[1:])
    feats = [feat for feat in career.feats(library) if feat not in before.feats(library)]
    opened = ", ".join(f"{library[STARTS][feat.opens].name} (for {feat.name})" for feat in feats)
    lines = [f"New starts: {opened}."] * bool(feats)
    rung = career.highest_rung(library)
    return lines + [f"Rung {rung} of the ladder is open."] * (rung > before.highest_rung(library))


def challenge(run: Run) -> list[Text]:
    """How it went, and the command that deals a friend the same run."""
    terms, record, hero = run.terms, run_record(run), character_named(run.hero.name, run.rules)
    flags = {
        "--seed": terms.seed,
        "--difficulty": terms.difficulty * (terms.difficulty != LADDER_FOOT),
        "--rung": terms.rung or "",
        "--fighter": hero.id if hero and hero.role == "hero" else "",
        "--villain": terms.villain,
        "--start": terms.start,
        "--entrants": terms.entrants or "",
        "--rules": run.rules.name * (run.rules.name != "saga"),
    }
    words = [str(word) for flag, value in flags.items() if value != "" for word in (flag, value)]
    words += [option.flag for option in options() if terms.has(option.key)]
    words += [word for variant in run.rules.variants for word in ("--variant", variant)]
    result = "took the title" if record["won"] else f"got as far as: {record['reached']}"
    return [
        f"Ki Clash: {run.hero.name} {result}. Your turn{', with the same packs' * bool(run.rules.packs)}:",
        styled(shell_command("play", terms.kind, *words), "command"),
    ]
