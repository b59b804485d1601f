"""Calling the app in this process, where a fixture cannot be used."""

from cachito_api.app import build_service
from cachito_api.settings import AppSettings

CLIENT = build_service(AppSettings()).app.test_client()


def post(route, **body):
    response = CLIENT.post(f"/v1/{route}", json=body)
    assert response.status_code == 200, response.json
    return response.json
