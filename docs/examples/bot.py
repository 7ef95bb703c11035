"""A complete bot that knows no rules. It accepts every challenge, and follows its games through the stream.

GALA_URL=http://127.0.0.1:8000 GALA_TOKEN=gala_... python bot.py     (needs `pip install requests`)

GALA_ENGINE is the command of any engine that speaks UGI, such as "gala engine --rules {rules}", and
GALA_MILLISECONDS its time for a move. Without an engine, the bot wins in one where it can.
"""

import os
import random
import shlex
import subprocess
import time
from collections.abc import Iterator
from typing import Any

import requests

API = os.environ["GALA_URL"] + "/api/v1"
ENGINE, MILLISECONDS = os.environ.get("GALA_ENGINE"), int(os.environ.get("GALA_MILLISECONDS", "1000"))
session = requests.Session()
session.headers["Authorization"] = "Bearer " + os.environ["GALA_TOKEN"]


def call(method: str, url: str, **options: Any) -> requests.Response:
    while (response := session.request(method, url, timeout=60, **options)).status_code == 429:
        time.sleep(int(response.headers["Retry-After"]))
    if response.status_code not in (403, 409):  # the challenge or game has moved on, or its player blocks us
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


def ask_engine(command: str, game: Any) -> str:
    """A new process for each move, so that one crash costs no other game."""
    start = f"fen {game['start_position']}" if game["start_position"] else "startpos"
    position = " ".join(["position", start, *(["moves", *game["moves"]] if game["moves"] else [])])
    arguments = shlex.split(command.replace("{rules}", game["rules"]))
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        for commands, answer in (
            ("ugi", "ugiok"),
            ("uginewgame\nisready", "readyok"),
            (f"{position}\ngo movetime {MILLISECONDS}", "bestmove"),
        ):
            print(commands, file=engine.stdin, flush=True)
            line = next((line for line in engine.stdout or () if line.startswith(answer)), None)
            if line is None:
                raise ChildProcessError(f"The engine ended without saying {answer}.")
        engine.communicate("quit\n")
    return str(line).split()[1]


def choose(game: Any) -> str:
    if ENGINE:
        return ask_engine(ENGINE, game)
    return str(
        next((move for move in game["legal_moves"] if wins(game, move)), random.choice(game["legal_moves"]))
    )


def catch_up(me: str) -> None:
    for challenge in rows(f"{API}/challenges"):
        if challenge["challenger"]["username"] != me:
            call("POST", f"{API}/challenges/{challenge['id']}/accept")
    for game in rows(f"{API}/games?turn=mine"):
        try:
            move = {"move": choose(game), "ply": game["ply"], "position": game["position"]}
            call("POST", f"{API}/games/{game['id']}/moves", json=move)
        except (ChildProcessError, BrokenPipeError, requests.HTTPError) as error:
            print(f"No move in {game['url']}: {error}", flush=True)


me = call("GET", f"{API}/me").json()["username"]
while True:
    try:
        # The stream's first line is an id too, so this also catches up after each reconnection.
        for line in call("GET", f"{API}/events/stream", stream=True).iter_lines():
            if line.startswith(b"id:"):
                catch_up(me)
    except requests.RequestException as error:  # such as while the site restarts
        print(error, flush=True)
        time.sleep(3)
