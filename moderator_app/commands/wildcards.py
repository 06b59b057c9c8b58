"""`*` and `?` in the names of files to read. The shells of Windows leave them to the program."""

import glob
import os
import sys
from argparse import Namespace

from moderator_app.rules.message import refuse
from moderator_app.text import Language, text

# The arguments that name one file to read. `files` names several.
_SINGLE = ("file", "check", "board")


def _matches(name: str, lang: Language) -> list[str]:
    """A name that matches nothing stays, so that the command refuses it as it does any missing file."""
    if not {"*", "?"} & set(name) or os.path.lexists(name):
        return [name]
    # Brackets are ordinary in the names of files and folders.
    found = sorted(glob.glob(name.replace("[", "[[]")))  # noqa: PTH207 (`Path.glob` takes no absolute pattern)
    if not found:
        print(text("file.no_match", lang, pattern=name), file=sys.stderr)
    return found or [name]


def expand(args: Namespace, lang: Language) -> None:
    """Each match has the type of its pattern: text or a path."""
    if "files" in args:
        args.files = [type(given)(name) for given in args.files for name in _matches(str(given), lang)]
    for argument in _SINGLE:
        if given := getattr(args, argument, None):
            first, *others = _matches(str(given), lang)
            if others:
                raise refuse("file.many_match", pattern=str(given), count=1 + len(others))
            setattr(args, argument, type(given)(first))
