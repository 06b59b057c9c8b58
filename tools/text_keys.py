"""A mypy plugin that checks the text keys which f-strings build.

It spells out every key that an f-string can give, from the `Literal` and `StrEnum` types of its fields, and reports
those that the catalogue lacks. A field of plain `str` is an error, unless the pattern is in `text_families.py`.
"""

import re
from hashlib import sha256
from itertools import product

from mypy.nodes import CallExpr, ConditionalExpr, Expression, ListExpr, MemberExpr, NameExpr, StrExpr, TypeInfo
from mypy.plugin import FunctionContext, MethodContext, Plugin, ReportConfigContext
from mypy.types import Instance, LiteralType, NoneType, Type, UnionType, get_proper_type
from text_families import FAMILIES, OPTIONAL_FAMILIES

from moderator_app import text

Context = FunctionContext | MethodContext
# The strings that an expression can format as. `None` among them stands for any string at all.
Values = list[str | None]

_KEYS = frozenset(text.entries())
_FINGERPRINT = sha256(repr([sorted(each) for each in (_KEYS, FAMILIES, OPTIONAL_FAMILIES)]).encode()).hexdigest()
_KEY_SHAPE = re.compile(r"[a-z_*]+\.[A-Za-z_0-9*]+")
_FILE_NAME = re.compile(r".*\.(csv|html|json|md|ogg|pdf|png|sqlite3|svg|toml|wav|xlsx)")
# The functions whose first argument is a key.
_TAKES_A_KEY = re.compile(r"moderator_app\..*\.(Msg|msg|refuse|text|tr)")


def _of_member(enum: TypeInfo, name: str) -> Values:
    if not enum.has_base("enum.StrEnum"):
        return [None]
    values = _of_type(enum[name].type)
    # With no literal value, it is `auto()`.
    return [name.lower()] if None in values else values


def _of_type(kind: Type | None) -> Values:
    kind = get_proper_type(kind)
    if isinstance(kind, UnionType):
        return [value for item in kind.items for value in _of_type(item)]
    if isinstance(kind, LiteralType):
        return _of_member(kind.fallback.type, kind.value) if kind.is_enum_literal() else [str(kind.value)]
    if isinstance(kind, Instance) and kind.last_known_value:
        return _of_type(kind.last_known_value)
    if isinstance(kind, Instance) and kind.type.is_enum:
        return [value for name in kind.type.enum_members for value in _of_member(kind.type, name)] or [None]
    return ["None"] if isinstance(kind, NoneType) else [None]


def _branches(expression: Expression) -> list[Expression]:
    if isinstance(expression, ConditionalExpr):
        return _branches(expression.if_expr) + _branches(expression.else_expr)
    return [expression]


def _of_piece(piece: StrExpr | CallExpr, context: Context) -> Values:
    if isinstance(piece, StrExpr):
        return [piece.value]
    field, spec = piece.args
    # A conversion or a format, as in `{x!r}` or `{x:02}`, changes the value.
    if piece.callee.expr.value != "{:{}}" or not isinstance(spec, StrExpr) or spec.value:
        return [None]
    return [value for branch in _branches(field) for value in _of_type(context.api.get_expression_type(branch))]


def _is_call_on_a_literal(expression: Expression, method: str) -> bool:
    callee = expression.callee if isinstance(expression, CallExpr) else None
    return isinstance(callee, MemberExpr) and callee.name == method and isinstance(callee.expr, StrExpr)


def _pieces(expression: Expression) -> list[StrExpr | CallExpr]:
    """Empty unless it is an f-string, which mypy reads as `"".join(["area.", "{:{}}".format(field, "")])`."""
    if not _is_call_on_a_literal(expression, "join") or not isinstance(expression.args[0], ListExpr):
        return []
    pieces = expression.args[0].items
    fields = [piece for piece in pieces if not isinstance(piece, StrExpr)]
    return pieces if all(_is_call_on_a_literal(field, "format") and len(field.args) == 2 for field in fields) else []


def _pattern(pieces: list[StrExpr | CallExpr]) -> str:
    return "".join(piece.value if isinstance(piece, StrExpr) else "*" for piece in pieces)


def _looks_like_a_key(pieces: list[StrExpr | CallExpr]) -> bool:
    fields = [piece.args[0] for piece in pieces if isinstance(piece, CallExpr)]
    names_a_module = any(isinstance(field, NameExpr | MemberExpr) and field.name == "__name__" for field in fields)
    pattern = _pattern(pieces)
    return bool(_KEY_SHAPE.fullmatch(pattern)) and not _FILE_NAME.fullmatch(pattern) and not names_a_module


def _check(pieces: list[StrExpr | CallExpr], context: Context) -> None:
    pattern = _pattern(pieces)
    # The catalogue itself builds keys from the formats in its templates, which `text_families.FORMATS` covers.
    if pattern in OPTIONAL_FAMILIES or context.api.tree.fullname == text.__name__:
        return
    keys = list(product(*(_of_piece(piece, context) for piece in pieces)))
    if pattern not in FAMILIES and any(None in key for key in keys):
        context.api.fail(f"The text keys {pattern} cannot be listed: use a Literal or an enum", context.context)
    elif missing := sorted({"".join(key) for key in keys if None not in key} - _KEYS):
        context.api.fail(f"Not in the catalogue: {', '.join(missing)}", context.context)


def _check_f_string(context: MethodContext) -> Type:
    """An f-string with the shape of a key, wherever it stands."""
    if _looks_like_a_key(pieces := _pieces(context.context)):
        _check(pieces, context)
    return context.default_return_type


def _check_argument(context: FunctionContext) -> Type:
    """An f-string of any other shape that is passed as a key, such as `f"{stem}_hint"`."""
    for branch in (branch for argument in context.args[0] for branch in _branches(argument)):
        if (pieces := _pieces(branch)) and not _looks_like_a_key(pieces):
            _check(pieces, context)
    return context.default_return_type


class TextKeys(Plugin):
    def get_method_hook(self, fullname):
        return _check_f_string if fullname == "builtins.str.join" else None

    def get_function_hook(self, fullname):
        return _check_argument if _TAKES_A_KEY.fullmatch(fullname) else None

    def report_config_data(self, context: ReportConfigContext):
        # So that a change to the catalogue checks the source again.
        return _FINGERPRINT if context.id.startswith("moderator_app") else None


def plugin(version):
    return TextKeys
