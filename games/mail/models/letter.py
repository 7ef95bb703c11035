"""Released migrations import this path. New code uses games.mail.models.outgoing."""

from games.mail.models.outgoing import _message_key

__all__ = ["_message_key"]
