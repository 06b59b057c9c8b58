"""A mark in words: the moment, the right answer, and the rule."""

from moderator_app.practice.grading import Mark
from moderator_app.ui.kit.line_list import Row
from moderator_app.ui.kit.words import tr, words


def feedback_rows(mark: Mark, fatal: bool = False) -> list[Row]:
    verdict = tr("practice.right" if mark.correct else "practice.late" if mark.late else "practice.wrong")
    verdict += f" · {tr('exam.fatal_mark')}" * fatal
    heading = " · ".join(dict.fromkeys((verdict, words(mark.moment), tr(f"topic.{mark.topic}"))))
    rows = [Row(heading, color="help" if mark.correct else "harm", heading=True)]
    rows += [Row(words(line), color="muted") for line in mark.scene]
    rows.append(Row(words(mark.ask)))
    if mark.late:
        rows.append(Row(tr("practice.took", seconds=round(mark.seconds)), color="harm"))
    elif not mark.correct:
        rows.append(Row(tr("practice.given", answer=mark.given), color="harm"))
    rows.append(Row(tr("practice.wanted", answer=mark.right), color="help"))
    rows += [Row(words(line)) for line in mark.why]
    return rows + [Row(tr("practice.rule", rule=rule), color="muted") for rule in mark.rules]
