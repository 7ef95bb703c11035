"""Players who act as real ones do: over the API and through the pages."""

import json
import re
from datetime import datetime

import time_machine
from django.core import mail
from django.test import Client
from django.utils import timezone

from gala_site.celery import app
from gala_site.settings.schedule import CHORES, SWEEPS
from gala_site.tasks import has_work, note_running
from games.club.players.accounts import create_player
from games.club.players.tokens import issue_token, scopes_open_to
from games.web.installing.app_files import DOWNLOADS
from tests.support.refusals import watched

START = datetime.fromisoformat("2027-03-01T12:00Z")  # where the `clock` fixture stops time


class WatchedClient(Client):
    def request(self, **request):
        response, path = super().request(**request), request["PATH_INFO"]
        if response.get("Content-Disposition", "").startswith("attachment"):
            assert re.search(DOWNLOADS, path), f"The service worker would answer the download at {path}"
        return watched(response, f"{request['REQUEST_METHOD']} {path}")


class Api:
    def __init__(self, token):
        self.client = WatchedClient(headers={"Authorization": f"Bearer {token}"} if token else {})

    def request(self, method, path, body=None, **options):
        data = "" if body is None else json.dumps(body)
        url = path if path.startswith("http") else f"/api/v1{path}"
        return self.client.generic(method, url, data, "application/json", **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **body):
        return self.request("POST", path, body or None)

    def put(self, path, **body):
        return self.request("PUT", path, body)

    def patch(self, path, **body):
        return self.request("PATCH", path, body)

    def delete(self, path):
        return self.request("DELETE", path)


class Person:
    def __init__(self, name, language="", operator=False):
        self.name, self.address = name, f"{name.lower()}@example.org"
        self.player = create_player(name, self.address, language, operator=operator)
        self.api = self.with_scopes(*scopes_open_to(self.player))
        self.browser = WatchedClient()
        self.browser.force_login(self.player)

    def with_scopes(self, *scopes):
        return Api(issue_token(self.player, "test", scopes))

    def see(self, game):
        return self.api.get(f"/games/{game}").json()

    def move(self, game, move, ply=None):
        return self.api.post(
            f"/games/{game}/moves", move=move, ply=self.see(game)["ply"] if ply is None else ply
        )

    def inbox(self):
        """Lets the workers catch up, then empties this person's inbox."""
        work()
        mine = [message for message in mail.outbox if message.to == [self.address]]
        mail.outbox[:] = [message for message in mail.outbox if message not in mine]
        return mine


def start_game(white, black, **terms):
    challenge = white.api.post(
        "/challenges", **{"rules": "gala", "opponent": black.name, "side": "white"} | terms
    )
    assert challenge.status_code == 201, challenge.json()
    return black.api.post(f"/challenges/{challenge.json()['id']}/accept").json()["id"]


def play(game, white, black, moves):
    state = white.see(game)
    for move in moves.split() if isinstance(moves, str) else moves:
        response = (white if state["turn"] == "white" else black).move(game, move, state["ply"])
        assert response.status_code == 201, response.json()
        state = response.json()
    return state


_DISPATCH = "games.play.tasks.dispatch_events"
_BEFORE_THE_EVENTS = {
    "games.messaging.mail.tasks.process_replies",
    "games.play.tasks.sweep_clocks",
    "games.play.tasks.recompute_ratings",
    *SWEEPS[20],
}
_HOUR = 3600


def work():
    """One round of what beat schedules, with no help from wake-ups.

    The hourly chores delete old rows, so they run only once the test has moved the clock.
    """
    app.loader.import_default_modules()
    note_running(timezone.now())
    sweeps = [task for each in SWEEPS.values() for task in each]
    for task in sorted(sweeps, key=lambda task: task not in _BEFORE_THE_EVENTS):
        if has_work(task, timezone.now()):
            app.tasks[task].run()
        # A subscriber may have recorded more events.
        while task == _DISPATCH and has_work(task, timezone.now()):
            app.tasks[task].run()
    has_clock_moved = time_machine.escape_hatch.is_travelling() and timezone.now() != START
    for task, seconds in CHORES.items():
        if seconds < _HOUR or has_clock_moved:
            app.tasks[task].run()


def refusal(response):
    assert response["Content-Type"] == "application/problem+json"
    assert response.json()["status"] == response.status_code
    return response.status_code, response.json()["code"]


class Stranger:
    """Somebody with an inbox and no account."""

    inbox = Person.inbox

    def __init__(self, address):
        self.address = address
