from games.mail.models.incoming import Incoming, Interruption, MailboxMark, WayIn
from games.mail.models.opt_outs import MutedGame, NeverInvite
from games.mail.models.outgoing import OutgoingMail
from games.mail.models.reminder import Reminder
from games.mail.models.reply_token import ReplyToken

__all__ = [
    "Incoming",
    "Interruption",
    "MailboxMark",
    "MutedGame",
    "NeverInvite",
    "OutgoingMail",
    "Reminder",
    "ReplyToken",
    "WayIn",
]
