"""This site's key, and the signatures of requests (RFC 9421, with Ed25519).

The libraries are imported where they are used, since a site without links never needs them.
"""

import secrets
from base64 import b64decode, b64encode
from collections.abc import Mapping
from datetime import timedelta
from types import SimpleNamespace
from typing import Any

from django.conf import settings

from games.links.models import SiteKey

CLOCKS_MAY_DIFFER_BY, GOOD_FOR = timedelta(minutes=2), timedelta(minutes=3)

_COVERED = ("@method", "@target-uri", "content-digest")
_TAG = "gala-link"


def public_key() -> str:
    return b64encode(_private_key().public_key().public_bytes_raw()).decode()


def replace_key() -> None:
    SiteKey.objects.update_or_create(pk=1, defaults={"private": secrets.token_bytes(32)})


def signed_headers(url: str, body: bytes) -> dict[str, str]:
    """For a POST."""
    from http_message_signatures import HTTPMessageSigner, MappingKeyResolver, algorithms

    own = settings.GALA_SITE_URL
    request = SimpleNamespace(method="POST", url=url, headers={"Content-Type": "application/json"})
    keys = MappingKeyResolver(public_keys={}, private_keys={own: _private_key()})
    HTTPMessageSigner(signature_algorithm=algorithms.ED25519, key_resolver=keys).sign(
        request, key_id=own, tag=_TAG, covered_component_ids=_COVERED, body=body
    )
    return dict(request.headers)


def is_signed(url: str, headers: Mapping[str, str], body: bytes, *, by: str, key: str) -> bool:
    """Whether the site `by` has lately signed this very POST to this URL."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
    from http_message_signatures import (
        HTTPMessageSignaturesException,
        HTTPMessageVerifier,
        MappingKeyResolver,
        algorithms,
    )

    keys = MappingKeyResolver(
        public_keys={by: Ed25519PublicKey.from_public_bytes(b64decode(key))}, private_keys={}
    )
    verifier = HTTPMessageVerifier(signature_algorithm=algorithms.ED25519, key_resolver=keys)
    verifier.max_clock_skew = CLOCKS_MAY_DIFFER_BY
    request = SimpleNamespace(method="POST", url=url, headers=dict(headers))
    try:
        verifier.verify(request, max_age=GOOD_FOR, expect_tag=_TAG, require_components=_COVERED, body=body)
    except HTTPMessageSignaturesException:
        return False
    return True


def _private_key() -> Any:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    row = SiteKey.objects.get_or_create(pk=1, defaults={"private": secrets.token_bytes(32)})[0]
    return Ed25519PrivateKey.from_private_bytes(bytes(row.private))
