"""DNS lookups that tell a record that is missing from an answer that never came."""

from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

import dns.exception
import dns.name
import dns.resolver

Address = IPv4Address | IPv6Address

TIMEOUT = 5


class NoAnswer(Exception):
    """The resolver did not say whether the record exists."""


class Lookups:
    def __init__(self, server: tuple[str, int] | None = None) -> None:
        self._server = server

    def texts(self, name: str) -> list[str]:
        return [b"".join(each.strings).decode(errors="replace") for each in self._ask(name, "TXT")]

    def addresses(self, name: str) -> list[Address]:
        return [ip_address(each.address) for kind in ("A", "AAAA") for each in self._ask(name, kind)]

    def mail_hosts(self, name: str) -> list[str]:
        """The domain's MX hosts, the preferred one first. A null MX, which declines all mail, is "."."""
        records = sorted(self._ask(name, "MX"), key=lambda each: each.preference)
        return [each.exchange.to_text(omit_final_dot=True) for each in records]

    def names(self, address: Address) -> list[str]:
        return [
            each.target.to_text(omit_final_dot=True) for each in self._ask(address.reverse_pointer, "PTR")
        ]

    @cached_property
    def _resolver(self) -> dns.resolver.Resolver:
        resolver = dns.resolver.Resolver(configure=self._server is None)
        if self._server:
            resolver.port = self._server[1]
            resolver.nameservers = [self._server[0]]
        return resolver

    def _ask(self, name: str, kind: str) -> list[Any]:
        try:
            absolute = dns.name.from_text(name)
        except dns.exception.DNSException:
            return []  # a malformed name has no records
        try:
            return list(self._resolver.resolve(absolute, kind, lifetime=TIMEOUT))
        except (dns.resolver.NXDOMAIN, dns.resolver.NoAnswer):
            return []
        except dns.exception.DNSException:
            raise NoAnswer(f"The resolver gave no answer for the {kind} record of {name}.") from None
