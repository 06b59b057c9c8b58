import os

import pytest

from moderator_app import text

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def no_missing_words(monkeypatch):
    """Any test that renders a key, or an argument, which the catalogue lacks fails."""
    lacking = []
    monkeypatch.setattr(text, "missing", lambda message: lacking.append(message) or message.key)
    yield lacking
    assert not lacking, f"missing from the catalogue: {lacking}"
