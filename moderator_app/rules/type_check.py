"""Checking a value made in code against its annotations. One that is read from a file is checked as it is read."""

import msgspec

from moderator_app.rules.message import Msg, msg


def type_fault(value: msgspec.Struct) -> Msg | None:
    """Why `value` could not be stored and read back, such as a misspelt word of a `Literal`."""
    try:
        msgspec.convert(msgspec.to_builtins(value), type(value))
    except msgspec.ValidationError as error:
        return msg("file.invalid", detail=f"{type(value).__name__}: {error}")
    return None
