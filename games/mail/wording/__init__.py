"""The wording of each kind of letter."""

from collections.abc import Callable

from games.mail.models import Letter
from games.mail.outgoing.content import Content
from games.mail.wording import account, answers, challenges, games, summaries, tournaments

_WRITERS: dict[str, Callable[[Letter], Content]] = {
    Letter.Kind.ACCOUNT: account.notice,
    Letter.Kind.TEST: account.test,
    Letter.Kind.CHALLENGE: challenges.received,
    Letter.Kind.DECLINED: challenges.declined,
    Letter.Kind.STARTED: games.started,
    Letter.Kind.TURN: games.turn,
    Letter.Kind.REMINDER: games.reminder,
    Letter.Kind.OFFER: games.offer,
    Letter.Kind.VACATION: games.vacation,
    Letter.Kind.RESULT: games.result,
    Letter.Kind.CHAT: games.chat,
    Letter.Kind.RECEIPT: answers.receipt,
    Letter.Kind.ANSWER: answers.answer,
    Letter.Kind.TOURNAMENT: tournaments.news,
    Letter.Kind.DIGEST: summaries.digest,
    Letter.Kind.WAITING_GAMES: summaries.waiting_games,
}


def write(letter: Letter) -> Content:
    return _WRITERS[letter.kind](letter)
