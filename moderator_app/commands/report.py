"""`report`: one game as a web page or as a long picture."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from moderator_app.commands.tables import print_warning
from moderator_app.review.page import page
from moderator_app.rules.message import refuse
from moderator_app.storage.boards import all_boards
from moderator_app.storage.files import write_bytes
from moderator_app.storage.records.reader import read_record
from moderator_app.text import Language, text
from moderator_app.ui.system_check import check_system


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=text("report_command.file", lang))
    out = text("report_command.output", lang)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help=out)
    parser.add_argument("--no-notes", action="store_true", help=text("report_command.no_notes", lang))


def run(args: Namespace, lang: Language) -> int:
    kind = args.output.suffix.lower()
    if kind not in (".html", ".htm", ".png"):
        raise refuse("report_command.suffix", file=str(args.output))
    record = read_record(args.file, all_boards(args.data_dir)[0])
    print_warning(args.file, record.warning, record.remark, lang=lang)
    game = record.game()
    if kind == ".png":
        check_system(window=False)
        # Qt takes 210 ms to load, and a web page does not need it.
        from moderator_app.ui.review.poster import poster, start_off_screen  # noqa: PLC0415

        start_off_screen()
        data = poster(game, lang, not args.no_notes)
    else:
        data = page(game, lang, not args.no_notes).encode()
    write_bytes(args.output, data)
    print(text("ui.saved", lang, file=str(args.output)))
    return 0
