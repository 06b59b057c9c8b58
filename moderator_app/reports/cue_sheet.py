"""The cue sheet: a board's nights as they are spoken, and the hand signs that its table should agree on."""

from collections.abc import Sequence

from moderator_app.judging.night_script import night_script
from moderator_app.reports.pages import Page, Table
from moderator_app.rules.board_traits import powers_on
from moderator_app.rules.message import Msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.powers.check import ANSWER_IF_CHECK
from moderator_app.text import Language, has, render, text


def _lines(script: Script | Sequence[Msg], lang: Language) -> str:
    lines: list[str] = []
    for part in script:
        if isinstance(part, Msg):
            lines.append(render(part, lang))
        elif isinstance(part, Enter) or part.promised or part in ANSWER_IF_CHECK:
            lines[-1] += "  " + text("cue_sheet.enter" if isinstance(part, Enter) else "cue_sheet.sign", lang)
    return "\n".join(lines)


def _night(setup: Setup, number: int, lang: Language) -> Page:
    night = night_script(setup, number)
    rows = [
        [text("title.dusk", lang), _lines(night.nightfall, lang)],
        *(
            [
                text(f"step.{call.step}", lang),
                (text("cue_sheet.lap", lang) + "\n") * call.lap + _lines(call.script, lang),
            ]
            for call in night.calls
        ),
        [text("script_command.dawn", lang), _lines(night.dawn, lang)],
    ]
    title = text("cue_sheet.first" if number == 1 else "cue_sheet.later", lang, board=setup.board.name.get(lang))
    return Page(title, text("cue_sheet.note", lang), [Table("", ["", ""], rows, (22, 78), padding=3, size=14)])


def _signs(setup: Setup, lang: Language) -> Page:
    board = setup.board
    answers = [
        [text("cue_sheet.yes", lang), render(hand_signs.thumb(True), lang)],
        [text("cue_sheet.no", lang), render(hand_signs.thumb(False), lang)],
        [text("cue_sheet.nothing", lang), render(hand_signs.NOTHING, lang)],
    ]
    numbers = [
        [text("word.seat", lang, numbers=n), render(hand_signs.number(n), lang)] for n in range(1, board.seats + 1)
    ]
    roles = [[text(f"role.{role}", lang), text(f"role_sign.{role}", lang)] for role in board.cards]
    skills = dict.fromkeys(power.id for power in powers_on(board) if has(f"skill_sign.{power.id}"))
    roles += [[text(f"skill.{skill}", lang), text(f"skill_sign.{skill}", lang)] for skill in skills]
    tables = {"cue_sheet.answers": answers, "cue_sheet.numbers": numbers, "cue_sheet.roles": roles}
    blocks = [Table(text(key, lang), ["", ""], rows, (36, 64), padding=1) for key, rows in tables.items()]
    return Page(text("cue_sheet.signs", lang), text("cue_sheet.signs_note", lang), blocks)


def cue_sheet(setup: Setup, lang: Language) -> list[Page]:
    return [_night(setup, 1, lang), _night(setup, 2, lang), _signs(setup, lang)]
