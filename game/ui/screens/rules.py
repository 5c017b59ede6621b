"""The rules, searchable."""

from collections.abc import Sequence
from functools import partial

from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset, load_ruleset
from game.ui.dialogs import prose
from game.ui.glossary import Article, search, topics
from game.ui.model import Entry, Go, Item, Menu, Row, Screen, Space
from game.ui.text import Text, wrap

_ARTICLE_ROWS = 6


class RulesScreen(Screen):
    title = "Rules"
    help = ("Type any word, such as influx, soak or beam, or pick a subject to browse it.",)

    def __init__(self, rules: Ruleset, term: str = "") -> None:
        self.rules = rules
        self.found: Sequence[Article] = ()
        if term:
            self._search(term)

    @classmethod
    def about(cls, screen: Screen, term: str = "") -> "RulesScreen":
        """Under the rules that `screen` is played by."""
        return cls(getattr(screen, "rules", None) or load_ruleset(), term)

    def status(self) -> Text:
        return f"{self.rules.name.title()} rules"

    def body(self, space: Space) -> Sequence[Row]:
        if not self.found:
            return ()
        article = self.found[min(self.cursor, len(self.found) - 1)]
        rows = wrap(article.text, space.width - 4)
        blank = [""] * (_ARTICLE_ROWS - len(rows))
        return prose(
            [article.text] if space.plain else [*rows, *blank], f"{article.name} ({_source(article)})"
        )

    def entry(self) -> Entry:
        return Entry("Search", self._search)

    def menu(self) -> Menu:
        if self.found:
            items = [Item(each.name, lambda: None, [[("dim", _source(each))]]) for each in self.found]
            return Menu(items, "Found", detail_rows=0)
        kinds = dict.fromkeys(article.kind for article in topics(self.rules))
        items = [Item(kind[0].upper() + kind[1:], partial(self._browse, kind)) for kind in kinds]
        return Menu(items, "Or browse", detail_rows=0)

    def _search(self, term: str) -> Go:
        if not (found := search(self.rules, term)):
            raise UserError(unknown("rule", term[:40], [article.keys[0] for article in topics(self.rules)]))
        self.found, self.cursor = found, 0
        return None

    def _browse(self, kind: str) -> Go:
        return _Subject(self.rules, kind)


class _Subject(RulesScreen):
    def __init__(self, rules: Ruleset, kind: str) -> None:
        super().__init__(rules)
        self.found = [article for article in topics(rules) if article.kind == kind]


def _source(article: Article) -> str:
    return article.kind + (f", p.{article.page}" if article.page else "")
