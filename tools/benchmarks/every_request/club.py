"""A club of any size. A few members really play, and the others' games are copies of theirs.

Everything grows with the club, but for one member's own games and history.
"""

import random
from datetime import timedelta
from types import SimpleNamespace

from allauth.account.models import EmailAddress
from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from games.club.models import Announcement, Invitation
from games.club.players.models import Activity, Player
from games.club.players.tokens import issue_token, scopes_open_to
from games.competitions.ladders.actions import MAX_RUNGS
from games.competitions.ladders.models import Rung, Step
from games.competitions.leagues.models import League, Membership
from games.competitions.tournaments.models import Entry, Group, Tournament
from games.competitions.tournaments.tasks import start_due
from games.desk.moderation.models import Report
from games.learning.archive.indexing import index_due
from games.learning.archive.models import Occurrence
from games.learning.models import Puzzle, Review
from games.learning.study.models import Analysis
from games.learning.tasks import make_reviews
from games.links.models import Link
from games.messaging.mail.models import OutgoingMail
from games.messaging.notifications import deadline_calendar
from games.play.matchmaking.models import StandingOffer
from games.play.matchmaking.pairing import pair_due
from games.play.models import Challenge, Event, Game, PlayedMove
from games.play.ratings.models import Rating, RatingChange
from games.play.tasks import dispatch_events
from tests.support.people import Person, play, start_game
from tests.support.short_games import GALA_WIN, MURUS_WIN
from tools.benchmarks.speed.scripts import script

PASSWORD = "the chair's password"
PLIES = 30
RUNNING_EACH, FINISHED_EACH = 4, 12  # games of a member
HISTORY = timedelta(days=280)
CLOCK = {"days_per_move": 3}


def fill(size):
    with transaction.atomic():
        ann, bob, _eve = map(Person, ("ann", "bob", "eve"))
        chair = Person("chair", operator=True)
        Player.objects.filter(pk=chair.player.pk).update(password=make_password(PASSWORD))
        Player.objects.update(date_joined=timezone.now() - timedelta(days=400))  # a newcomer may do less
        members = _members(size - 4)
        running, finished = _real_games(ann, bob)
        everybody = [ann.player, bob.player, *members]
        _copy_games(running, everybody, RUNNING_EACH * size // 2)
        _copy_games(finished, everybody, FINISHED_EACH * size // 2)
        _history(everybody)
        _competitions(
            ann, [bob.player, *members][: min(size // 20, 250)], members[: min(size // 2, MAX_RUNGS) - 3], bob
        )
        _lobby_and_desk(members, chair)
        Event.objects.update(dispatch_at=None)
        OutgoingMail.objects.update(status="sent", due_at=None, settled_at=timezone.now())
        deadline_calendar.renew_key(ann.player)
    make_reviews()


def _members(count):
    now = timezone.now()
    members = Player.objects.bulk_create(
        Player(
            username=f"m{n}",
            email=f"m{n}@example.org",
            real_name=f"Member {n}",
            password="!",
            time_zone="UTC",
        )
        for n in range(count)
    )
    EmailAddress.objects.bulk_create(
        EmailAddress(user=each, email=each.email, verified=True, primary=True) for each in members
    )
    Activity.objects.bulk_create(Activity(player=each, day=now.date()) for each in members[::2])
    return members


def _real_games(ann, bob):
    running, finished = [], []
    for rules, win in (("gala", GALA_WIN), ("murus", MURUS_WIN)):
        running.append(start_game(ann, bob, rules=rules))
        play(running[-1], ann, bob, script(rules, PLIES if rules == "gala" else 12, 0))
        finished.append(start_game(ann, bob, rules=rules, rated=True))
        play(finished[-1], ann, bob, win)
    bob.api.post(f"/games/{running[0]}/chat", text="Good luck")
    ann.api.put(f"/games/{finished[0]}/analysis", pgn="1. b3-d5 {The usual start}")
    ann.api.post(f"/games/{finished[0]}/analysis/publication")
    ann.api.post(f"/games/{finished[1]}/review")
    dispatch_events()
    index_due(timezone.now())
    return running, finished


def _copy_games(models, players, count):
    """With their moves and their part of the archive's index."""
    models, copies = list(Game.objects.filter(pk__in=models).order_by("rules").values()), []
    for number in range(count):
        model, (lap, seat) = models[number % 2], divmod(number, len(players))
        earlier = timedelta(minutes=1) + HISTORY * number / count
        changed = {
            "id": f"{model['status'][0]}{number % 2}{number * 7919 % 1_000_003:010}",
            "white_id": players[seat].pk,
            "black_id": players[(seat + 2 + lap) % len(players)].pk,
            "ended_at": model["ended_at"] and model["ended_at"] - earlier,
            "turn_started_at": model["turn_started_at"] - earlier / 1000,
        }
        copies.append(Game(**model | changed))
    Game.objects.bulk_create(copies)
    for number, model in enumerate(models):
        for rows in (PlayedMove, Occurrence):
            table = rows._meta.db_table
            columns = [f'"{each.column}"' for each in rows._meta.fields if each.name not in ("id", "game")]
            with connection.cursor() as cursor:
                cursor.execute(
                    f"INSERT INTO {table} (game_id, {', '.join(columns)}) "
                    f"SELECT copy.id, {', '.join(f'model.{each}' for each in columns)} FROM {table} model, play_game copy "
                    "WHERE model.game_id = %s AND copy.id LIKE %s",
                    [model["id"], f"{model['status'][0]}{number}0%"],
                )


def _history(players):
    dice, games = (
        random.Random(0),
        list(Game.objects.values_list("pk", "rules", "white", "black", "ended_at")),
    )
    Rating.objects.bulk_create(
        Rating(
            player=each, rules=rules, value=dice.gauss(1500, 200), deviation=dice.uniform(60, 160), games=6
        )
        for each in players[2:]
        for rules in ("gala", "murus")
    )
    RatingChange.objects.bulk_create(
        (
            RatingChange(
                player_id=player, rules=rules, game=key, before=1500, after=dice.gauss(1500, 30), at=at
            )
            for key, rules, *both, at in games
            if at
            for player in both
        ),
        ignore_conflicts=True,
    )
    turns = [(key, player) for key, _, *both, at in games if not at for player in both]
    Event.objects.bulk_create(
        Event(player_id=player, type=Event.Type.GAME_STARTED, game_id=key) for key, player in turns
    )
    OutgoingMail.objects.bulk_create(
        OutgoingMail(kind="turn", player_id=player, game_id=key) for key, player in turns
    )


def _competitions(ann, entrants, climbers, bob):
    now = timezone.now()
    for name in ("Running cup", "Open cup"):
        cup = ann.api.post("/tournaments", name=name, rules="gala", format="groups", listed=True).json()["id"]
        Entry.objects.bulk_create(Entry(tournament_id=cup, player=each) for each in entrants)
    for name in ("Running league", "Idle league"):
        league = ann.api.post("/leagues", name=name, rules="murus").json()["id"]
        Membership.objects.bulk_create(
            Membership(league_id=league, player=each, joined_at=now, joined_after=0)
            for each in [ann.player, *entrants]
        )
    ann.api.post(f"/tournaments/{Tournament.objects.get(name='Running cup').pk}/start")
    ann.api.post(f"/leagues/{League.objects.get(name='Running league').pk}/start")
    while Group.objects.filter(start_at__isnull=False).exists():
        start_due()
    played = Game.objects.exclude(tournament="").exclude(white=ann.player).exclude(black=ann.player)
    some = list(played.order_by("white", "black").values_list("pk", flat=True))[::2]
    Game.objects.filter(pk__in=some).update(
        status="finished", result="1-0", reason="resignation", ended_at=now, sweep_at=None
    )
    bob.api.post("/ladders/gala/join")
    for rows in (
        [Rung(ladder_id="gala", player=each, rank=rank) for rank, each in enumerate(climbers, 2)],
        [Step(ladder_id="gala", player=each, kind=Step.Kind.JOIN, at=now) for each in climbers],
    ):
        type(rows[0]).objects.bulk_create(rows)
    ann.api.post("/ladders/gala/join")


def _lobby_and_desk(members, chair):
    now, terms = timezone.now(), {"rules": "gala", "clock_terms": CLOCK}
    Challenge.objects.bulk_create(
        Challenge(challenger=each, listed=True, created_at=now - timedelta(minutes=n), **terms)
        for n, each in enumerate(members[::10])
    )
    StandingOffer.objects.bulk_create(
        StandingOffer(player=each, games=2, set_at=now, due_at=now, **terms) for each in members[::10]
    )
    while StandingOffer.objects.filter(due_at__lte=now).exists():
        pair_due(now)
    Invitation.objects.bulk_create(
        Invitation(email=f"i{n}@example.org", language="en", invited_at=now - timedelta(days=9))
        for n in range(len(members) // 5)
    )
    Announcement.objects.bulk_create(
        Announcement(
            title=f"Meeting {n}",
            text="In the hall.",
            author=chair.player,
            created_at=now - timedelta(days=9 * n),
        )
        for n in range(1 + len(members) // 50)
    )
    Report.objects.bulk_create(
        Report(reporter=members[1], accused=each, text="Rude", handled=n > 3, created_at=now)
        for n, each in enumerate(members[::50])
    )
    Link.objects.create(host="other.example", name="Other", status="linked", due_at=now)


class Cast:
    """The members who make the requests, and the things that they name."""

    def __init__(self):
        self.people = {name: _signed_in(name) for name in ("ann", "bob", "eve", "chair")}
        own = Game.objects.filter(white__username="ann", black__username="bob", tournament="").order_by(
            "rules"
        )
        game, over, reviewed = own.running()[0], *own.filter(status="finished")
        puzzle, mistake = Puzzle.objects.earliest("pk"), Review.objects.get().mistakes[0]
        move = _a_move(game.rule_set, game.board)
        self.things = {
            "game": game.pk,
            "over": over.pk,
            "reviewed": reviewed.pk,
            "ply": game.ply,
            "move": move,
            "reply": _a_move(game.rule_set, game.rule_set.play(game.board, move)),
            "mistake": mistake.ply,
            "better": mistake.better,
            "puzzle_move": _a_move(puzzle.rule_set, puzzle.rule_set.parse_position(puzzle.position)),
            "cup": Tournament.objects.get(name="Running cup").pk,
            "open_cup": Tournament.objects.get(name="Open cup").pk,
            "league": League.objects.get(name="Running league").pk,
            "idle_league": League.objects.get(name="Idle league").pk,
            "post": Challenge.objects.filter(listed=True).earliest("challenger").pk,
            "published": Analysis.objects.get().key,
            "puzzle": puzzle.pk,
            "link": Link.objects.get().pk,
            "invitation": Invitation.objects.earliest("pk").pk,
            "invitation_key": Invitation.objects.earliest("pk").key,
            "announcement": Announcement.objects.earliest("pk").pk,
            "report": Report.objects.earliest("pk").pk,
            "calendar": self.people["ann"].player.calendar_key,
            "above": Rung.objects.order_by("-rank")[1].player.username,
            "year": (timezone.now() - HISTORY / 2).year,  # the one with most of the games
            "password": PASSWORD,
            "list": "\\n".join(f"Name {n},new{n}@example.org" for n in range(Player.objects.count() // 5)),
        }


def _a_move(rules, position):
    return min(rules.legal_moves(position), key=lambda move: (move.takes, str(move)))


def _signed_in(name):
    player, browser = Player.objects.get(username=name), Client()
    browser.force_login(player)
    player.tokens.all().delete()
    api = Client(
        headers={"Authorization": f"Bearer {issue_token(player, 'benchmark', scopes_open_to(player))}"}
    )
    return SimpleNamespace(player=player, browser=browser, api=api)
