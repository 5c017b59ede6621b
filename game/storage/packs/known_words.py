"""The words of the code that a row may use."""

from collections.abc import Iterable

from game.combat.engine.action import ACTIONS
from game.combat.engine.hooks import HOOK_MOMENTS
from game.combat.rounds.scheduler import SCHEDULERS
from game.combat.saga.omens import OMEN
from game.rules.library import Library
from game.rules.schema import Word
from game.rules.spelling import Vocabulary
from game.storage.packs.tables import is_usable
from game.storage.vocabulary import ATTRIBUTE_WORDS, SKILL_WORDS


def known_words(word: Word, library: Library) -> Vocabulary:
    def switched_on(what: str, named: Iterable[tuple[str, object]]) -> Vocabulary:
        return Vocabulary(what, [name for name, code in named if is_usable(code.__module__, library)])

    match word:
        case Word.ACTION:
            return switched_on("action", (each for verbs in ACTIONS.values() for each in verbs.items()))
        case Word.ATTACK:
            return Vocabulary("attack", [*known_words(Word.ACTION, library).words, OMEN])
        case Word.HOOK:
            return switched_on(
                "hook", (each for moment in HOOK_MOMENTS.values() for each in moment.hooks.items())
            )
        case Word.SCHEDULER:
            return switched_on("scheduler", SCHEDULERS.items())
        case Word.MOMENT:
            return Vocabulary(
                "moment", [name for name, moment in HOOK_MOMENTS.items() if moment.has_triggers]
            )
        case Word.ATTRIBUTE:
            return ATTRIBUTE_WORDS
        case Word.SKILL:
            return SKILL_WORDS
        case Word.DOT:
            return Vocabulary("stat", [*ATTRIBUTE_WORDS.words, *SKILL_WORDS.words, "power-level"])
        case Word.OPTION:
            return Vocabulary("option", {**library.rows("advantages"), **library.rows("disadvantages")})
