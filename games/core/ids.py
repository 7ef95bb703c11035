from django.utils.crypto import get_random_string

# Lower case, since mail servers fold it; no vowels, so that no word appears by chance.
_LETTERS = "bcdfghjkmnpqrstvwxz"


def random_id(length: int = 12) -> str:
    """Each character carries 4.75 bits. The last is a letter, or a wrapped link could end in a move."""
    return get_random_string(length - 1, _LETTERS + "23456789") + get_random_string(1, _LETTERS)
