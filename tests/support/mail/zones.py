"""The DNS records of a domain that is set up rightly."""

import base64

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

DOMAIN, SENDER = "gala.example.org", "192.0.2.25"


def dkim_record(bits):
    key = rsa.RSAPublicNumbers(65537, 2**bits - 1).public_key()
    der = key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    return f"v=DKIM1; k=rsa; p={base64.b64encode(der).decode()}"


HEALTHY = {
    f"{DOMAIN} MX": ["10 mail.example.org."],
    f"{DOMAIN} TXT": ["some-verification=1", f"v=spf1 ip4:{SENDER} -all"],
    f"mail._domainkey.{DOMAIN} TXT": [dkim_record(2048)],
    f"_dmarc.{DOMAIN} TXT": ["v=DMARC1; p=none"],
    "mail.example.org A": [SENDER],
    "25.2.0.192.in-addr.arpa PTR": ["mail.example.org."],
}
