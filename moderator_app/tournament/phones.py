"""Phone numbers, which sign-up lists carry and which must never reach a ranking or a poster."""

import re

_LABEL = r"(?:(?:(?:联系|聯[繫絡])?(?:电话|電話|手机|手機|方式)[号號]?[码碼]?|\b(?:tel|phone|mobile|qq))[.:： ]{0,3})?"
_GAP = "[-－–—_. ]?"
# The most certain forms first, so that the digits which end a name stay with it.
_FORMS = (
    rf"(?:(?:[(（][+＋]?86[)）]|(?:[+＋]|00)?86){_GAP})?[1１][3-9３-９]\d{_GAP}[\d*]{{4}}{_GAP}\d{{4}}",
    r"[+＋]\d(?:[-() ]{0,2}\d){7,14}",
    r"(?:[(（]\d{2,4}[)）] ?|(?<!\d)0\d{2,3}[-－])\d{3,4}[- ]?\d{4}",
    r"(?:(?<!\d)\d{8,}|(?<= )\d{7})",
    r"(?<!\d)(?:\d{2,4}[-. ]\d{3,4}[-. ]\d{3,4}|\d{4}[- ](?:\d{4}|\d{6}))",
    r"(?<!\d)\d(?:[- ]?\d){9,}",
)
_PHONES = [re.compile(rf"{_LABEL}{form}(?!\d)", re.I) for form in _FORMS]
_HOLE = re.compile(r"[-—–_/|+:：,，;；、 ]{0,8}(?:[(（\[【] ?\0 ?[)）\]】]|\0)[-—–_/|:：,，;；、 ]*")


def without_phones(text: str) -> tuple[str, list[str]]:
    """The text without its phone numbers, or the marks that joined them on, and those numbers."""
    found: list[str] = []
    for phone in _PHONES:
        found += phone.findall(text)
        text = phone.sub("\0", text)
    return (" ".join(_HOLE.sub(" ", text).split()) if found else text), found
