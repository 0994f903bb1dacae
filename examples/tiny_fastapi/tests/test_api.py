from fastapi.testclient import TestClient

from app.main import app

client = TestClient(app)


def test_health_needs_no_key():
    assert client.get("/health").json() == {"status": "ok"}


def test_notes_need_a_key():
    assert client.get("/notes").status_code in (401, 403)
