"""Colours, type and the style sheet."""

import tomllib
from functools import cache, lru_cache
from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from moderator_app.paths import RESOURCES
from moderator_app.ui.kit.look import current_look

BODY = 14

_PALETTE = {
    QPalette.ColorRole.Window: "ground",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "surface",
    QPalette.ColorRole.AlternateBase: "ground",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.Button: "raised",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "on_accent",
    QPalette.ColorRole.PlaceholderText: "muted",
    QPalette.ColorRole.Link: "accent",
}


@cache
def themes() -> dict[str, dict[str, str]]:
    return tomllib.loads((RESOURCES / "theme.toml").read_text("utf-8"))


def name() -> str:
    return current_look().theme


def color(token: str) -> QColor:
    """A colour of the current theme, by its name in `resources/theme.toml`. A role's side is one."""
    return _color(name(), token)


@cache
def _color(theme: str, token: str) -> QColor:
    return QColor(themes()[theme][token])


def px(size: float) -> int:
    """A size at the user's text scale."""
    return round(size * current_look().text_scale / 100)


@cache
def family() -> str:
    """The bundled font, so that Chinese renders on a machine that has none."""
    found = (QFontDatabase.addApplicationFont(str(path)) for path in (RESOURCES / "fonts").glob("*.otf"))
    return next((name for font in found for name in QFontDatabase.applicationFontFamilies(font)), "sans-serif")


def font(size: float = BODY, bold: bool = False) -> QFont:
    return exact_font(px(size), bold)


@cache
def exact_font(pixels: int, bold: bool = False) -> QFont:
    """A font that ignores the text scale, for what is fitted to a space or printed."""
    made = QFont(family())
    made.setPixelSize(max(pixels, 1))
    made.setBold(bold)
    return made


@lru_cache(maxsize=2048)
def advance(text: str, pixels: int, bold: bool = False) -> int:
    """The width of a line in `exact_font`."""
    return QFontMetrics(exact_font(pixels, bold)).horizontalAdvance(text)


def style(window: QWidget) -> None:
    """Each window gets the style sheet. On the application, it would double the time to build a screen of forms."""
    sizes = {f"px{size}": px(size) for size in (16, 18, 20, 34)}
    sheet, icons = Template((RESOURCES / "theme.qss").read_text("utf-8")), (RESOURCES / "icons").as_posix()
    window.setStyleSheet(sheet.substitute(themes()[name()] | sizes, theme=name(), icons=icons))


def apply(app: QApplication) -> None:
    """Restyle every widget for the current look."""
    palette = QPalette()
    for role, token in _PALETTE.items():
        palette.setColor(role, color(token))
    app.setPalette(palette)
    app.setFont(font())
    for window in app.topLevelWidgets():
        if isinstance(window, QMainWindow):
            style(window)


def camp_ink(camp: str | None) -> str:
    """The name of a camp's colour."""
    return {"good": "god", "wolves": "wolf"}.get(camp, "neutral") if camp else "muted"
