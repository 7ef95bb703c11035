from django.utils.crypto import get_random_string

# Lower case, since mail servers fold it; no vowels, so that no word appears by chance.
_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"


def random_id(length: int = 12) -> str:
    """Each character carries 4.75 bits."""
    return get_random_string(length, _ALPHABET)
