"""A sheet that reports on an import or an export, with its warnings first."""

from collections.abc import Sequence

from moderator_app.rules.message import Msg
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.words import words


def tell_outcome(host: Host, title: str, warnings: Sequence[Msg], report: Sequence[Msg] = ()) -> None:
    sheet, lines = Sheet(host, title, 640), LineList(title, size=14)
    lines.set_rows([*(Row(words(line), color="harm") for line in warnings), *(Row(words(line)) for line in report)])
    lines.setMinimumHeight(theme.px(min(60 + 78 * len(warnings) + 26 * len(report), 380)))
    sheet.body.addWidget(lines)
    # So that Enter closes it.
    sheet.close_button.setFocus()
    host.open(sheet)
