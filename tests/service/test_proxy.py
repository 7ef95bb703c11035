"""deploy/Caddyfile in front of a stream process that is down, and a web process that tells who asked."""

import json
import os
import re
import subprocess
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.servers import Server, free_port, program
from tests.support.service import ROOT


class Web(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.headers["X-Forwarded-For"].encode())

    do_OPTIONS = do_GET


class Caddy(Server):
    def __init__(self, web):
        super().__init__()
        self.upstreams = {"GALA_WEB": f"127.0.0.1:{web}", "GALA_STREAM": f"127.0.0.1:{free_port()}"}

    def command(self):
        caddy = program("caddy", "Caddy")
        environment = os.environ | self.upstreams | {"GALA_SITE_URL": f"http://:{self.port}"}
        adapt = [caddy, "adapt", "--config", ROOT / "deploy/Caddyfile"]
        configuration = json.loads(
            subprocess.run(adapt, env=environment, check=True, capture_output=True).stdout
        )
        [server] = configuration["apps"]["http"]["servers"].values()
        server["listen"] = [f"[::1]:{self.port}", f"127.0.0.1:{self.port}"]
        configuration["admin"] = {"disabled": True}
        impatient = re.sub(r'("try_duration": )\d+', r"\g<1>1", json.dumps(configuration))
        (self.folder / "caddy.json").write_text(impatient)
        homes = [f"XDG_{kind}_HOME={self.folder}" for kind in ("DATA", "CONFIG")]
        return ["env", *homes, caddy, "run", "--config", "caddy.json"]

    def ask(self, method, path, host="127.0.0.1", **headers):
        connection = HTTPConnection(host, self.port, timeout=30)
        connection.request(method, path, headers=headers)
        return connection.getresponse()


@pytest.fixture(scope="module")
def caddy():
    with HTTPServer(("127.0.0.1", 0), Web) as web, Caddy(web.server_port) as proxy:
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        yield proxy
        web.shutdown()


def test_while_the_stream_is_down_an_event_source_is_asked_to_come_back(caddy):
    answer = caddy.ask("GET", "/api/v1/events/stream?after=5")
    assert (answer.status, answer.read()) == (200, b"retry: 3000\n")
    assert answer.headers["Content-Type"] == "text/event-stream"
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert caddy.ask("OPTIONS", "/api/v1/events/stream").status == 200


def test_the_pages_stream_goes_to_the_stream_process_too(caddy):
    assert caddy.ask("GET", "/live?topics=watch").read() == b"retry: 3000\n"


def test_an_ipv6_visitor_keeps_their_own_address(caddy):
    assert caddy.ask("GET", "/", "::1", **{"X-Forwarded-For": "2001:db8::9"}).read() == b"::1"


def test_a_page_is_still_an_error_while_the_web_process_is_down():
    with Caddy(free_port()) as proxy:
        assert proxy.ask("GET", "/").status == 502
