"""What a request needs that no call of the API can bring about. Each gives more things for its recipe to name.

They run in the trial's transaction. `stack` undoes what is not in the database.
"""

import json
import time
from datetime import timedelta
from unittest.mock import patch

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from django.core.mail import EmailMultiAlternatives
from django.utils import timezone

from games.club import admission, first_run
from games.club.models import SetupKey
from games.club.players.models import Player
from games.competitions.entering.models import Invitee
from games.competitions.tournaments.models import Tournament
from games.core import outbound
from games.learning.models import LineReview, Review
from games.learning.reviews import of_lines
from games.links.models import Document, Link, Match
from games.links.protocol import messages, signing
from games.messaging.mail import local_mailbox
from games.messaging.mail.models import OutgoingMail, ReplyToken
from games.messaging.mail.outgoing import unsubscribing
from games.play.guests import seating
from games.play.models import Challenge, Game
from games.play.record import replay_of
from tests.support.web.accounts import switch_on_two_factor


def a_new_address(cast, stack):
    address = EmailAddress.objects.create(user=cast.people["ann"].player, email="new@example.org")
    return {"key": EmailConfirmationHMAC(address).key}


def a_password_reset(cast, stack):
    player = Player.objects.get(username="ann")
    return {"key": default_token_generator.make_token(player), "uidb36": user_pk_to_url_str(player)}


def a_second_factor(cast, stack):
    ann = cast.people["ann"]
    switch_on_two_factor(ann.player)
    RecoveryCodes.activate(ann.player)
    session = ann.browser.session
    session["account_authentication_methods"] = [{"method": "password", "at": time.time()}]
    session.save()
    return {}


def no_operator(cast, stack):
    Player.objects.update(is_superuser=False)
    first_run.setup_notice("")
    return {"key": SetupKey.objects.get().key}


def an_applicant(cast, stack):
    player = Player.objects.create(username="applicant", email="applicant@example.org")
    EmailAddress.objects.create(user=player, email=player.email, verified=True, primary=True)
    admission.make_applicant(player, "kim", applied_at=timezone.now())
    return {"made": player.application.pk}


def an_invitee(cast, stack):
    now, ann = timezone.now(), cast.people["ann"].player
    listed = {"tournament_id": cast.things["open_cup"], "created_at": now, "told_at": now}
    return {"key": Invitee.objects.create(inviter=ann, email="kim@example.org", **listed).key}


def a_challenge_by_mail(cast, stack):
    challenge = Challenge.objects.create(
        challenger=cast.people["bob"].player, email="kim@example.org", rules="gala", created_at=timezone.now()
    )
    return {"key": ReplyToken.objects.create(challenge=challenge).pk}


def a_way_to_unsubscribe(cast, stack):
    ann = cast.people["ann"].player
    link = unsubscribing.link_for(OutgoingMail(kind="turn", player=ann, address=ann.email))
    return {"key": link[1].rpartition("/")[2]}


def a_guest(cast, stack):
    now = timezone.now()
    challenge = Challenge.objects.create(
        challenger=cast.people["ann"].player, guests=True, rules="gala", created_at=now
    )
    player = seating.accept(challenge.pk, "Kim", now)
    return {
        "key": player.guest.key,
        "email_key": player.guest.email_key,
        "made": seating.latest_game(player).pk,
    }


def a_friendly_clock_run_out(cast, stack):
    Game.objects.filter(pk=cast.things["game"]).update(
        clock_terms={"days_per_move": 3, "friendly": True},
        turn_started_at=timezone.now() - timedelta(days=4),
        deadline=timezone.now() - timedelta(days=1),
        sweep_at=None,
    )
    return {}


def a_review_at_one_screen(cast, stack):
    review = Review.objects.get()
    of_lines.ask(replay_of(review.game), timezone.now())
    shared = {each.name for each in LineReview._meta.fields} & {each.name for each in Review._meta.fields}
    LineReview.objects.update(**{name: getattr(review, name) for name in shared - {"id"}})
    return {}


def a_local_mail(cast, stack):
    mail = EmailMultiAlternatives("Your turn", "The board.\n" * 30, to=["ann@example.org"])
    mail.attach_alternative("<head></head><p>The board.</p>", "text/html")
    local_mailbox.MailboxBackend().send_messages([mail] * (30 - len(local_mailbox.numbers())))
    return {"key": local_mailbox.key(), "made": local_mailbox.numbers()[0]}


def another_site(cast, stack):
    """It has asked for a link, and gives its name and key. Its own work is not ours to time."""
    club = {"url": "https://third.example", "name": "Third", "key": signing.public_key()}
    link = Link.objects.create(host="third.example", status="received", due_at=timezone.now(), **club)

    def answer(method, url, *request, **options):
        is_known = url.endswith(messages.CLUB_PATH)
        return outbound.Answer(200 if is_known else 503, body=json.dumps(club).encode())

    stack.enter_context(patch.object(outbound, "request", answer))
    stack.enter_context(patch.object(outbound, "checked_url", str))
    return {"made": link.pk}


def a_linked_player(cast, stack):
    player = Player.objects.create(username="kim@other.example", kind=Player.Kind.LINKED)
    Document.objects.create(
        link_id=cast.things["link"], kind="player", key="kim", player=player, created_at=timezone.now()
    )
    return {}


def their_proposal(cast, stack):
    Document.objects.filter(pk=Match.objects.get().document_id).update(ours=None)
    return {}


def an_open_match(cast, stack):
    match = Match.objects.get()
    Tournament.objects.filter(pk=match.pk).update(status=Tournament.Status.OPEN)
    match.tournament.entries.create(player=cast.people["bob"].player)
    Document.objects.filter(pk=match.document_id).update(theirs={"content": {"team": ["kim"]}})
    return {}
