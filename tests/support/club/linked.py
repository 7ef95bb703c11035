"""Several sites in this one process, each with its own database, and the network between them."""

import json
import shutil
from collections import Counter
from contextlib import ExitStack
from functools import cache
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

from django.conf import settings
from django.core.cache import caches
from django.core.management import call_command
from django.db import connections
from django.http import StreamingHttpResponse
from django.test import Client
from django.utils import timezone

from games.club.models.club import IDENTITY_KEY, the_club
from games.core import outbound
from games.links import documents
from games.links.models import Document, Link
from games.links.protocol import messages, sending, signing
from games.links.protocol.addresses import host_of
from tests.support import mails, migrated
from tests.support.people import Api, Person, WatchedClient, work


@cache
def _template(postgres):
    return postgres.migrated_database().rpartition("/")[2]


def _copy_of(postgres, database):
    return postgres.new_database(database).rpartition("/")[2]


class Site:
    """`with site:` makes it the one that the ORM and the settings mean."""

    def __init__(self, name, folder, postgres=None):
        self.host, self.url, self.is_up = f"{name}.example", f"https://{name}.example", True
        self._file, self._postgres, self._outer = folder / f"{name}.sqlite3", postgres, []
        self.secret = f"the secret of {name}"
        self.connection = connections.create_connection("default")
        if postgres:
            self._open(_copy_of(postgres, _template(postgres)))
        else:
            self._open(shutil.copy(migrated.data_folder() / "gala.sqlite3", self._file))
        with self:
            club = the_club()
            club.name = f"{name.title()} Club"
            club.save()
        self.operator = self.member(f"{name}-chair", operator=True)

    def _open(self, name):
        self.connection.close()
        self.connection.settings_dict = self.connection.settings_dict | {"NAME": str(name)}

    def __enter__(self):
        self._outer.append((connections["default"], settings.GALA_SITE_URL, settings.SECRET_KEY))
        self._become(self.connection, self.url, self.secret)
        return self

    def __exit__(self, *error):
        self._become(*self._outer.pop())

    @staticmethod
    def _become(connection, url, secret):
        connections["default"], settings.GALA_SITE_URL, settings.SECRET_KEY = connection, url, secret
        caches["process"].delete(IDENTITY_KEY)

    def member(self, name, **options):
        with self:
            person = Person(name, **options)
        person.site, person.abroad = self, f"{name}@{self.host}"
        return _At(self, person)

    def reply(self, person, mail, text):
        with self:
            return mails.reply(person, mail, text)

    @property
    def visitor(self):
        return _At(self, WatchedClient())

    def work(self):
        with self:
            work()

    def back_up(self):
        """Gives a function that restores it."""
        self.connection.close()
        if self._postgres:
            copy = _copy_of(self._postgres, self.connection.settings_dict["NAME"])
        else:
            copy = shutil.copy(self.connection.settings_dict["NAME"], f"{self._file}.{uuid4().hex}")
        return lambda: self._open(copy)

    def link_to(self, other):
        with self:
            return Link.objects.get(host=other.host)

    def check_games(self):
        with self:
            call_command("checkgames")

    def post_batch(self, receiver, *sent, **changes):
        """As a site would that keeps no rule but the signature. Gives the response."""
        with receiver:
            number = documents.number_after(
                max(Link.objects.values_list("received", flat=True), default=0) + 1000
            )
        with self:
            link = Link.objects.get(host=receiver.host)
            batch = {"club": messages.own_club(), "standing": messages.own_standing(link), "after": 0}
            batch |= {"number": number, "received": link.received}
            body = json.dumps(batch | {"documents": list(sent)} | changes).encode()
            headers = signing.signed_headers(receiver.url + messages.BATCH_PATH, body)
        return receiver.take(body, headers)

    def take(self, body, headers):
        with self:
            return Client().post(messages.BATCH_PATH, body, "application/json", headers=headers)

    def altered(self, kind, key=None, **changes):
        """Our latest document of that kind, as it would be sent with these changes to our part."""
        with self:
            found = Document.objects.filter(kind=kind, ours__isnull=False)
            document = (found.filter(key=key) if key else found).latest("pk")
        versions = [*document.versions, documents.number_after(document.versions[-1])]
        mine = {"content": document.ours | changes, "versions": versions[-20:], "seal": "x"}
        return {"kind": kind, "key": document.key, "mine": mine, "yours": None}


class _At:
    """Calls a person's methods on their own site."""

    def __init__(self, site, inner):
        self._site, self._inner = site, inner

    def __getattr__(self, name):
        found = getattr(self._inner, name)
        if isinstance(found, Api | Client):
            return _At(self._site, found)
        if not callable(found):
            return found

        def call(*args, **kwargs):
            with self._site:
                answer = found(*args, **kwargs)
                if isinstance(answer, StreamingHttpResponse):
                    answer.streaming_content = list(answer.streaming_content)
                return answer

        return call


class Network(ExitStack):
    """Stands in for `outbound.request`. `fault` says what becomes of each batch."""

    def __init__(self, folder, postgres=None):
        super().__init__()
        self._folder, self._postgres = folder, postgres
        self.sites, self.requests, self.held, self.faults = {}, [], [], Counter()
        self.fault = lambda: None

    def site(self, name):
        self.sites[f"{name}.example"] = site = Site(name, self._folder, self._postgres)
        self.callback(site.connection.close)
        return site

    def request(self, method, url, body, headers, *, read=0):
        site = self.sites.get(host_of(url))
        self.requests.append((url, body, headers))
        fault = self.fault() if body else None
        self.faults[fault] += 1
        if fault == "late":
            self.held.append((site, body, headers))
        if not (site and site.is_up) or fault in ("dropped", "late"):
            raise outbound.Undeliverable("The connection failed.")
        for _ in range(2 if fault == "doubled" else 1):
            response = site.take(body, headers) if body else site.visitor.get(urlsplit(url).path)
        assert response.status_code < 500
        if fault == "unanswered":
            raise outbound.Undeliverable("There was no answer.")
        return outbound.Answer(response.status_code, body=response.content[:read])

    def link(self, one, other):
        assert one.operator.api.post("/club/links", url=other.url).status_code == 201
        accepted = other.operator.api.post(f"/club/links/{other.link_to(one).pk}/accept")
        assert accepted.json()["status"] == "linked"
        self.settle()

    def settle(self):
        """Sends until no site has more to say. A link that has failed is tried again at once."""
        for site in self.sites.values():
            with site:
                now = timezone.now()
                Link.objects.filter(greet_at__gt=now, failures__gt=0).update(retry_at=now, greet_at=now)
        for _ in range(30):
            before = len(self.requests)
            for site in self.sites.values():
                if site.is_up:
                    with site:
                        sending.send_due()
            if len(self.requests) == before:
                return
        raise AssertionError("The sites never stop talking.")

    def start_game(self, white, black, **terms):
        """Gives the game's id on White's site and on Black's, which is its home."""
        terms = {"rules": "murus", "opponent": black.abroad, "side": "white"} | terms
        made = white.api.post("/challenges", **terms)
        assert made.status_code == 201, made.json()
        self.settle()
        theirs = black.api.get("/challenges").json()["results"][0]
        game = black.api.post(f"/challenges/{theirs['id']}/accept").json()["id"]
        self.settle()
        return white.api.get(f"/challenges/{made.json()['id']}").json()["game"], game


class Seat(NamedTuple):
    """One player's view of a game."""

    person: object
    id: str

    def see(self):
        return self.person.see(self.id)

    def move(self, move):
        return self.person.move(self.id, move)

    def post(self, action, **body):
        return self.person.api.post(f"/games/{self.id}/{action}", **body)

    def page(self):
        return self.person.browser.get(f"/games/{self.id}").text


class Table:
    """A game between two clubs."""

    def __init__(self, network, white, black, **terms):
        self.network = network
        self.white, self.black = map(Seat, (white, black), network.start_game(white, black, **terms))

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            response = (self.white if self.white.see()["turn"] == "white" else self.black).move(move)
            assert response.status_code == 202, response.json()
            self.network.settle()

    def agreed(self, *fields):
        """Those fields, once all is delivered. Both copies must have the same."""
        self.network.settle()
        compared = (
            "moves",
            "move_times",
            "status",
            "result",
            "reason",
            "draw_offer",
            "takeback_offer",
            *fields,
        )
        one, other = ({name: seat.see()[name] for name in compared} for seat in (self.white, self.black))
        assert one == other
        for seat in (self.white, self.black):
            seat.person.site.check_games()
        return tuple(one[name] for name in fields) if len(fields) > 1 else one[fields[0]]
