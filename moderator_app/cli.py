"""The command line. With no command it opens the window."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from moderator_app import __version__, commands
from moderator_app.commands.wildcards import expand
from moderator_app.rules.message import Refusal
from moderator_app.storage.recovery.forwarding import current_folder
from moderator_app.storage.settings import default_data_dir, system_language
from moderator_app.text import LANGUAGES, Language, render, text
from moderator_app.ui.launch import launch

# Each module of `commands` that is a command, with the key of its one-line help.
_COMMANDS = {
    "boards": "boards_command.help",
    "replay": "replay_command.help",
    "report": "report_command.help",
    "roster": "roster_command.help",
    "script": "script_command.help",
    "standings": "standings_command.help",
}


def _add_common_options(parser: ArgumentParser, lang: Language, default: object) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default=default, help=text("cli.lang", lang))
    parser.add_argument("--data-dir", type=Path, metavar="DIR", default=default, help=text("cli.data_dir", lang))


def _parser(argv: Sequence[str], lang: Language) -> ArgumentParser:
    parser = ArgumentParser(prog="werewolf-moderator", description=text("cli.description", lang))
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--demo", action="store_true", help=text("cli.demo", lang))
    _add_common_options(parser, lang, None)
    group = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, help_key in _COMMANDS.items():
        words = text(help_key, lang)
        command = group.add_parser(name, help=words, description=words)
        _add_common_options(command, lang, SUPPRESS)
        # Only the command that is asked for is imported: the window must open quickly.
        if name in argv:
            import_module(f"{commands.__name__}.{name}").add_arguments(command, lang)
    return parser


def _asked_language(argv: Sequence[str]) -> Language:
    words = " ".join(argv).replace("--lang=", "--lang ") + " "
    return next((lang for lang in LANGUAGES if f"--lang {lang} " in words), None) or system_language()


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise take the local code page.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    lang = _asked_language(argv)
    args = _parser(argv, lang).parse_args(argv)
    args.data_dir = (args.data_dir or default_data_dir()).expanduser()
    try:
        if args.command:
            args.data_dir = current_folder(args.data_dir)
            expand(args, lang)
            status: int = import_module(f"{commands.__name__}.{args.command}").run(args, lang)
            return status
        return launch(args.data_dir, args.lang, demo=args.demo)
    except Refusal as refused:
        print(render(refused.reason, lang), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has closed the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
