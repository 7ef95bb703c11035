"""A proxy in front of a site, at the address that other clubs know. It does to their batches what its dice say."""

import random
import threading
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import requests

from tests.support.servers import free_port

# One request can meet several of these.
CHANCES = {"dropped": 0.07, "delayed": 0.07, "unanswered": 0.07, "doubled": 0.6, "repeated late": 0.8}
MOST_REPEATS = 4


class Proxy:
    def __init__(self, port, seed):
        self.faults, self.statuses, self.is_faulty = Counter(), Counter(), False
        self._target, self._dice, self._lock = (
            f"http://127.0.0.1:{port}",
            random.Random(seed),
            threading.Lock(),
        )
        self._server = ThreadingHTTPServer(("127.0.0.1", free_port()), self._handler())
        self.host = f"127.0.0.1:{self._server.server_port}"
        self._late = []

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def calm_down(self):
        """Returns once the last late request has been delivered."""
        self.is_faulty = False
        for thread in self._late:
            thread.join()

    def _handler(self):
        proxy = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                answer = proxy._handle(self.command, self.path, dict(self.headers), body)
                if answer is not None:
                    with suppress(OSError):  # its sender was killed
                        self.send_response(answer.status_code)
                        self.end_headers()
                        self.wfile.write(answer.content)

            do_POST = do_GET

            def log_message(self, *message):
                pass

        return Handler

    def _handle(self, *request):
        with self._lock:
            is_open_to_faults = self.is_faulty and request[0] == "POST"
            faults = {
                name for name, chance in CHANCES.items() if is_open_to_faults and self._dice.random() < chance
            }
            if lost := faults & {"dropped", "delayed"}:
                faults = {min(lost)}
            self.faults.update(faults)
            repeats = self._dice.randint(1, MOST_REPEATS) if "repeated late" in faults else 0
            self.faults["repeated late"] += max(repeats - 1, 0)
            delays = [self._dice.uniform(0.2, 6) for _ in range(repeats or "delayed" in faults)]
        self._late += [self._send_after(delay, request) for delay in delays]
        if lost:
            return None
        if "doubled" in faults:
            self._late.append(self._send_after(0, request))
        answer = self._forward(*request)
        return None if "unanswered" in faults else answer

    def _send_after(self, seconds, request):
        thread = threading.Timer(seconds, self._forward, request)
        thread.start()
        return thread

    def _forward(self, method, path, headers, body):
        with suppress(requests.RequestException):  # the site is down
            answer = requests.request(method, self._target + path, headers=headers, data=body, timeout=30)
            self.statuses[answer.status_code] += 1
            return answer
        return None
