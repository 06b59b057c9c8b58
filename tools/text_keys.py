"""A mypy plugin that checks the text keys which f-strings build.

It spells out every key that an f-string can give, from the `Literal` and enum types of its fields, and reports
those that the catalogue lacks. A field of plain `str` is an error, unless the pattern is in `text_families.py`.
"""

import re
from hashlib import sha256
from itertools import product

from mypy.nodes import CallExpr, ConditionalExpr, Expression, ListExpr, StrExpr
from mypy.plugin import MethodContext, Plugin, ReportConfigContext
from mypy.types import Instance, LiteralType, NoneType, Type, UnionType, get_proper_type
from text_families import FAMILIES

from moderator_app import text

KEYS = frozenset(text.entries())
_FINGERPRINT = sha256(" ".join(sorted(KEYS | FAMILIES.keys())).encode()).hexdigest()
_SHAPE = re.compile(r"([a-z_]+|\*)\.[A-Za-z_0-9*]+")
_FILE = re.compile(r".*\.(csv|html|json|md|ogg|pdf|png|sqlite3|svg|toml|wav|xlsx)")


def _of_type(kind: Type) -> list[str] | None:
    """Every string that a value of this type formats as, or `None` if there is no end to them."""
    kind = get_proper_type(kind)
    if isinstance(kind, UnionType):
        parts = [_of_type(item) for item in kind.items]
        return None if None in parts else [value for part in parts for value in part]
    if isinstance(kind, Instance) and kind.last_known_value:
        return _of_type(kind.last_known_value)
    if isinstance(kind, LiteralType):
        return _of_type(kind.fallback.type[kind.value].type) if kind.is_enum_literal() else [str(kind.value)]
    if isinstance(kind, Instance) and kind.type.has_base("enum.StrEnum"):
        return [value for name in kind.type.enum_members for value in _of_type(kind.type[name].type) or [name.lower()]]
    return ["None"] if isinstance(kind, NoneType) else None


def _of_field(field: Expression, context: MethodContext) -> list[str] | None:
    if isinstance(field, StrExpr):
        return [field.value]
    if isinstance(field, ConditionalExpr):
        one, other = _of_field(field.if_expr, context), _of_field(field.else_expr, context)
        return one and other and one + other
    return _of_type(context.api.get_expression_type(field))


def _check(context: MethodContext) -> Type:
    # mypy reads an f-string as "".join(["area.", "{:{}}".format(field, "")]).
    joined = context.args[0][0]
    if isinstance(joined, ListExpr) and all(isinstance(part, StrExpr | CallExpr) for part in joined.items):
        pattern = "".join(part.value if isinstance(part, StrExpr) else "*" for part in joined.items)
        if _SHAPE.fullmatch(pattern) and not _FILE.fullmatch(pattern) and pattern not in FAMILIES:
            parts = [_of_field(part if isinstance(part, StrExpr) else part.args[0], context) for part in joined.items]
            if None in parts:
                context.api.fail(f"The text keys {pattern} cannot be listed: use a Literal or an enum", context.context)
            elif missing := sorted({"".join(each) for each in product(*parts)} - KEYS):
                context.api.fail(f"Not in the catalogue: {', '.join(missing)}", context.context)
    return context.default_return_type


class TextKeys(Plugin):
    def get_method_hook(self, fullname):
        return _check if fullname == "builtins.str.join" else None

    def report_config_data(self, context: ReportConfigContext):
        # So that a change to the catalogue checks the source again.
        return _FINGERPRINT if context.id.startswith("moderator_app") else None


def plugin(version):
    return TextKeys
