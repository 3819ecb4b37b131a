import pytest
from fastapi.testclient import TestClient

from dustup.games.shelf import Shelf
from dustup.web.app import create_app


@pytest.fixture
def app():
    with TestClient(create_app(Shelf.at()), base_url="http://127.0.0.1:8642") as client:
        yield client
