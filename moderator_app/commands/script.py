"""`script`: print what the judge says in one night, or write it as speech."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from moderator_app.commands.tables import print_json
from moderator_app.judging.night_script import Night, night_script
from moderator_app.rules.message import Refusal, refuse
from moderator_app.rules.model.board import Board, Setup
from moderator_app.sound import audio
from moderator_app.sound.night import night_lines, spoken_night
from moderator_app.sound.voice import Voice
from moderator_app.storage.boards import RESERVED_IDS, all_boards, is_shipped, read_board
from moderator_app.storage.files import write_bytes
from moderator_app.text import Language, render, text


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    def night(value: str) -> int:
        if not value.isdecimal() or int(value) < 1:
            raise ArgumentTypeError(text("script_command.bad_night", lang, value=value))
        return int(value)

    def wav_file(value: str) -> Path:
        if Path(value).suffix.lower() != ".wav":
            raise ArgumentTypeError(text("script_command.not_wav", lang, value=value))
        return Path(value)

    parser.add_argument("board", metavar="BOARD", help=text("script_command.board", lang))
    parser.add_argument("--night", type=night, default=1, metavar="N", help=text("script_command.night", lang))
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help=text("cli.json", lang))
    output.add_argument("--audio", type=wav_file, metavar="OUT.wav", help=text("script_command.audio", lang))


def _board(name: str, folder: Path) -> Board:
    boards = all_boards(folder)[0]
    # A name that was the user's own stays his when a later release ships a board of that name.
    in_order = sorted(boards.values(), key=lambda board: is_shipped(board) and board.id not in RESERVED_IDS)
    named = (board for board in in_order if name in (board.name.zh, board.name.en))
    if found := boards.get(name) or next(named, None):
        return found
    if Path(name).is_file():
        return read_board(Path(name))
    raise refuse("script_command.no_board", name=name, known=tuple(boards))


def _write_audio(night: Night, path: Path, lang: Language, data_dir: Path) -> None:
    if reason := audio.no_decoder():
        raise Refusal(reason)
    voice = Voice(lang, data_dir, lambda trouble: print(render(trouble, lang), file=sys.stderr))
    samples = spoken_night(night, voice)
    if lacking := tuple(dict.fromkeys(name for line in night_lines(night) for name in voice.lacking(line))):
        print(text("script_command.unspoken", lang, names=lacking), file=sys.stderr)
    write_bytes(path, audio.wav(samples))
    print(text("script_command.written", lang, file=str(path), seconds=round(len(samples) / audio.RATE)))


def run(args: Namespace, lang: Language) -> int:
    board = _board(args.board, args.data_dir)
    night = night_script(Setup(board, board.house_rules), args.night)
    if args.audio:
        _write_audio(night, args.audio, lang, args.data_dir)
        return 0
    if args.json:
        print_json([{"step": call.step, "say": [render(line, lang) for line in call.lines]} for call in night.calls])
        return 0
    parts = [
        (text("title.dusk", lang), night.nightfall),
        *((text(f"step.{call.step}", lang), call.lines) for call in night.calls),
        (text("script_command.dawn", lang), night.dawn),
    ]
    for title, lines in parts:
        print(title, *(f"  {render(line, lang)}" for line in lines), sep="\n")
    return 0
