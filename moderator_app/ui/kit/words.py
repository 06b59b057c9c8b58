"""The catalogue in the window's language, and in the language that the judge speaks."""

from moderator_app import text
from moderator_app.rules.message import Arg, Msg
from moderator_app.text import Language
from moderator_app.ui.kit.look import current_look


def language() -> Language:
    return current_look().language


def spoken_language() -> Language:
    return current_look().spoken_language


def tr(key: str, /, **args: Arg) -> str:
    return text.render(Msg(key, args), language())


def words(message: Msg) -> str:
    return text.render(message, language())


def opening(message: Msg) -> str:
    """The message with its first letter in upper case, for a phrase that stands alone."""
    phrase = words(message)
    return phrase[:1].upper() + phrase[1:]


def spoken(*lines: Msg) -> str:
    """Lines to say aloud, run together."""
    lang = spoken_language()
    return ("" if lang == "zh" else " ").join(text.render(line, lang) for line in lines)
