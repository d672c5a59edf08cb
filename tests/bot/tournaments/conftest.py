import pytest

from tests.support.operators import Operator


@pytest.fixture
def operator(unstarted, monkeypatch):
    return Operator(unstarted, monkeypatch)
