"""What the desk does about news from other clubs: it tells the operators, and erases deleted players."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from games.club.players.accounts import operators
from games.club.players.models import Player
from games.core.languages import in_language
from games.core.links import absolute
from games.core.rate_limits import count_request
from games.desk.personal_data import closing
from games.desk.personal_data.models import Closing
from games.links.models import Link, Match
from games.messaging.notifications.account_notices import send_account_notice

REQUESTS_MAILED_A_DAY = 5  # since anybody can send one. The desk shows them all


def on_link_requested(link: Link, **signal: Any) -> None:
    """The mail leaves out the name that the club gives itself, which is a stranger's text."""
    if not count_request("link-mails", 0, REQUESTS_MAILED_A_DAY, 24 * 3600):
        _tell_operators(
            lambda: (
                _("Another club asks for a link"),
                _("The club at {host} would like its members to play yours: {link}"),
            ),
            link,
            reverse("desk_links"),
        )


def on_match_proposed(match: Match, **signal: Any) -> None:
    _tell_operators(
        lambda: (_("Another club proposes a match"), _("The club at {host} proposes a team match: {link}")),
        match.link,
        match.tournament.get_absolute_url(),
    )


def on_account_deleted(player: Player, now: datetime, **signal: Any) -> None:
    closing.begin(player, Closing.Purpose.ELSEWHERE, now - closing.LEFT_TO_THE_REQUEST)


def _tell_operators(words: Callable[[], tuple[str, str]], link: Link, path: str) -> None:
    for operator in operators():
        with in_language(operator.language):
            subject, text = words()
            send_account_notice(
                operator, subject, text.format(host=link.host, link=absolute(path)), operator.email
            )
