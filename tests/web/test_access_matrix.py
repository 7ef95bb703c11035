"""Every route, as everybody who should learn nothing from it. A new route needs a row here.

A row gives the method, and the status for a visitor, a stranger and the opponent on a public game. Routes of a
game are walked again on a private one, where the first two must find nothing. Everything belongs to ann.
"""

import json
import re
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from allauth.idp.oidc.models import Client as App
from django.db import transaction
from django.test import Client

from games.club.models import Club
from games.mail.models import OutgoingMail, ReplyToken
from games.mail.outgoing import unsubscribing
from games.notifications import deadline_calendar
from games.players.models import PLAYER_SCOPES, Scope
from tests.support.people import Api, play, start_game, work
from tests.support.push_service import Device
from tests.support.web.routes import api_methods, routes

PAGES = """
                                        GET  200 200 200
lobby                                   GET  200 200 200
computer                                GET  200 200 200
watch                                   GET  200 200 200
leaderboard                             GET  200 200 200
players                                 GET  200 200 200
players/<name>                          GET  200 200 200
players/<name>/block                    POST 302 302 302
players/<name>/report                   POST 302 302 302
tournaments                             GET  200 200 200
tournaments/new                         GET  302 200 200
tournaments/<tournament_id>             GET  200 200 200
tournaments/<tournament_id>/act         POST 302 403 403
leagues/new                             GET  302 200 200
leagues/<league_id>                     GET  200 200 200
leagues/<league_id>/act                 POST 302 403 403
ladders/<rules_id>                      GET  200 200 200
ladders/<rules_id>/act                  POST 302 422 422
standing-offers/<rules_id>              GET  302 200 200
lobby/alerts                            POST 302 302 302
settings/blocked                        GET  302 200 200
challenges/new                          GET  302 200 200
challenges/<challenge_id>               GET  404 404 404
challenges/<challenge_id>/accept        POST 302 404 404
challenges/<challenge_id>/decline       POST 302 404 404
challenges/<challenge_id>/cancel        POST 302 404 404
games/<game_id>                         GET  200 200 200
games/<game_id>/move                    POST 302 403 200
games/<game_id>/act                     POST 302 403 302
games/<game_id>/rematch                 POST 302 403 409
games/<game_id>/flip                    POST 302 302 302
games/<game_id>/skip                    POST 302 403 302
games/<game_id>/hint                    POST 302 403 403
games/<game_id>/mute                    POST 302 403 302
games/<game_id>/note                    POST 302 403 302
games/<game_id>/lines/add               POST 302 403 409
games/<game_id>/lines/remove            POST 302 403 409
games/<game_id>/rulings                 GET  200 200 200
games/<game_id>/rulings/make            POST 302 403 403
games/<game_id>/rulings/ask             POST 302 403 302
games/<game_id>/rulings/<int:number>/withdraw POST 302 403 404
games/<game_id>/rulings/<int:number>/decline  POST 302 403 403
tournaments/<tournament_id>/replace     GET  302 403 403
desk/rulings                            GET  302 403 403
desk/arbiters                           GET  302 403 403
games/<game_id>/analysis                GET  302 302 302
games/<game_id>/review                  GET  409 409 409
games/<game_id>/review/ask              POST 302 409 409
games/<game_id>/review/<int:ply>        GET  409 409 409
coach                                   GET  302 200 200
games/<game_id>/pgn                     GET  200 200 200
games/<game_id>/board.<format>          GET  200 200 200
games/<game_id>/chat                    GET  403 403 200
games/<game_id>/chat/read               POST 302 403 302
games/<game_id>/say                     POST 302 403 302
invitations/<key>                       GET  404 404 404
analysis                                GET  200 200 200
analysis/open                           GET  200 200 200
analyses                                GET  302 200 200
analyses/<handle>                       GET  302 404 404
analyses/<handle>/pgn                   GET  302 404 404
analyses/<handle>/act                   POST 302 422 422
published/<key>                         GET  404 404 404
published/<key>/pgn                     GET  404 404 404
archive                                 GET  200 200 200
archive.pgn                             GET  200 200 200
yearbook/<int:year>                     GET  200 200 200
leagues/<league_id>/yearbook/<int:number> GET 404 404 404
settings/bots                           GET  302 200 200
settings/bots/<name>/delete             POST 302 404 404
boards/<rules_id>.<format>              GET  200 200 200
learn                                   GET  200 200 200
learn/<lesson_id>                       GET  200 200 200
rules                                   GET  302 302 302
rules/<rules_id>                        GET  200 200 200
puzzles                                 GET  200 200 200
puzzles/next                            GET  302 302 302
puzzles/<puzzle_id>                     POST 200 200 200
settings                                GET  302 200 200
privacy                                 GET  200 200 200
contact                                 GET  200 200 200
imprint                                 GET  200 200 200
logo.png                                GET  404 404 404
accents/<colour>.css                    GET  200 200 200
applied                                 GET  200 200 200
setup/<key>                             POST 404 404 404
desk/setup/club                         POST 302 403 403
desk/setup/mail                         POST 302 403 403
desk/settings                           POST 302 403 403
desk/settings/access                    POST 302 403 403
desk/settings/notices                   POST 302 403 403
desk/applications                       GET  302 403 403
desk/applications/<int:application_id>  POST 302 403 403
live                                    GET  200 200 200
language                                POST 302 302 302
settings/time-zone                      POST 302 204 204
settings/sign-out                       GET  302 200 200
settings/vacation                       GET  302 200 200
settings/data                           GET  302 200 200
settings/data/games.pgn                 GET  302 200 200
settings/data/everything.json           GET  302 200 200
settings/data/delete                    GET  302 200 200
settings/mail                           GET  302 200 200
settings/mail/recent                    GET  302 200 200
settings/mail/test                      POST 302 302 302
settings/notifications                  GET  302 200 200
settings/notifications/renew            POST 302 200 200
settings/notifications/<device_id>      POST 302 404 404
manifest.webmanifest                    GET  200 200 200
service-worker.js                       GET  200 200 200
icons/<icon>.png                        GET  200 200 200
settings/calendar                       POST 302 302 302
calendar/<key>.ics                      GET  404 404 404
u/<key>                                 POST 404 404 404
settings/tokens                         GET  302 200 200
settings/tokens/<int:token_id>/revoke   POST 302 404 404
settings/apps                           GET  302 200 200
settings/apps/<app_id>/revoke           POST 302 302 302
settings/apps/<app_id>/delete           POST 302 404 404
settings/webhooks                       GET  302 200 200
settings/webhooks/<webhook_id>          POST 302 404 404
settings/profile                        GET  302 200 200
join/<key>                              GET  404 404 404
announcements                           GET  302 200 200
announcements/<int:announcement_id>/read POST 302 302 302
desk                                    GET  302 403 403
desk/health                             GET  302 403 403
desk/backup                             POST 302 403 403
desk/reports                            GET  302 403 403
desk/reports/<int:report_id>/close      POST 302 403 403
desk/announcements                      GET  302 403 403
desk/announcements/<int:announcement_id>/delete POST 302 403 403
desk/import                             POST 302 403 403
desk/import/invite                      POST 302 403 403
desk/invitations                        GET  302 403 403
desk/invitations/remind                 POST 302 403 403
desk/invitations/<int:invitation_id>    POST 302 403 403
desk/members                            GET  302 403 403
desk/members.csv                        GET  302 403 403
desk/members/<name>                     GET  302 403 403
desk/members/<name>/suspension          POST 302 403 403
desk/members/<name>/resume-mail         POST 302 403 403
desk/members/<name>/role                POST 302 403 403
desk/members/<name>/end-two-factor      POST 302 403 403
desk/members/<name>/data                POST 302 403 403
mailbox                                 GET  404 404 404
mailbox/<int:number>                    GET  404 404 404
mailbox/<int:number>/reply              POST 404 404 404
mailbox/<int:number>/html               GET  404 404 404
api/docs                                GET  200 200 200
api/                                    GET  404 404 404
"""

# With the scope that each needs. A token that has every other one is refused.
API = """
me                                  GET     read       401 200 200
me                                  PATCH   account    401 200 200
me/vacation                         GET     read       401 200 200
me/vacation                         PUT     play       401 200 200
me/vacation                         DELETE  play       401 200 200
me/sign-out                         POST    account    401 204 204
me/lessons                          GET     read       401 200 200
me/pgn                              GET     read       401 200 200
me/export                           GET     account    401 200 200
me/delete                           POST    account    401 422 422
me/push-subscriptions               GET     account    401 200 200
me/push-subscriptions               POST    account    401 422 422
me/push-subscriptions/<str:id>      DELETE  account    401 404 404
me/push-subscriptions/<str:id>/test POST    account    401 404 404
club                                GET     -          200 200 200
club                                PATCH   operate    401 403 403
club/look                           GET     -          200 200 200
club/look                           PATCH   operate    401 403 403
club/notices                        GET     -          200 200 200
club/notices                        PATCH   operate    401 403 403
club/applications                   GET     operate    401 403 403
club/applications/<int:id>/approve  POST    operate    401 403 403
club/applications/<int:id>/refuse   POST    operate    401 403 403
push/key                            GET     -          200 200 200
rules                               GET     -          200 200 200
rules/<str:id>/analyse              POST    -          200 200 200
lessons                             GET     -          200 200 200
lessons/<str:id>                    GET     -          200 200 200
lessons/<str:id>/attempts           POST    -          200 200 200
lobby                               GET     read       401 200 200
challenges                          GET     read       401 200 200
challenges                          POST    challenge  401 201 201
challenges/<str:id>                 GET     read       401 404 404
challenges/<str:id>/accept          POST    challenge  401 404 404
challenges/<str:id>/decline         POST    challenge  401 404 404
challenges/<str:id>/cancel          POST    challenge  401 404 404
games                               GET     read       401 200 200
games/<str:id>                      GET     read       401 200 200
games/<str:id>/moves                POST    play       401 403 201
games/<str:id>/resign               POST    play       401 403 200
games/<str:id>/abort                POST    play       401 403 200
games/<str:id>/claim                POST    play       401 403 409
games/<str:id>/draw/offer           POST    play       401 403 200
games/<str:id>/draw/accept          POST    play       401 403 409
games/<str:id>/draw/decline         POST    play       401 403 409
games/<str:id>/takeback/offer       POST    play       401 403 409
games/<str:id>/takeback/accept      POST    play       401 403 409
games/<str:id>/takeback/decline     POST    play       401 403 409
games/<str:id>/give-time            POST    play       401 403 200
games/<str:id>/rematch              POST    challenge  401 403 409
games/<str:id>/conditional-moves    GET     read       401 403 200
games/<str:id>/conditional-moves    PUT     play       401 403 409
games/<str:id>/hint                 POST    play       401 403 403
games/<str:id>/note                 GET     read       401 403 200
games/<str:id>/note                 PUT     play       401 403 200
games/<str:id>/mute                 GET     read       401 403 200
games/<str:id>/mute                 PUT     play       401 403 200
games/<str:id>/pgn                  GET     read       401 200 200
games/<str:id>/chat                 GET     read       401 403 200
games/<str:id>/chat                 POST    play       401 403 201
games/<str:id>/chat/read            GET     read       401 403 200
games/<str:id>/chat/read            PUT     play       401 403 200
puzzles                             GET     -          200 200 200
puzzles/daily                       GET     -          200 200 200
puzzles/next                        GET     read       200 200 200
puzzles/rating                      GET     read       401 200 200
puzzles/<str:id>                    GET     -          200 200 200
puzzles/<str:id>/attempts           POST    play       422 422 422
puzzles/<str:id>/solution           POST    play       200 200 200
games/<str:id>/rulings              GET     read       401 200 200
games/<str:id>/rulings              POST    play       401 403 403
games/<str:id>/ruling-requests      GET     read       401 200 200
games/<str:id>/ruling-requests      POST    play       401 403 201
games/<str:id>/ruling-requests/<int:number>/withdraw POST play 401 403 404
games/<str:id>/ruling-requests/<int:number>/decline  POST play 401 403 403
ruling-requests                     GET     read       401 200 200
club/arbiters                       GET     operate    401 403 403
club/arbiters/<str:name>            PUT     operate    401 403 403
club/arbiters/<str:name>            DELETE  operate    401 403 403
tournaments/<str:id>/replace        POST    play       401 403 403
games/<str:id>/review               GET     read       401 409 409
games/<str:id>/review               POST    play       401 409 409
games/<str:id>/review/tries         POST    read       401 409 409
rules/<str:id>/opinion              POST    read       401 200 403
me/coach                            GET     read       401 200 200
me/coach                            PUT     account    401 200 200
me/coach/mistakes                   GET     read       401 200 200
games/<str:id>/analysis             GET     read       401 200 200
games/<str:id>/analysis             PUT     play       401 200 200
games/<str:id>/analysis             DELETE  play       401 204 204
games/<str:id>/analysis/publication POST    play       401 409 409
games/<str:id>/analysis/publication DELETE  play       401 200 200
analyses                            GET     read       401 200 200
analyses                            POST    play       401 201 201
analyses/<str:id>                   GET     read       401 404 404
analyses/<str:id>                   PUT     play       401 404 404
analyses/<str:id>                   DELETE  play       401 404 404
published/<str:key>                 GET     read       401 404 404
rules/<str:id>/play                 POST    challenge  401 201 201
archive                             GET     read       401 200 200
archive.pgn                         GET     read       401 200 200
explorer                            GET     read       401 200 200
yearbook/<int:year>                 GET     read       401 200 200
leagues/<str:id>/yearbook/<int:number> GET  read       401 404 404
me/bots                             GET     read       401 200 200
me/bots                             POST    account    401 201 201
me/bots/<str:name>                  DELETE  account    401 404 404
me/bots/<str:name>/token            POST    account    401 404 404
watch                               GET     read       401 200 200
players                             GET     read       401 200 200
players/<str:name>                  GET     read       401 200 200
players/<str:name>/games            GET     read       401 200 200
players/<str:name>/ratings          GET     read       401 200 200
players/<str:name>/report           POST    account    401 204 204
blocks                              GET     read       401 200 200
blocks/<str:name>                   PUT     account    401 204 204
blocks/<str:name>                   DELETE  account    401 204 204
leaderboard                         GET     read       401 200 200
tournaments                         GET     read       401 200 200
tournaments                         POST    challenge  401 201 201
tournaments/<str:id>                GET     read       401 200 200
tournaments/<str:id>/join           POST    challenge  401 200 200
tournaments/<str:id>/leave          POST    challenge  401 200 200
tournaments/<str:id>/withdraw       POST    play       401 403 403
tournaments/<str:id>/start          POST    challenge  401 403 403
tournaments/<str:id>/cancel         POST    challenge  401 403 403
tournaments/<str:id>/remove         POST    challenge  401 403 403
leagues                             GET     read       401 200 200
leagues                             POST    challenge  401 201 201
leagues/<str:id>                    GET     read       401 200 200
leagues/<str:id>/join               POST    challenge  401 200 200
leagues/<str:id>/leave              POST    challenge  401 200 200
leagues/<str:id>/withdraw           POST    play       401 200 200
leagues/<str:id>/start              POST    challenge  401 403 403
leagues/<str:id>/close              POST    challenge  401 403 403
leagues/<str:id>/remove             POST    challenge  401 403 403
ladders                             GET     read       401 200 200
ladders/<str:rules>                 GET     read       401 200 200
ladders/<str:rules>/join            POST    challenge  401 200 200
ladders/<str:rules>/leave           POST    challenge  401 200 200
ladders/<str:rules>/challenge       POST    challenge  401 409 409
me/lobby-alerts                     GET     read       401 200 200
me/lobby-alerts                     PUT     account    401 200 200
me/standing-offers                  GET     read       401 200 200
me/standing-offers/<str:rules>      GET     read       401 404 404
me/standing-offers/<str:rules>      PUT     challenge  401 422 422
me/standing-offers/<str:rules>      DELETE  challenge  401 204 204
standing-offers/<str:rules>         GET     read       401 200 200
club/announcements                  GET     read       401 200 200
club/announcements/<int:id>/read    POST    account    401 204 204
club/announcements                  POST    operate    401 403 403
club/announcements/<int:id>         DELETE  operate    401 403 403
club/desk                           GET     operate    401 403 403
club/checkup                        POST    operate    401 403 403
club/backup                         POST    operate    401 403 403
club/reports                        GET     operate    401 403 403
club/reports/<int:id>/close         POST    operate    401 403 403
club/import                         POST    operate    401 403 403
club/invitations                    GET     operate    401 403 403
club/invitations/remind             POST    operate    401 403 403
club/invitations/<int:id>           DELETE  operate    401 403 403
club/invitations/<int:id>/resend    POST    operate    401 403 403
club/members                        GET     operate    401 403 403
club/members.csv                    GET     operate    401 403 403
club/members/<str:name>             GET     operate    401 403 403
club/members/<str:name>             PATCH   operate    401 403 403
club/members/<str:name>/suspend     POST    operate    401 403 403
club/members/<str:name>/reinstate   POST    operate    401 403 403
club/members/<str:name>/resume-mail POST    operate    401 403 403
club/members/<str:name>/role        PUT     operate    401 403 403
club/members/<str:name>/end-two-factor POST    operate    401 403 403
club/members/<str:name>/export      POST    operate    401 403 403
club/members/<str:name>/erase       POST    operate    401 403 403
events                              GET     read       401 200 200
events/stream                       GET     read       401 503 503
webhooks                            GET     account    401 200 200
webhooks                            POST    account    401 422 422
webhooks/<str:id>                   GET     account    401 404 404
webhooks/<str:id>                   DELETE  account    401 404 404
webhooks/<str:id>/resume            POST    account    401 404 404
webhooks/<str:id>/deliveries        GET     account    401 404 404
schema                              GET     -          200 200 200
"""

# What a visitor still gets from a members-only site. Any other route must turn them away.
OPEN_TO_VISITORS = """
    privacy contact imprint logo.png accents/<colour>.css applied setup/<key> join/<key> live language
    manifest.webmanifest service-worker.js icons/<icon>.png invitations/<key> calendar/<key>.ics u/<key>
    analysis analysis/open boards/<rules_id>.<format> learn learn/<lesson_id> rules rules/<rules_id>
    mailbox mailbox/<int:number> mailbox/<int:number>/reply mailbox/<int:number>/html api/docs api/
    api/v1/club api/v1/club/look api/v1/club/notices api/v1/push/key api/v1/schema
    api/v1/rules api/v1/rules/<str:id>/analyse
    api/v1/lessons api/v1/lessons/<str:id> api/v1/lessons/<str:id>/attempts
""".split()

LIBRARIES = ("admin/", "accounts/", "oauth/", "api/oauth/")  # walked too, but for leaks alone

BODIES = {
    "moves": {"move": "j7-i6", "ply": 1},
    "conditional-moves": {"ply": 1, "lines": []},
    "attempts": {"moves": ["b3-d5"]},
    "note": {"text": "x"},
    "chat": {"text": "x"},
    "read": {"up_to": 1},
    "report": {"text": "x"},
    "remove": {"username": "ann"},
    "tournaments": {"name": "x", "rules": "gala"},
    "leagues": {"name": "x", "rules": "gala"},
    "challenge": {"username": "ann"},
    "lobby-alerts": {"on": True},
    "analysis": {"pgn": "1. c2-e4"},
    "analyses": {"pgn": "1. c2-e4"},
    "bots": {"username": "robot"},
    "rulings": {"kind": "annul", "reason": "x"},
    "ruling-requests": {"text": "x"},
    "decline": {"reason": "x"},
    "replace": {"username": "ann", "substitute": "bob", "reason": "x"},
    "mute": {"muted": True},
    "vacation": {"days": 1},
    "challenges": {"rules": "gala"},
}


def rows():
    for line in PAGES.strip("\n").splitlines():
        *route, method, visitor, stranger, opponent = line.split()
        yield "".join(route), method, "-", [int(visitor), int(stranger), int(opponent)]
    for route, method, scope, *statuses in map(str.split, API.strip().splitlines()):
        yield f"api/v1/{route}", method, scope, list(map(int, statuses))


def test_every_route_and_every_method_of_the_api_has_a_row():
    pages = {(route, "") for route, _ in routes() if not route.startswith(("api/v1/", *LIBRARIES))}
    found = api_methods() | pages
    assert found == {(route, method * route.startswith("api/v1/")) for route, method, *_ in rows()}


@pytest.fixture
def world(settings, ann, bob, eve):
    settings.GALA_LOCAL_MAILBOX = False
    public, private = start_game(ann, bob), start_game(ann, bob, private=True)
    for game in (public, private):
        play(game, ann, bob, "b3-d5")
        ann.api.put(f"/games/{game}/note", text="ann's note")
        ann.api.put(f"/games/{game}/analysis", pgn="1. b3-d5 {ann's note}")
        ann.api.put(f"/games/{game}/conditional-moves", ply=1, lines=[["a7-b6", "h1-f4"]])
        ann.api.post(f"/games/{game}/chat", text="their chat")
        ann.api.post(f"/games/{game}/ruling-requests", text="ann's note to the arbiters")
    ann.browser.post("/settings/apps", {"name": "app", "redirect_uris": "https://app.example/"})
    ann.api.post("/ladders/gala/join")
    ann.api.put("/me/standing-offers/gala", games=3)
    ann.api.post(
        "/challenges", rules="gala", opponent="bot-easy", message="ann's note to a rival", private=True
    )
    deadline_calendar.renew_key(ann.player)
    challenge = ann.api.post("/challenges", rules="gala", email="invited@example.net").json()["id"]
    work()
    webhook = ann.api.post("/webhooks", url="https://receiver.invalid/").json()
    phone = Device("https://push.invalid/phone").subscription
    device = ann.api.post("/me/push-subscriptions", **phone).json()["id"]
    anns_letter = OutgoingMail.objects.filter(player=ann.player).first()
    secrets = [
        *(ann.address, "invited@example.net", "s note", '"a7-b6","h1-f4"', '"a7-b6", "h1-f4"', "a7-b6 h1-f4"),
        *(
            ann.player.calendar_key,
            webhook["secret"],
            webhook["url"],
            phone["endpoint"],
            *phone["keys"].values(),
            unsubscribing.link_for(anns_letter).path,
        ),
        *ReplyToken.objects.exclude(player=bob.player).values_list("pk", flat=True),
    ]
    names = {
        "challenge": challenge,
        "webhook": webhook["id"],
        "device": device,
        "me": device,
        "icon": "192",
        "puzzle": ann.api.get("/puzzles/daily").json()["id"],
        "app": App.objects.get().pk,
        "rule": "gala",
        "lesson": "gala-lines",
        "name": "ann",
        "tournament": ann.api.post("/tournaments", name="Cup", rules="gala").json()["id"],
        "league": ann.api.post("/leagues", name="Cup", rules="gala").json()["id"],
        "format": "svg",
        "colour": "1f5fa8",
        "application": 1,
        "club": 1,
    }
    names |= {"token": ann.player.tokens.get().pk, "key": "guess", "number": 1, "ply": 1}
    record = ann.api.post("/analyses", pgn="1. b3-d5 {ann's note}").json()["id"]
    names |= {"handle": record, "analyse": record, "year": 2026}
    names |= dict.fromkeys(["announcement", "report", "invitation"], 1)
    return SimpleNamespace(
        public=public, private=private, secrets=secrets, names=names, position=ann.see(public)["position"]
    )


def url_of(route, names):
    kind = route.removeprefix("api/v1/").partition("/")[0].removesuffix("s")
    name_of = lambda match: kind if match[1] == "id" else match[1].removesuffix("_id").removesuffix("s")
    return "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda match: str(names[name_of(match)]), route)


def ask(client, method, url, world, game):
    """Whatever it changes is undone."""
    with transaction.atomic():
        if url.startswith("/api/v1/"):
            response = client.generic(
                method, url, json.dumps(BODIES.get(url.rpartition("/")[2], {})), "application/json"
            )
        else:
            form = {
                "move": "j7-i6",
                "ply": 1,
                "position": world.position,
                "text": "x",
                "action": "offer_draw",
                "remove": "ann",
                "up_to": 1,
            }
            response = client.post(url, form) if method == "POST" else client.get(url, {"game": game})
        text = response.getvalue().decode(errors="replace") + response.get("Location", "")
        transaction.set_rollback(True)
    # What the client sent may come back to it.
    return response.status_code, text.replace(url, "").replace(f"game={game}", "").replace(
        f"game%3D{game}", ""
    )


def test_the_matrix(world, ann, bob, eve):
    without = {scope: ann.with_scopes(*set(PLAYER_SCOPES) - {scope}).client for scope in Scope.values}
    wrong = []
    for route, method, scope, expected in rows():
        is_api, is_of_a_game = route.startswith("api/v1/"), "games/<" in route
        clients = (
            [Api(None).client, eve.api.client, bob.api.client]
            if is_api
            else [Client(), eve.browser, bob.browser]
        )
        for game in (world.public, world.private) if is_of_a_game else (world.private,):
            url = url_of(route, world.names | {"game": game})
            answers = [ask(client, method, url, world, game) for client in clients]
            if is_of_a_game and game == world.private:
                signs_in_first = is_api or (method == "POST" and not route.endswith("/flip"))
                expected = [expected[0] if signs_in_first else 404, 404, expected[2]]
            if (statuses := [status for status, _ in answers]) != expected:
                wrong.append((route, method, game == world.private, statuses))
            for (_, text), is_opponent in zip(answers, (False, False, True), strict=True):
                hidden = world.secrets + ([] if is_opponent else ["their chat", world.private, bob.address])
                wrong += [(route, "leaks", secret) for secret in hidden if secret in text]
        if scope != "-" and "missing_scope" not in ask(without[scope], method, url, world, game)[1]:
            wrong.append((route, method, "needs no", scope))
    assert wrong == []


@pytest.mark.parametrize("admission", ["approval", "invitation"])
def test_the_matrix_of_a_members_only_site(world, eve, admission):
    practising = Client()
    assert (
        practising.post("/computer", {"rules": "gala", "side": "white", "level": "easy"}).status_code == 302
    )
    Club(pk=1, admission=admission, members_only=True).save()
    hidden = re.compile(rf"\b(ann|bob|eve|Cup|{world.public})\b")
    wrong = []
    for route, method, _, expected in rows():
        is_api = route.startswith("api/v1/")
        url = url_of(route, world.names | {"game": world.public})
        for visitor in [Api(None).client] if is_api else [Client(), practising]:
            status, text = ask(visitor, method, url, world, world.public)
            text = text.replace(quote(url), "")
            if route in ("", *OPEN_TO_VISITORS):
                is_right = status == expected[0]
            else:
                is_right = status == 401 if is_api else text.startswith("/accounts/login/?next=")
            if not is_right or (hidden.search(text) and route != "api/v1/schema"):
                wrong.append((route, method, status, hidden.findall(text)))
        if admission == "approval":  # a member's answers do not depend on it
            status, _ = ask(eve.api.client if is_api else eve.browser, method, url, world, world.public)
            wrong += [(route, method, "member", status)] * (status != expected[1])
    assert wrong == []


def test_the_libraries_routes_leak_nothing(world, eve):
    walked = [route for route, _ in routes() if route.startswith(LIBRARIES) and not re.search("[<^(]", route)]
    assert len(walked) > 30
    for route in walked:
        for client in (Client(), eve.browser):
            status, text = ask(client, "GET", f"/{route}", world, "")
            assert status < 500
            assert status != 200 or not route.startswith("admin/"), route
            assert [secret for secret in world.secrets if secret in text] == []


def test_the_secrets_are_there_to_be_leaked(world, ann):
    own = ann.api.get("/me/export").getvalue().decode()
    assert all(
        secret in own
        for secret in (ann.address, "invited@example.net", "s note", '"a7-b6", "h1-f4"', "their chat")
    )
