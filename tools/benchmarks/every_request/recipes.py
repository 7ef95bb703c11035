"""What a request needs in order to succeed, where the usual member, values and empty body will not do.

A name in braces is one of the things in club.Cast. `{made}` is the id that the last POST of `before` was given.
"""

import json
from base64 import b64encode
from collections.abc import Callable
from typing import NamedTuple

from games.diagrams.diagram import Diagram
from games.diagrams.png import as_png
from games.rules import RULE_SETS
from tests.support.push_service import Device
from tests.support.short_games import MURUS_WIN
from tools.benchmarks.every_request import situations


class Recipe(NamedTuple):
    body: str = ""
    who: str = ""  # ann, or the chair for the desk
    id: str = ""  # the thing that the route's id names
    parameters: dict = {}
    query: str = ""
    before: tuple = ()  # requests to the API, as "WHO METHOD PATH BODY"
    situation: Callable | None = None  # one of situations.py, which comes after those
    kind: str = "flat"  # or "linear" for a download, an import or a backup, or "computer"
    untimed: str = ""  # why not


PARAMETERS = {
    **dict.fromkeys(["games", "game_id"], "{game}"),
    **dict.fromkeys(["tournaments", "tournament_id"], "{cup}"),
    **dict.fromkeys(["leagues", "league_id"], "{league}"),
    **dict.fromkeys(["challenges", "challenge_id"], "{post}"),
    **dict.fromkeys(["puzzles", "puzzle_id"], "{puzzle}"),
    **dict.fromkeys(["lessons", "lesson_id"], "gala-lines"),
    **dict.fromkeys(["rules", "rules_id"], "gala"),
    **dict.fromkeys(["club", "link_id"], "{link}"),
    **dict.fromkeys(["analyses", "webhooks", "matches", "match_id", "me"], "{made}"),
    "name": "bob",
    "key": "{published}",
    "handle": "{over}",
    "year": "{year}",
    "number": "1",
    "format": "png",
    "colour": "1f5fa8",
    "icon": "192",
}

_PGN, _PASSWORD = '{"pgn": "1. b3-d5 {A start} (1. c2-e4)"}', '{"password": "{password}"}'
_PHONE = json.dumps(Device("https://push.invalid/phone").subscription)
_OFFER, _TERMS = '{"games": 1}', '{"name": "Spring", "rules": "gala"}'
_MATCH = '{"link": "{link}", "name": "Spring", "rules": "gala"}'
_LOGO = json.dumps(
    {"logo": b64encode(as_png(Diagram(RULE_SETS["gala"], RULE_SETS["gala"].start()))).decode()}
)
_PEOPLE = '{"people": ["eve", "kim@example.org"]}'

_A_RECORD = (f"ann POST analyses {_PGN}",)
_A_BOT = ('ann POST me/bots {"username": "robot"}',)
_A_PHONE = (f"ann POST me/push-subscriptions {_PHONE}",)
_A_WEBHOOK = ('ann POST webhooks {"url": "https://receiver.invalid/"}',)
_A_MATCH = (f"chair POST matches {_MATCH}",)
_A_CHALLENGE = ('bob POST challenges {"rules": "gala", "opponent": "ann"}',)
_A_NEW_GAME = (*_A_CHALLENGE, "ann POST challenges/{made}/accept")
_A_PRACTICE = ('eve POST rules/gala/play {"level": "easy", "side": "white"}',)
_A_REQUEST = ('ann POST games/{game}/ruling-requests {"text": "I was ill."}',)
_A_STANDING_OFFER = (f"ann PUT me/standing-offers/gala {_OFFER}",)
_A_DRAW, _A_TAKEBACK = ("bob POST games/{game}/draw/offer",), ("bob POST games/{game}/takeback/offer",)

_A_SECOND_SITE = Recipe('{"url": "https://third.example"}', id="made", situation=situations.another_site)
_A_BAR = Recipe(parameters={"name": "kim@other.example"}, situation=situations.a_linked_player)
_A_TIMEOUT = Recipe(who="bob", situation=situations.a_friendly_clock_run_out)
_AN_APPLICANT = Recipe(id="made", situation=situations.an_applicant)
_ONE_SCREEN = f"?rules=murus&moves={'.'.join(MURUS_WIN)}"
_LINEAR, _COMPUTER = Recipe(kind="linear"), Recipe(kind="computer")


def _with_a_key(situation, key="{key}"):
    return Recipe(parameters={"key": key, "uidb36": "{uidb36}"}, situation=situation)


_PAGES = {
    r"accounts/^confirm-email/(?P<key>[-:\w]+)/$": _with_a_key(situations.a_new_address),
    "accounts/^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$": _with_a_key(
        situations.a_password_reset
    ),
    "entries/<key>": _with_a_key(situations.an_invitee),
    "invitations/<key>": _with_a_key(situations.a_challenge_by_mail),
    "setup/<key>": _with_a_key(situations.no_operator),
    "u/<key>": _with_a_key(situations.a_way_to_unsubscribe),
    "guests/<key>": _with_a_key(situations.a_guest)._replace(who="eve"),
    "guests/address/<key>": _with_a_key(situations.a_guest, "{email_key}"),
    **{
        f"accounts/2fa/{page}/": Recipe(situation=situations.a_second_factor)
        for page in ("totp/deactivate", "recovery-codes", "recovery-codes/download")
    },
    **dict.fromkeys(
        ["mailbox", "mailbox/<number>", "mailbox/<number>/html"],
        Recipe(parameters={"number": "{made}"}, query="?key={key}", situation=situations.a_local_mail),
    ),
    "logo.png": Recipe(before=(f"chair PATCH club/look {_LOGO}",)),
    "settings/data/everything.json": _LINEAR,
    "together/review": Recipe(query=_ONE_SCREEN, situation=situations.a_review_at_one_screen),
    "together/review/<ply>": Recipe(
        parameters={"ply": "{mistake}"}, query=_ONE_SCREEN, situation=situations.a_review_at_one_screen
    ),
    "archive.pgn": _LINEAR,
    "calendar/<key>.ics": Recipe(parameters={"key": "{calendar}"}),
    "desk/members.csv": _LINEAR,
    "games/<game_id>/review": Recipe(id="reviewed"),
    "games/<game_id>/review/<ply>": Recipe(id="reviewed", parameters={"ply": "{mistake}"}),
    "join/<key>": Recipe(parameters={"key": "{invitation_key}"}),
    "matches/<match_id>": Recipe(who="chair", before=_A_MATCH),
    "tournaments/<tournament_id>": Recipe(query="?page=1"),  # a full page in both clubs
    "tournaments/<competition_id>/entrants": Recipe(id="open_cup"),
    "tournaments/<tournament_id>/replace": Recipe(who="chair"),
}

_OPERATIONS = {
    "POST analyses": Recipe(_PGN),
    **{
        f"{method} analyses/<id>": Recipe(_PGN * (method == "PUT"), before=_A_RECORD)
        for method in ("GET", "PUT", "DELETE")
    },
    "GET archive.pgn": _LINEAR,
    "POST challenges": Recipe('{"rules": "gala", "opponent": "bob"}'),
    "POST challenges/<id>/cancel": Recipe(who="bob", id="made", before=_A_CHALLENGE),
    "POST challenges/<id>/decline": Recipe(id="made", before=_A_CHALLENGE),
    "POST club/announcements": Recipe('{"title": "Meeting", "text": "In the hall.", "by_mail": true}'),
    "DELETE club/announcements/<id>": Recipe(id="announcement"),
    "POST club/announcements/<id>/read": Recipe(id="announcement"),
    "POST club/applications/<id>/approve": _AN_APPLICANT,
    "POST club/applications/<id>/refuse": _AN_APPLICANT,
    "POST club/backup": Recipe(_PASSWORD, kind="linear"),
    "POST club/backups/<name>": Recipe(untimed="it is a download of a file that is there already"),
    "POST club/import": Recipe('{"csv": "{list}"}', kind="linear"),
    "DELETE club/invitations/<id>": Recipe(id="invitation"),
    "POST club/invitations/<id>/resend": Recipe(id="invitation"),
    "POST club/links": _A_SECOND_SITE,
    "POST club/links/<id>/accept": _A_SECOND_SITE._replace(body=""),
    "PUT club/links/<id>/players/<name>/bar": _A_BAR,
    "DELETE club/links/<id>/players/<name>/bar": _A_BAR,
    "PUT club/mailbox": Recipe(untimed="it waits for a mail provider, and reads nothing of the club"),
    "GET club/members.csv": _LINEAR,
    "POST club/members/<name>/end-two-factor": Recipe(_PASSWORD),
    "POST club/members/<name>/erase": Recipe('{"username": "eve"}', parameters={"name": "eve"}),
    "POST club/members/<name>/export": _LINEAR,
    "POST club/members/<name>/reinstate": Recipe(
        parameters={"name": "eve"}, before=("chair POST club/members/eve/suspend",)
    ),
    "POST club/members/<name>/suspend": Recipe(parameters={"name": "eve"}),
    "PUT club/members/<name>/role": Recipe('{"password": "{password}", "operator": true}'),
    "POST club/reports/<id>/close": Recipe(id="report"),
    "POST games/<id>/abort": Recipe(id="made", before=_A_NEW_GAME),
    "PUT games/<id>/analysis": Recipe(_PGN, id="over"),
    "POST games/<id>/analysis/publication": Recipe(id="over"),
    "POST games/<id>/chat": Recipe('{"text": "Thanks"}'),
    "PUT games/<id>/chat/read": Recipe('{"up_to": 1}'),
    "POST games/<id>/claim": _A_TIMEOUT,
    "PUT games/<id>/conditional-moves": Recipe('{"ply": {ply}, "lines": []}', who="bob"),
    "POST games/<id>/dismiss-guest": Recipe(id="made", situation=situations.a_guest),
    "POST games/<id>/draw/accept": Recipe(before=_A_DRAW),
    "POST games/<id>/draw/decline": Recipe(before=_A_DRAW),
    "POST games/<id>/hint": Recipe(who="eve", id="made", before=_A_PRACTICE, kind="computer"),
    "POST games/<id>/moves": Recipe('{"ply": {ply}, "move": "{move}"}'),
    "PUT games/<id>/mute": Recipe('{"muted": true}'),
    "PUT games/<id>/note": Recipe('{"text": "Watch the rook."}'),
    "POST games/<id>/rematch": Recipe(id="over"),
    "GET games/<id>/review": Recipe(id="reviewed"),
    "POST games/<id>/review": Recipe(id="over"),
    "POST games/<id>/review/tries": Recipe(
        '{"ply": {mistake}, "move": "{better}"}', id="reviewed", kind="computer"
    ),
    "POST games/<id>/ruling-requests": Recipe('{"text": "I was ill."}'),
    "POST games/<id>/ruling-requests/<number>/decline": Recipe(
        '{"reason": "Too late."}', who="chair", parameters={"number": "{made}"}, before=_A_REQUEST
    ),
    "POST games/<id>/ruling-requests/<number>/withdraw": Recipe(
        parameters={"number": "{made}"}, before=_A_REQUEST
    ),
    "POST games/<id>/rulings": Recipe(
        '{"kind": "add_time", "side": "white", "hours": 5, "reason": "Ill."}', who="chair"
    ),
    "POST games/<id>/takeback/accept": Recipe(before=_A_TAKEBACK),
    "POST games/<id>/takeback/decline": Recipe(before=_A_TAKEBACK),
    "POST ladders/<rules>/challenge": Recipe('{"username": "{above}"}'),
    "POST ladders/<rules>/join": Recipe(who="eve"),
    "POST ladders/<rules>/leave": Recipe(who="bob"),
    "POST lessons/<id>/attempts": Recipe('{"moves": ["b3-d5"]}'),
    "POST matches": Recipe(_MATCH, who="chair"),
    "GET matches/<id>": Recipe(who="chair", before=_A_MATCH),
    "POST matches/<id>/cancel": Recipe(who="chair", before=_A_MATCH),
    "POST matches/<id>/accept": Recipe(who="chair", before=_A_MATCH, situation=situations.their_proposal),
    **{
        f"POST matches/<id>/{action}": Recipe(who=who, before=_A_MATCH, situation=situations.an_open_match)
        for action, who in (("join", "ann"), ("leave", "bob"), ("start", "chair"))
    },
    "POST me/bots": Recipe('{"username": "robot"}'),
    "DELETE me/bots/<name>": Recipe(parameters={"name": "robot"}, before=_A_BOT),
    "POST me/bots/<name>/token": Recipe(parameters={"name": "robot"}, before=_A_BOT),
    "POST me/delete": Recipe('{"username": "eve"}', who="eve"),
    "GET me/export": _LINEAR,
    "PUT me/lobby-alerts": Recipe('{"on": true}'),
    "POST me/push-subscriptions": Recipe(_PHONE),
    "DELETE me/push-subscriptions/<id>": Recipe(before=_A_PHONE),
    "POST me/push-subscriptions/<id>/test": Recipe(before=_A_PHONE),
    "GET me/standing-offers/<rules>": Recipe(before=_A_STANDING_OFFER),
    "PUT me/standing-offers/<rules>": Recipe(_OFFER),
    "PUT me/vacation": Recipe('{"days": 2}'),
    "POST players/<name>/report": Recipe('{"text": "Rude."}'),
    "POST puzzles/<id>/attempts": Recipe('{"moves": ["{puzzle_move}"]}', kind="computer"),
    "POST puzzles/<id>/solution": _COMPUTER,
    "POST rules/<id>/opinion": Recipe(who="eve", kind="computer"),
    "POST tournaments": Recipe(_TERMS),
    "POST tournaments/<id>/replace": Recipe(
        '{"username": "bob", "substitute": "eve", "reason": "Ill."}', who="chair"
    ),
    "POST tournaments/<id>/cancel": Recipe(id="open_cup"),
    "POST leagues": Recipe(_TERMS),
    "POST webhooks": Recipe('{"url": "https://receiver.invalid/"}'),
    **{
        name: Recipe(before=_A_WEBHOOK)
        for name in (
            "GET webhooks/<id>",
            "DELETE webhooks/<id>",
            "POST webhooks/<id>/resume",
            "GET webhooks/<id>/deliveries",
        )
    },
    "GET events/stream": Recipe(untimed="it never ends: see tools.benchmarks.streams"),
}
for kind, waiting in (("tournaments", "open_cup"), ("leagues", "idle_league")):
    invited = (f"ann POST {kind}/{{{waiting}}}/entrants {_PEOPLE}",)
    _OPERATIONS |= {
        f"PATCH {kind}/<id>": Recipe('{"name": "Summer"}'),
        f"POST {kind}/<id>/announce": Recipe(id=waiting),
        f"POST {kind}/<id>/entrants": Recipe(_PEOPLE, id=waiting),
        f"DELETE {kind}/<id>/invitations/<number>": Recipe(id=waiting, before=invited),
        f"POST {kind}/<id>/join": Recipe(who="eve", id=waiting),
        f"POST {kind}/<id>/leave": Recipe(who="bob", id=waiting),
        f"POST {kind}/<id>/remind": Recipe(id=waiting),
        f"POST {kind}/<id>/remove": Recipe('{"username": "bob"}', id=waiting),
        f"POST {kind}/<id>/start": Recipe(id=waiting),
    }

_MAIL = {
    "say": Recipe("say Thanks"),
    "accept": Recipe(before=_A_DRAW),
    "decline": Recipe(before=_A_DRAW),
    "move": Recipe("{move}"),
    "if": Recipe("if {move} then {reply}", who="bob"),
    "claim": _A_TIMEOUT,
    "vacation": Recipe("vacation 2"),
    "rematch": Recipe(id="over"),
    "challenge": Recipe("challenge eve"),
    "leave": Recipe("leave Open cup"),
    "join": Recipe("join Open cup", who="bob"),
}

# These miss a target, and docs/contributors/performance.md says why. Their growth must still be linear.
KNOWN_MISSES = {
    "it gives the whole competition": [
        "GET leagues/<league_id>/yearbook/<number>",
        "GET api/v1/leagues/<id>/yearbook/<number>",
        *(f"POST api/v1/tournaments/<id>/{action}" for action in ("join", "leave", "remove")),
        *(
            f"{method} api/v1/{kind}/<id>"
            for method in ("GET", "PATCH")
            for kind in ("tournaments", "leagues")
        ),
    ],
    "it ends games, and gives the whole competition": [
        f"POST api/v1/{route}"
        for route in ("tournaments/<id>/withdraw", "tournaments/<id>/replace", "leagues/<id>/withdraw")
    ],
    "it counts the year's games": ["GET yearbook/<year>", "GET api/v1/yearbook/<year>"],
    "it writes for every entrant": [
        *(f"POST api/v1/tournaments/<id>/{action}" for action in ("start", "cancel", "call-off")),
        *(f"POST api/v1/leagues/<id>/{action}" for action in ("start", "close")),
    ],
    "it erases from every table": [
        "POST api/v1/me/delete",
        "DELETE api/v1/me/bots/<name>",
        "POST api/v1/club/members/<name>/erase",
    ],
}

RECIPES = {
    **{f"GET {route}": recipe for route, recipe in _PAGES.items()},
    **{name.replace(" ", " api/v1/"): recipe for name, recipe in _OPERATIONS.items()},
    **{f"MAIL {verb}": recipe for verb, recipe in _MAIL.items()},
}
