"""Writes a bout that was fought as a scenario, to be edited and run."""

import zlib
from collections.abc import Sequence
from typing import Any

import attrs

from game.combat.engine.action import ACTIONS
from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN
from game.combat.model.setup import Setup, Stage
from game.play.recording import Take
from game.play.scenarios import run_steps
from game.rules.decisions import DECLINE
from game.rules.errors import UserError
from game.rules.ids import DecisionId
from game.storage.io.toml_files import inline, toml_text
from game.storage.packs.rulesets import ruleset_data
from game.storage.saves.games import PlayedChoice
from game.storage.saves.replays import Faces, Replay
from game.storage.scenarios.fighters import member_data
from game.storage.scenarios.files import number_or_text, parse_scenario
from game.storage.scenarios.stages import ground_data

_SEAL = "# Exported by Ki Clash"


@attrs.define
class _Written:
    by: str
    move: PlayedChoice
    kind: DecisionId
    dice: Faces
    meters: dict[str, int]


def scenario_text(replay: Replay) -> str:
    """Each step has its dice, and expects the meters that it changed, under the rules as they now are."""
    return _sealed(_toml(replay))


def is_unedited_export(text: str) -> bool:
    """An export is there to be edited, and is then its author's own work."""
    if text.startswith(_SEAL):
        return text == _sealed(text.partition("\n")[2])
    # 1.0 wrote no seal, but playing one of its exports and exporting that gives the same text.
    try:
        run = run_steps(parse_scenario(text))
        return not run.failures and _toml(run.recorder.replay()) == text
    except UserError:
        return False


def _sealed(text: str) -> str:
    return f"{_SEAL} ({zlib.crc32(text.encode()):08x}). Once edited, it is not replaced unasked.\n{text}"


def _toml(replay: Replay) -> str:
    opening, played = _play_again(replay)
    steps: list[_Written] = []
    for each, needed in zip(played, _needed(played), strict=True):
        if needed:
            steps.append(each)
        else:
            before = steps[-1] if steps else opening
            before.dice, before.meters = _joined(before.dice, each.dice), each.meters
    if steps:
        steps[0].dice = _joined(opening.dice, steps[0].dice)
    seed = replay.stream.removesuffix("/dice")
    head = {"title": replay.title, "seed": number_or_text(seed)}
    parts = [toml_text(head | ruleset_data(replay.rules) | _setup_data(replay.setup))]
    for before, step in zip([opening, *steps], steps, strict=False):
        changed = {key: value for key, value in step.meters.items() if value != before.meters[key]}
        keys = {"by": step.by, "do": str(step.move.choice), "dice": step.dice, "expect": changed}
        parts.append("[[steps]]\n" + "".join(f"{k} = {inline(v)}\n" for k, v in keys.items() if v))
    return "\n".join(parts)


def _play_again(replay: Replay) -> tuple[_Written, list[_Written]]:
    """Any reaction left open at the end is declined, as a scenario would."""
    take = Take(replay.setup, replay.rules, replay.stream, replay.steps[0].dice)
    bout = take.bout
    opening = _Written("", PlayedChoice(DECLINE, {}), TURN, take.steps[0].dice, _meters(bout))
    waiting = list(reversed(replay.steps[1:]))
    played = []
    while (decision := bout.decision) and (waiting or decision.optional):
        move = (
            PlayedChoice(bout.read(waiting[-1].choice), waiting.pop().dice)
            if waiting
            else PlayedChoice(DECLINE, {})
        )
        played.append(_Written(decision.who, move, decision.kind, take.play(move).dice, _meters(bout)))
    return opening, played


def _needed(played: Sequence[_Written]) -> list[bool]:
    """A declined reaction goes without saying, unless the next step would be taken for its answer."""
    needed: list[bool] = []
    following = None
    for each in reversed(played):
        answers = ("decline", *ACTIONS[each.kind])
        mistaken = following is not None and following.by == each.by and following.move.choice.verb in answers
        needed.append(each.move.choice != DECLINE or mistaken)
        following = each if needed[-1] else following
    return needed[::-1]


def _joined(first: Faces, then: Faces) -> Faces:
    return {label: (*first.get(label, ()), *then.get(label, ())) for label in {**first, **then}}


def _meters(bout: Bout) -> dict[str, int]:
    """A scenario cannot name a follower, which is not among its fighters."""
    entered = [each for each in bout.fighters if not each.is_follower]
    return {f"{each.name}.{meter}": getattr(each, meter) for each in entered for meter in ("life", "ki")}


def _setup_data(setup: Setup) -> dict[str, Any]:
    terms = attrs.asdict(setup.stage, filter=lambda _, value: bool(value))
    defaults = attrs.asdict(Stage())
    stage = {key: value for key, value in terms.items() if key != "ground" and value != defaults[key]}
    return stage | ground_data(setup.stage.ground) | {"fighters": list(map(member_data, setup.entrants))}
