"""Names in the order in which people look for them: Chinese ones by pinyin."""

from functools import cache

from PySide6.QtCore import QCollator, QCollatorSortKey, QLocale, Qt

from moderator_app.tournament.members import Member


@cache
def _collator() -> QCollator:
    collator = QCollator(QLocale("zh_CN"))
    collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    collator.setNumericMode(True)
    return collator


def by_name(member: Member) -> QCollatorSortKey:
    return _collator().sortKey(member.name)
