"""A complete bot that knows no rules: it accepts every challenge, and wins in one where it can.

GALA_URL=http://127.0.0.1:8000 GALA_TOKEN=gala_... python bot.py     (needs `pip install requests`)
"""

import os
import random
import time
from collections.abc import Iterator
from typing import Any

import requests

API = os.environ["GALA_URL"] + "/api/v1"
session = requests.Session()
session.headers["Authorization"] = "Bearer " + os.environ["GALA_TOKEN"]


def call(method: str, url: str, **options: Any) -> requests.Response:
    while (response := session.request(method, url, timeout=60, **options)).status_code == 429:
        time.sleep(int(response.headers["Retry-After"]))
    if response.status_code != 409:  # the game or the challenge has moved on, and an event will say how
        response.raise_for_status()
    return response


def rows(url: str | None) -> Iterator[Any]:
    while url:
        page = call("GET", url).json()
        yield from page["results"]
        url = page["next"]


def wins(game: Any, move: str) -> bool:
    after = call(
        "POST", f"{API}/rules/{game['rules']}/analyse", json={"position": game["position"], "moves": [move]}
    )
    return bool(after.json()["result"] == {"white": "1-0", "black": "0-1"}[game["turn"]])


def catch_up(me: str) -> None:
    for challenge in rows(f"{API}/challenges"):
        if challenge["challenger"]["username"] != me:
            call("POST", f"{API}/challenges/{challenge['id']}/accept")
    for game in rows(f"{API}/games?turn=mine"):
        move = next(
            (move for move in game["legal_moves"] if wins(game, move)), random.choice(game["legal_moves"])
        )
        call("POST", f"{API}/games/{game['id']}/moves", json={"move": move, "ply": game["ply"]})


me = call("GET", f"{API}/me").json()["username"]
while True:
    try:
        # The stream's first line is an id too, so this also catches up after each reconnection.
        for line in call("GET", f"{API}/events/stream", stream=True).iter_lines():
            if line.startswith(b"id:"):
                catch_up(me)
    except (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError):
        time.sleep(3)
