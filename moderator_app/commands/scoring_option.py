"""`--scoring`, which scores records by another table than their own."""

from argparse import ArgumentParser, Namespace

from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.scoring_tables import find_scoring
from moderator_app.text import Language, text


def add_scoring_option(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("--scoring", metavar="NAME|FILE", help=text("cli.scoring", lang))


def chosen_scoring(args: Namespace) -> ScoringTable | None:
    """Raises `Refusal`."""
    wanted = getattr(args, "scoring", None)
    return None if wanted is None else find_scoring(wanted, args.data_dir)
