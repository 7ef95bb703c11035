"""Random ids that are safe in URLs and in mail."""

from django.utils.crypto import get_random_string

# Lower case, since mail servers fold it; no vowels, so that no word appears by chance.
_LETTERS = "bcdfghjkmnpqrstvwxz"


def random_id(length: int = 12) -> str:
    """A random id, with 4.75 bits a character.

    It ends in a letter, or a link wrapped in a mail could end in a move.
    """
    return get_random_string(length - 1, _LETTERS + "23456789") + get_random_string(1, _LETTERS)


def id_from(digest: bytes, length: int = 12) -> str:
    """An id of the same form, which is the same for the same hash."""
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:length])
