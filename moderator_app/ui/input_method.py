"""Letting users of fcitx, the usual Chinese input method on Linux, type."""

from collections.abc import Mapping


def input_method_settings(environment: Mapping[str, str]) -> dict[str, str]:
    """What to add to the environment before Qt starts. PySide has no fcitx plug-in, but fcitx5 also answers as IBus."""
    # Where no module is named, Wayland brings the input method itself.
    of_x11 = "" if environment.get("WAYLAND_DISPLAY") else environment.get("XMODIFIERS", "")
    if "fcitx" not in (environment.get("QT_IM_MODULE") or of_x11) or environment.get("QT_IM_MODULES"):
        return {}
    # Except through the portal, Qt will not speak IBus unless IBus itself is installed.
    return {"QT_IM_MODULES": "fcitx;ibus", "IBUS_USE_PORTAL": "1"}
