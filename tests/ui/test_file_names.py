import pytest

from moderator_app.ui.kit.file_dialogs import safe_name


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("con.toml", "con_.toml"),
        ("AUX.json", "AUX_.json"),
        ("nul.v2.pdf", "nul_.v2.pdf"),
        ("com1 .pdf", "com1_.pdf"),
        ("contest v1.2.pdf", "contest v1.2.pdf"),
        ("春季赛: A/B?.xlsx", "春季赛_ A_B_.xlsx"),
    ],
)
def test_a_title_becomes_a_name_that_windows_takes(title, name):
    assert safe_name(title) == name
