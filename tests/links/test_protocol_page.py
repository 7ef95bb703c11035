"""The protocol's page, its schema and the site say the same."""

import base64
import hashlib
import json
import re

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from jsonschema import Draft202012Validator

from games.links.protocol import messages
from tests.support.service import ROOT

PAGE = (ROOT / "docs/programmers/link-protocol.md").read_text()


def fields_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
        yield from (each for each in schema.get("enum", []) if each and each.isidentifier())
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from fields_in(inner)


def test_the_examples_fit_the_schema():
    Draft202012Validator.check_schema(messages.schema())
    batch, answer, game = re.findall(r"```json(.*?)```", PAGE, re.S)
    messages.checked(messages.read(batch, "batch")["documents"][0], "player_document")
    assert messages.read(answer, "answer")["refused"] == []
    assert messages.read(game, "game")["moves"] == "d1-d3"


def test_the_page_explains_every_field_and_every_word_of_the_schema():
    definitions = messages.schema()["$defs"]
    of_the_api = set(definitions["terms"]["properties"]["clock"]["properties"])
    words = set(fields_in(definitions)) - of_the_api
    assert {"grants_at", "club_away"} <= words
    assert {word for word in words if not re.search(rf'[`"]{word}[`"]|### {word}', PAGE)} == set()


def test_a_signature_can_be_checked_from_the_page_alone(network, north, linked):
    url, body, headers = next(each for each in network.requests if each[1] and north.url in each[1].decode())
    parameters = headers["Signature-Input"].partition("=")[2]
    assert parameters.startswith('("@method" "@target-uri" "content-digest");')
    assert (
        f'keyid="{north.url}"' in parameters and 'tag="gala-link"' in parameters and "created=" in parameters
    )
    digest = f"sha-256=:{base64.b64encode(hashlib.sha256(body).digest()).decode()}:"
    signed = f'"@method": POST\n"@target-uri": {url}\n"content-digest": {digest}\n"@signature-params": {parameters}'
    key = json.loads(north.visitor.get("/link/v1/club").text)["key"]
    signature = base64.b64decode(headers["Signature"].split(":")[1])
    Ed25519PublicKey.from_public_bytes(base64.b64decode(key)).verify(signature, signed.encode())
