"""One file a role. Each defines `ROLE`, and is found here without being listed."""

from importlib import import_module
from pkgutil import iter_modules

from moderator_app.rules.model.role import Role
from moderator_app.rules.model.step import Step

_FOUND: list[Role] = [import_module(f"{__name__}.{module.name}").ROLE for module in iter_modules(__path__)]

ROLES: dict[str, Role] = {role.id: role for role in _FOUND}
STEPS: dict[str, Step] = {step.id: step for role in _FOUND for step in role.steps}

for _role in _FOUND:
    for _skill in _role.skills:
        if _skill.step and _skill.step not in STEPS:
            raise ValueError(f"{_role.id}: no role brings the step {_skill.step!r}")
