"""Reads a domain's SPF policy (RFC 7208), and says what it makes of an address."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network

from gala_site.operations.doctor.lookups import Address, Lookups

MAX_LOOKUPS = 10

_MECHANISM = re.compile(r"([-+~?]?)(all|include|a|mx|ptr|exists|ip4|ip6)(?::([^/]+))?(?:/(\d+))?(?://(\d+))?")
_MODIFIER = re.compile(r"([a-z][\w.-]*)=(\S*)")


class BadPolicy(Exception):
    """The policy is invalid: a receiving server would report a permanent error."""


class Undecidable(Exception):
    """The answer depends on a term that needs a real mail to evaluate."""


@dataclass
class _Rule:
    allows: bool
    networks: tuple[IPv4Network | IPv6Network, ...] = ()
    included: "Policy | None" = None
    unknown_term: str = ""

    def matches(self, address: Address) -> bool:
        if self.unknown_term:
            raise Undecidable(self.unknown_term)
        if self.included:
            return self.included.allows(address)
        return any(address in network for network in self.networks)


@dataclass
class Policy:
    rules: list[_Rule]

    def allows(self, address: Address) -> bool:
        return next((rule.allows for rule in self.rules if rule.matches(address)), False)


def policy_of(domain: str, lookups: Lookups) -> Policy:
    """Reads the policy and all that it includes, so that a fault is found whichever address sends."""
    return _Reader(lookups).read(domain)


class _Reader:
    def __init__(self, lookups: Lookups) -> None:
        self._lookups, self._count = lookups, 0

    def read(self, domain: str) -> Policy:
        records = [text.lower().split() for text in self._lookups.texts(domain)]
        records = [terms[1:] for terms in records if terms[:1] == ["v=spf1"]]
        if len(records) != 1:
            raise BadPolicy(f"{domain} has {len(records) or 'no'} SPF records.")
        modifiers = {found[1]: found[2] for term in records[0] if (found := _MODIFIER.fullmatch(term))}
        terms = [term for term in records[0] if not _MODIFIER.fullmatch(term)]
        if "redirect" in modifiers and not any(term.lstrip("-+~?") == "all" for term in terms):
            # As the last term, an include allows the same addresses as the redirect.
            terms.append(f"include:{modifiers['redirect']}")
        try:
            return Policy([self._rule(term, domain) for term in terms])
        except ValueError as error:
            raise BadPolicy(f"The SPF record of {domain} cannot be read: {error}.") from None

    def _rule(self, term: str, domain: str) -> _Rule:
        if not (found := _MECHANISM.fullmatch(term)):
            raise ValueError(f"“{term}” is no term of SPF")
        sign, kind, target, prefix, prefix6 = found.groups()
        allows = sign in ("", "+")
        if not target and kind in ("include", "exists", "ip4", "ip6"):
            raise ValueError(f"“{term}” needs a value after a colon, with no space")
        if kind == "all":
            return _Rule(allows, (IPv4Network("0.0.0.0/0"), IPv6Network("::/0")))
        if kind in ("ip4", "ip6"):
            network = IPv4Network if kind == "ip4" else IPv6Network
            return _Rule(allows, (network(f"{target}/{prefix}" if prefix else target, strict=False),))
        self._count += 1
        if self._count > MAX_LOOKUPS:
            raise BadPolicy(f"With its includes, the SPF record needs more than {MAX_LOOKUPS} lookups.")
        if kind in ("ptr", "exists") or "%" in term:
            return _Rule(allows, unknown_term=term)
        if kind == "include":
            return _Rule(allows, included=self.read(target))
        hosts = self._lookups.mail_hosts(target or domain)[:10] if kind == "mx" else [target or domain]
        lengths = {4: prefix or 32, 6: prefix6 or 128}
        addresses = [address for host in hosts for address in self._lookups.addresses(host)]
        return _Rule(
            allows, tuple(ip_network(f"{each}/{lengths[each.version]}", False) for each in addresses)
        )
