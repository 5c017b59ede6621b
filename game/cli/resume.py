"""`kiclash resume`"""

from pathlib import Path

import click

from game.cli.launch import open_screens
from game.cli.options import bot_option, plain_option
from game.play.bracket_files import is_bracket_file
from game.play.resume import resume
from game.rules.errors import UserError
from game.ui.screens.saves import screen_for


@click.command()
@click.argument("save", required=False)
@bot_option
@plain_option
def command(save: str | None, plain: bool) -> None:
    """Continue a game. SAVE is a save's name or its file; by default, the latest."""
    try:
        session = resume(save)
    except UserError as error:
        if save and is_bracket_file(Path(save)):
            raise UserError(*error.problems, "`kiclash bracket --open FILE` reopens a bracket") from None
        raise
    open_screens(session.rules, plain, lambda app: screen_for(app, session), warnings=session.take_warnings())
