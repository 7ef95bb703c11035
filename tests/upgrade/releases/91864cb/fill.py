"""Fills a site of release 91864cb with something of every kind. The imports are that release's: never rename them."""

import base64
import hashlib
import io
import json
import re
import time
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import time_machine
from allauth.account.models import EmailAddress, EmailConfirmation
from allauth.idp.oidc.models import Client as App
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.conf import settings
from django.contrib.auth.models import Group, Permission
from django.core import mail
from django.test import Client
from django.test.utils import setup_test_environment
from django.utils import timezone
from games.mail.inbound import downtime
from games.mail.inbound.receiving import receive
from games.mail.models import MailboxMark, OutgoingMail
from games.mail.outgoing import policy
from games.moderation.models import Report
from games.players.tokens import issue_token, scopes_open_to
from games.push.models import Push
from games.ratings.models import Recomputation
from PIL import Image

from gala_site.celery import app
from gala_site.desk import checks
from games.club.models import Invitation, SetupKey
from games.learning.models import AwaitedReview, LessonProgress, Puzzle, PuzzleSearch
from tests.support.club.puzzles import right_moves
from tests.support.mails import compose
from tests.support.people import Person, play, start_game, work
from tests.support.push_service import Device
from tests.support.receiver import Receiver
from tests.support.short_games import GALA_WIN, MURUS_WIN

PASSWORD = "a long game of gala"
ANALYSIS = (
    "1. d1-d3 {The centre first, schön.} a7-a5 (1... b7-b5 {Sharper} 2. b1-d3 (2. c1-c3 $2 {Too slow}))"
    " 2. b1-d3 $1 h7-h5"
)


def fill(facts_file):
    setup_test_environment()
    settings.GALA_CREDIT_OUTAGES = False  # or the jump through time would be one
    with time_machine.travel(datetime.fromisoformat("2026-06-01T12:00Z"), tick=False) as clock:
        site = Site()
        with Receiver() as receiver:
            site.accounts()
            site.club()
            site.history()
            site.study()
            site.competitions()
            site.running_games(receiver)
            work()
            clock.shift(timedelta(hours=22))
            site.oauth()
            site.links()
            site.learning()
        site.waiting_work()
        site.later_work()
        site.requests()
        site.facts["stopped_at"] = timezone.now().isoformat()
    queue_every_task()
    Path(facts_file).write_text(json.dumps(site.facts, indent=1) + "\n")


def ok(response):
    assert response.status_code < 400, response.text
    return response


def run(task):
    app.tasks[task].run()


def queue_every_task():
    time.sleep(2)  # the last wake-ups are sent after a pause
    for message in (settings.GALA_DATA_DIR / "queue/messages").iterdir():
        message.unlink()
    arguments = {"gala_site.tasks.start_sweeps": [5], "gala_site.tasks.answer_ping": ["0" * 32]}
    for name in app.tasks:
        if not name.startswith("celery."):
            app.send_task(name, arguments.get(name), retry=False, ignore_result=True)


class Site:
    def __init__(self):
        names = ["ann", "bob", "cy", "dee", "eli", "fay", "gus", "hal", "mod", "pia", "rex"]
        self.people = {name: Person(name, "fi" if name == "dee" else "") for name in names}
        self.people["sec"] = Person("sec", operator=True)
        vars(self).update(self.people)
        self.facts, self.games = {}, []

    def start(self, white, black, moves="", **terms):
        self.games.append((white, game := start_game(white, black, **terms)))
        play(game, white, black, moves)
        return game

    def accounts(self):
        self.eli.player.set_password(PASSWORD)
        self.eli.player.save()
        self.eli.browser.force_login(self.eli.player)
        TOTP.activate(self.eli.player, secret := generate_totp_secret())
        RecoveryCodes.activate(self.eli.player)
        self.facts["two_factor"] = {"login": "eli", "password": PASSWORD, "secret": secret}
        ok(self.dee.api.patch("/me", mail_mode="digest", time_zone="Europe/Helsinki", digest_hour=20))
        ok(self.ann.browser.post("/settings/calendar"))
        self.mod.player.is_staff = True
        self.mod.player.save()
        group = Group.objects.create(name="Moderators")
        group.permissions.set(Permission.objects.filter(codename__in=["view_outgoingmail", "change_report"]))
        self.mod.player.groups.add(group)
        self.mod.player.user_permissions.add(Permission.objects.get(codename="view_player"))
        policy.never_invite("never@example.net")
        MailboxMark.objects.create(mailbox="play@imap.gala.test/INBOX", uid_validity=7, last_uid=42)

    def club(self):
        api = self.sec.api
        ok(api.patch("/club", name="St. Mary's Board Game Club", welcome="Welcome, **all**."))
        Image.new("RGB", (8, 8), "teal").save(logo := io.BytesIO(), "PNG")
        ok(api.patch("/club/look", accent="#336699", logo=base64.b64encode(logo.getvalue()).decode()))
        ok(api.patch("/club/notices", contact="Ask at the bar.", imprint="St. Mary's"))
        ok(api.put("/club/arbiters/mod"))
        ok(self.ann.api.patch("/me", real_name="Ann Ångström", about="Plays on Sundays"))
        read = ok(api.post("/club/announcements", title="Dues are due", text="Ten euros.", by_mail=True))
        ok(self.ann.api.post(f"/club/announcements/{read.json()['id']}/read"))
        ok(api.post("/club/announcements", title="Summer party", text="Bring a cake."))
        self.facts["announcements"] = {"player": "ann", "read": "Dues are due", "unread": "Summer party"}
        ok(api.post("/club/import", csv="Name,Email\nJörg Müller,jorg@example.net\nLea Left,lea@example.net"))
        ok(api.delete(f"/club/invitations/{Invitation.objects.get(email='lea@example.net').pk}"))
        ok(api.patch("/club", admission="approval"))
        application = {"username": "uma", "email": "uma@example.org", "password1": PASSWORD, "note": "Hello"}
        ok(Client().post("/accounts/signup/", application))
        ok(api.patch("/club", admission="open"))
        checks.keep([checks.passed("Free disk", "There is room.")])

    def study(self):
        api, game = self.bob.api, self.studied
        ok(api.put(f"/games/{game}/analysis", pgn=ANALYSIS))
        link = ok(api.post(f"/games/{game}/analysis/publication")).text
        self.facts["kept_analysis"] = {
            "player": "bob",
            "game": game,
            "published": re.search(r"/published/\w+", link)[0],
            "moves": MURUS_WIN,
            "variations": ["b7-b5", "c1-c3"],
            "comments": re.findall("{(.*?)}", ANALYSIS),
        }
        ok(api.post("/analyses", pgn='[Event "Ideas"]\n\n1. b3-d5 {Solid} (1. c2-e4 {Bold}) a7-b6'))

    def competitions(self):
        cy, eli, fay, rex, api = self.cy, self.eli, self.fay, self.rex, self.sec.api
        league = ok(api.post("/leagues", name="Winter league", rules="gala")).json()["id"]
        for member in (cy, fay):
            ok(member.api.post(f"/leagues/{league}/join"))
            ok(member.api.post("/ladders/murus/join"))
        ok(api.post(f"/leagues/{league}/start"))
        ok(fay.api.post("/ladders/murus/challenge", username="cy"))
        duel = ok(api.post("/tournaments", name="Duel", rules="gala", join=False)).json()["id"]
        for entrant in (eli, rex):
            ok(entrant.api.post(f"/tournaments/{duel}/join"))
        ok(api.post(f"/tournaments/{duel}/start"))
        work()
        ok(api.post(f"/tournaments/{duel}/replace", username="rex", substitute="fay", reason="Moved away"))
        ok(rex.api.put("/me/standing-offers/gala", games=1))
        ok(rex.api.put("/me/lobby-alerts", on=True))
        ok(rex.api.post("/me/bots", username="rex-engine"))
        self.tables = [f"leagues/{league}", f"tournaments/{duel}"]

    def learning(self):
        api, puzzle = self.rex.api, Puzzle.objects.order_by("pk").first()
        ok(api.post(f"/puzzles/{puzzle.pk}/attempts", moves=right_moves(puzzle)))
        lesson = api.get("/lessons").json()["results"][0]["id"]
        LessonProgress.objects.create(player=self.rex.player, lesson=lesson, finished_at=timezone.now())

    def later_work(self):
        """Work that is not due for hours, so that no test waits for it and nothing is posted to the device."""
        later, pia = timezone.now() + timedelta(hours=12), self.pia
        ok(pia.api.get("/push/key"))
        device = ok(pia.api.post("/me/push-subscriptions", **Device("https://push.invalid/a").subscription))
        ok(pia.api.post(f"/me/push-subscriptions/{device.json()['id']}/test"))
        Push.objects.update(due_at=later)
        PuzzleSearch.objects.update_or_create(game_id=self.studied, defaults={"due_at": later})
        AwaitedReview.objects.create(player=self.bob.player, game_id=self.studied, due_at=later)
        Recomputation.objects.create(rules="gala", stamp="left", due_at=later)
        SetupKey.objects.create(pk=1, key="k" * 32)
        downtime.note_open(downtime.SITE, timezone.now(), was_closed=True)

    def history(self):
        ann, bob, cy, gus, hal = self.ann, self.bob, self.cy, self.gus, self.hal
        self.start(ann, bob, GALA_WIN, rated=True)
        ok(ann.api.put("/me/coach", after_games=True))
        self.studied = self.start(bob, ann, MURUS_WIN, rules="murus", rated=True)
        for _ in range(2):
            work()  # the game is reviewed, and the coach then notes the loser's mistakes
        for leaver in (gus, hal):
            game = self.start(ann, leaver, "b3-d5 a7-b6")
            ok(leaver.api.post(f"/games/{game}/chat", text="You will lose"))
        ok(ann.api.post("/players/hal/report", text="Rude in the chat"))
        ok(cy.api.put("/blocks/hal"))
        work()
        ok(gus.api.post("/me/delete", username="gus"))
        ok(self.sec.api.post("/club/members/hal/suspend"))
        report = Report.objects.get()
        ok(self.mod.browser.post(f"/admin/moderation/report/{report.pk}/change/", {"handled": "on"}))

    def running_games(self, receiver):
        ann, bob, cy, dee, eli, fay = self.ann, self.bob, self.cy, self.dee, self.eli, self.fay
        hook = ok(bob.api.post("/webhooks", url=receiver.url)).json()
        self.facts["webhook"] = {"id": hook["id"], "secret": hook["secret"]}
        bank = {"bank_days": 7, "increment_days": 1, "max_days": 14}
        game = self.start(ann, bob, MURUS_WIN[:4], rules="murus", rated=True, clock=bank)
        ok(bob.api.put(f"/games/{game}/conditional-moves", ply=4, lines=[MURUS_WIN[4:6]]))
        ok(ann.api.put(f"/games/{game}/note", text="Go through the middle"))
        ok(ann.api.post(f"/games/{game}/chat", text="Hyvää päivää 🎲 \\ ' %s <b>"))
        self.facts["game"] = {"id": game, "white": "ann", "black": "bob", "ply": 4, "moves": MURUS_WIN}
        self.facts["note"] = {"player": "ann", "game": game, "text": "Go through the middle"}
        [line] = bob.api.get(f"/games/{game}/chat").json()["results"]
        ok(bob.api.put(f"/games/{game}/chat/read", up_to=line["id"]))
        self.replied = self.start(cy, ann, GALA_WIN[:2], rated=True)
        self.offered = self.start(bob, cy, GALA_WIN[:4])
        ok(cy.api.post(f"/games/{self.offered}/ruling-requests", text="I was ill"))
        ruling = {"kind": "add_time", "side": "white", "hours": 24, "reason": "A power cut"}
        ok(self.sec.api.post(f"/games/{self.replied}/rulings", **ruling))
        self.start(eli, bob, GALA_WIN[:2], clock={"days_per_move": 1}, vacation=False)
        muted = self.start(dee, ann, GALA_WIN[:3], private=True)
        ok(ann.api.put(f"/games/{muted}/mute", muted=True))
        ok(dee.api.post(f"/games/{muted}/takeback/offer"))
        cup = ok(dee.api.post("/tournaments", name="Kesäcup", rules="murus", join=True)).json()["id"]
        for entrant in (eli, fay):
            ok(entrant.api.post(f"/tournaments/{cup}/join"))
        ok(dee.api.post(f"/tournaments/{cup}/start"))
        self.cup = cup
        ok(fay.api.put("/me/vacation", days=5))
        lobby = {"rules": "gala", "listed": True, "rated": True}
        ok(ann.api.request("POST", "/challenges", lobby, headers={"Idempotency-Key": "once"}))
        ok(ann.api.post("/challenges", rules="murus", email="ivy@example.net", side="white"))

    def oauth(self):
        redirect, verifier, scopes = "https://app.example/done", "v" * 50, ["read", "play"]
        ok(self.cy.browser.post("/settings/apps", {"name": "Board", "redirect_uris": redirect}))
        digest = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
        client = {"client_id": App.objects.get().pk, "redirect_uri": redirect}
        query = {"response_type": "code", "scope": " ".join(scopes), "code_challenge_method": "S256"}
        page = self.ann.browser.get("/oauth/authorize", client | query | {"code_challenge": digest})
        consent = {"request": page.context["form"]["request"].value(), "scopes": scopes, "action": "grant"}
        [code] = parse_qs(urlsplit(self.ann.browser.post("/oauth/authorize", consent)["Location"]).query)[
            "code"
        ]
        grant = {"grant_type": "authorization_code", "code": code, "code_verifier": verifier}
        issued = ok(Client().post("/api/oauth/token", client | grant)).json()
        self.facts["oauth"] = {"player": "ann", "client_id": client["client_id"]} | issued

    def links(self):
        """What lies in people's inboxes and bookmarks."""
        game = self.facts["game"]
        turn = [m for m in mail.outbox if m.to == [self.ann.address] and game["id"] in m.body][-1]
        game["reply_address"] = turn.reply_to[0]
        [invitation] = [m for m in mail.outbox if m.to == ["ivy@example.net"]]
        self.facts["invitation"] = {"to": "ivy@example.net", "reply_address": invitation.reply_to[0]}
        [to_jorg] = [m for m in mail.outbox if m.to == ["jorg@example.net"]]
        key = Invitation.objects.get(email="jorg@example.net").key
        self.facts["club_invitation"] = {
            "to": "jorg@example.net",
            "path": re.search(rf"/[\w-]+/{key}", to_jorg.body)[0],
        }
        to_fay = next(m for m in mail.outbox if m.to == [self.fay.address] and m.reply_to)
        link = re.search(r"/u/[\w-]+", to_fay.extra_headers["List-Unsubscribe"])[0]
        self.facts["unsubscribe"] = {"player": "fay", "path": link}
        analysis = self.ann.browser.get(f"/games/{game['id']}/analysis").url
        self.facts["analysis"] = {"path": analysis, "moves": MURUS_WIN[:4]}

    def waiting_work(self):
        """From here on no mail is sent, no reply read, no webhook posted and no computer move made."""
        ann, bob, cy, eli = self.ann, self.bob, self.cy, self.eli
        visitor = Client()
        start = {"rules": "gala", "side": "black", "level": "easy"}
        practice = ok(visitor.post("/computer", start)).url.split("/")[-1]
        self.facts["visitor"] = {"session": visitor.cookies["sessionid"].value, "game": practice}
        owed = ok(ann.api.post("/challenges", rules="murus", opponent="bot-easy", side="black")).json()
        self.facts["computer_game"] = {"id": owed["game"], "player": "ann"}
        sign_up = {"username": "jo", "email": "jo@example.org", "password1": PASSWORD}
        ok(Client().post("/accounts/signup/", sign_up))
        EmailConfirmation.create(EmailAddress.objects.get(email="jo@example.org"))
        to_jo = OutgoingMail.objects.get(address="jo@example.org")
        link = re.search(r"/accounts/confirm-email/[^/\s]+/", to_jo.details["text"])[0]
        self.facts["sign_up"] = {"address": "jo@example.org", "path": link}
        ok(bob.api.post(f"/games/{self.offered}/draw/offer"))
        ok(cy.api.post("/challenges", rules="gala", opponent="eli"))
        ok(bob.api.post("/challenges", rules="gala", email="kim@example.net"))
        ok(eli.api.post(f"/games/{self.start(eli, cy, GALA_WIN[:2])}/resign"))
        self.start(cy, bob)
        ok(bob.browser.post("/settings/mail/test"))
        for task in ("play.tasks.sweep_clocks", "play.tasks.dispatch_events", "mail.tasks.send_reminders"):
            run(f"games.{task}")
        turn = [m for m in mail.outbox if m.to == [cy.address] and self.replied in m.body][-1]
        receive(compose(cy.address, turn.reply_to[0], GALA_WIN[2]).as_bytes())
        self.facts["unread_reply"] = {"game": self.replied, "player": "cy", "moves": GALA_WIN[:3]}
        ok(ann.api.post("/challenges", rules="murus", opponent="cy"))  # its events stay undispatched
        waiting = OutgoingMail.objects.filter(status="waiting", due_at__lte=timezone.now())
        # Left out: what goes into a digest, and turns and challenges that have passed since.
        waiting = waiting.exclude(player=self.dee.player).exclude(
            kind__in=["turn", "started"], game__ply__gt=0
        )
        waiting = waiting.exclude(kind="challenge", challenge__status="accepted")
        self.facts["waiting_mail"] = [
            {"kind": letter.kind, "key": letter.key, "to": letter.address or letter.player.email}
            for letter in waiting.order_by("pk")
        ]

    def requests(self):
        active = {name: person for name, person in self.people.items() if name not in ("gus", "hal")}
        self.facts["tokens"] = {
            n: issue_token(p.player, "script", scopes_open_to(p.player)) for n, p in active.items()
        }
        self.facts["sessions"] = {n: p.browser.cookies["sessionid"].value for n, p in active.items()}
        self.facts["locked_out"] = [
            {
                "authorization": p.api.client.defaults["HTTP_AUTHORIZATION"],
                "session": p.browser.cookies["sessionid"].value,
            }
            for p in (self.gus, self.hal)
        ]
        own = "me me/vacation me/pgn me/export games games?status=finished challenges blocks events webhooks"
        paths = {name: ["me"] if name in ("mod", "pia", "sec") else own.split() for name in active}
        paths["ann"] += (
            "lobby watch rules tournaments players?search=bo players/bob players/bob/games".split()
        )
        for rules in ("gala", "murus"):
            paths["ann"] += [f"leaderboard?rules={rules}", f"players/ann/ratings?rules={rules}"]
        paths["ann"] += [*self.tables, "club", "club/announcements", "archive", "me/coach/mistakes"]
        paths["bob"] += ["analyses", f"games/{self.studied}/review"]
        paths["cy"] += [f"games/{self.offered}/ruling-requests", f"games/{self.replied}/rulings"]
        paths["sec"] += [f"club/{part}" for part in ("invitations", "applications", "arbiters", "notices")]
        paths["dee"].append(f"tournaments/{self.cup}")
        game = self.facts["game"]["id"]
        paths["bob"] += [
            f"webhooks/{self.facts['webhook']['id']}/deliveries",
            f"games/{game}/conditional-moves",
        ]
        for white, game in self.games:
            paths[white.name] += [f"games/{game}{part}" for part in ("", "/pgn", "/chat", "/note", "/mute")]
        requests = {name: [f"/api/v1/{path}" for path in paths[name]] for name in active}
        self.ann.player.refresh_from_db()
        requests["ann"] += ["/", "/settings/mail/recent", f"/calendar/{self.ann.player.calendar_key}.ics"]
        requests["ann"] += [f"/games/{game}" for white, game in self.games if white is self.ann]
        requests["mod"] += ["/admin/mail/letter/", "/admin/moderation/report/", "/admin/players/player/"]
        self.facts["requests"] = requests
