"""Finds every request that the site takes, and makes one trial of it."""

import re
import time
import tracemalloc
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from django.db import connection, transaction

from games.messaging.mail import reply_addresses
from games.messaging.mail.inbound.reading.vocabulary import Verb
from games.messaging.mail.inbound.receiving import receive
from games.messaging.mail.models import Incoming
from games.messaging.mail.tasks import process_replies
from games.play.models import Game
from tests.support.mails import compose
from tests.support.web.routes import api_methods, routes
from tools.benchmarks.every_request.recipes import KNOWN_MISSES, PARAMETERS, RECIPES, Recipe

# Django's own tables for emergencies, and what only other programs' servers call.
NOT_PAGES = ("admin/", "anymail/", "oauth/", "api/v1/", "api/oauth/", "link/")
# Those that lack the mark of `signed_in_post`, and the answer to an unknown route.
FORM_TARGETS = (
    "language",
    "desk/mailbox/remove",
    "games/<game_id>/flip",
    "mailbox/<int:number>/reply",
    "api/",
)


class Trial(NamedTuple):
    milliseconds: float  # of processor time
    queries: list[str]
    failure: str
    megabytes: float  # the most that Python allocated, if that was traced


class Request(NamedTuple):
    method: str  # or MAIL
    route: str

    @property
    def name(self):
        return f"{self.method} {self.route.replace('str:', '').replace('int:', '')}".strip()

    @property
    def recipe(self):
        return RECIPES.get(self.name, Recipe())

    @property
    def known_miss(self):
        return next((reason for reason, names in KNOWN_MISSES.items() if self.name in names), "")

    def trial(self, cast, *, traces_memory=False):
        """Whatever it changes is undone."""
        with transaction.atomic(), ExitStack() as stack:
            things = dict(cast.things)
            for step in self.recipe.before:
                who, method, path, *body = step.split(" ", 3)
                response = _send(cast.people[who], method, f"/api/v1/{path}", "".join(body), things)
                assert response.status_code < 400, f"{self.name}: {step}: {response.text}"
                if method == "POST" and response.content:
                    things["made"] = response.json().get("id")
            if self.recipe.situation:
                things |= self.recipe.situation(cast, stack)
            act = self._prepared(cast, things)
            with connection.execute_wrapper(partial(_noted, queries := [])):
                if traces_memory:
                    tracemalloc.start()
                began = time.process_time()
                failure = act()
                spent, peak = time.process_time() - began, tracemalloc.get_traced_memory()[1]
                tracemalloc.stop()
            trial = Trial(1000 * spent, queries, failure, peak / 1e6)
            transaction.set_rollback(True)
        return trial

    def _prepared(self, cast, things):
        recipe = self.recipe
        who = cast.people[recipe.who or ("chair" if re.match("(api/v1/)?(desk|club)", self.route) else "ann")]
        if self.method == "MAIL":
            return _reply(
                who.player, things[recipe.id or "game"], (recipe.body or self.route).format(**things)
            )
        route = re.sub(r"\(\?P(<\w+>).*?\)|[$^]", r"\1", self.route)  # allauth has regular expressions
        path = "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda match: self._value(match[1]), route) + recipe.query

        def act():
            response = _send(who, self.method, path, recipe.body, things)
            for _piece in response:  # a download is made as it is read
                pass
            return f"{response.status_code} {response.text[:200]}" if response.status_code >= 400 else ""

        return act

    def _value(self, parameter):
        """`id` is named after the route's first part, as `games/<id>` is `games`."""
        own = self.recipe.parameters | ({"id": f"{{{self.recipe.id}}}"} if self.recipe.id else {})
        is_the_id = parameter == "id" or (parameter.endswith("_id") and "id" in own)
        kind = self.route.removeprefix("api/v1/").partition("/")[0]
        return own.get("id" if is_the_id else parameter) or PARAMETERS.get(
            kind if parameter in ("id", "competition_id") else parameter, "unknown"
        )


def find():
    """A route is a page if it takes a GET. A form's target calls the same action as an API operation."""
    pages = [
        Request("GET", route)
        for route, view in routes()
        if not (route.startswith(NOT_PAGES) or route in FORM_TARGETS or hasattr(view, "takes_only_posts"))
    ]
    operations = [Request(method, route) for route, method in sorted(api_methods())]
    return [*dict.fromkeys(pages), *operations, *(Request("MAIL", verb.name.lower()) for verb in Verb)]


def _noted(queries, execute, sql, *more):
    """Django's own log of queries would add to each one's time."""
    began = time.process_time()
    result = execute(sql, *more)
    queries.append(f"{1000 * (time.process_time() - began):.1f} ms: {sql}")
    return result


def _send(person, method, path, body, things):
    def filled(text):
        return re.sub(r"\{(\w+)}", lambda match: str(things[match[1]]), text)

    client = person.api if path.startswith("/api/v1/") else person.browser
    return client.generic(method, filled(path), filled(body), "application/json")


def _reply(player, game, text):
    """From its arrival until it has been acted on. The answer is a mail like any other, and is not sent."""
    address = reply_addresses.plus_address(reply_addresses.for_game(Game.objects.get(pk=game), player))
    raw = compose(player.email, address, text).as_bytes()

    def act():
        receive(raw)
        process_replies()
        outcome = Incoming.objects.latest("pk").outcome
        return f"{outcome!r}" * (not outcome or bool(re.search("no |is not|cannot|Nothing", outcome)))

    return act
