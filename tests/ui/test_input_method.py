import pytest

from moderator_app.ui.input_method import input_method_settings


@pytest.mark.parametrize(
    "environment",
    [
        {"QT_IM_MODULE": "fcitx"},
        {"QT_IM_MODULE": "fcitx5", "WAYLAND_DISPLAY": "wayland-0"},
        {"XMODIFIERS": "@im=fcitx"},
    ],
)
def test_fcitx_is_reached_through_ibus(environment):
    assert input_method_settings(environment) == {"QT_IM_MODULES": "fcitx;ibus", "IBUS_USE_PORTAL": "1"}


@pytest.mark.parametrize(
    "environment",
    [
        {},
        {"QT_IM_MODULE": "ibus", "XMODIFIERS": "@im=fcitx"},
        {"QT_IM_MODULE": "fcitx", "QT_IM_MODULES": "wayland;fcitx"},
        {"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"},
    ],
)
def test_any_other_choice_is_left_alone(environment):
    assert input_method_settings(environment) == {}
