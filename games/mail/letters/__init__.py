"""The wording of each kind of letter."""

from collections.abc import Callable

from games.mail.content import Content
from games.mail.letters import account, challenges, games
from games.mail.models import Letter

_WRITERS: dict[str, Callable[[Letter], Content]] = {
    Letter.Kind.ACCOUNT: account.notice,
    Letter.Kind.CHALLENGE: challenges.received,
    Letter.Kind.DECLINED: challenges.declined,
    Letter.Kind.STARTED: games.started,
    Letter.Kind.TURN: games.turn,
    Letter.Kind.RESULT: games.result,
}


def write(letter: Letter) -> Content:
    return _WRITERS[letter.kind](letter)
