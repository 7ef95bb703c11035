from ipaddress import ip_address

import pytest

from gala_site.operations.doctor.dns_records import DomainChecks
from gala_site.operations.doctor.lookups import Lookups
from tests.support.mail.resolver import BROKEN, Resolver
from tests.support.mail.zones import DOMAIN, HEALTHY, SENDER, dkim_record

MX, SPF, DMARC = f"{DOMAIN} MX", f"{DOMAIN} TXT", f"_dmarc.{DOMAIN} TXT"
DKIM, PTR = f"mail._domainkey.{DOMAIN} TXT", "25.2.0.192.in-addr.arpa PTR"


@pytest.fixture(autouse=True)
def domain(settings):
    settings.GALA_MAIL_ADDRESS, settings.GALA_LOCAL_MAILBOX = f"play@{DOMAIN}", False


def not_passed(changes, selector="mail", senders=(SENDER,), greeting=""):
    with Resolver(HEALTHY | changes) as resolver:
        checks = DomainChecks(
            Lookups(resolver.server_address), selector, [*map(ip_address, senders)], greeting
        )
        findings = list(checks.run())
    assert len(findings) == 6
    assert all(bool(each.advice) != each.has_passed for each in findings)
    return {each.name: each for each in findings if not each.has_passed}


def statuses(findings):
    return {name: each.status for name, each in findings.items()}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {SPF: ["V=SPF1 MX ~ALL"]},
        {SPF: ["v=spf1 a:relay.example.net/24 -all"], "relay.example.net A": ["192.0.2.1"]},
        {SPF: ["v=spf1 ip6:2001:db8::/32 ip4:192.0.2.0/24 exp=why.example.org -all"]},
        {
            SPF: ["v=spf1 include:_spf.example.net -all"],
            "_spf.example.net TXT": [f"v=spf1 ip4:{SENDER} -all"],
        },
        {SPF: ["v=spf1 include:_spf.example.net mx -all"], "_spf.example.net TXT": ["v=spf1 -all"]},
        {SPF: ["v=spf1 redirect=_spf.example.net"], "_spf.example.net TXT": [f"v=spf1 ip4:{SENDER} -all"]},
        {DKIM: [dkim_record(1024).removeprefix("v=DKIM1; ")]},
        {DKIM: [f"v=DKIM1; k=ed25519; p={'A' * 43}="]},
        {DMARC: [], "_dmarc.example.org TXT": ["v=DMARC1;p=reject; rua=mailto:a@example.org;"]},
    ],
)
def test_records_that_are_right_pass(changes):
    assert not_passed(changes) == {}


@pytest.mark.parametrize(
    ("changes", "check", "saying"),
    [
        ({MX: []}, "MX", "no MX record"),
        ({MX: ["0 ."]}, "MX", "no MX record"),
        ({MX: ["10 mail.example.org.", "20 gone.example.org."]}, "MX", "gone.example.org has no address"),
        ({SPF: []}, "SPF record", "no SPF record"),
        ({SPF: ["v=spf1 mx -all", "v=spf1 a -all"]}, "SPF record", "2 SPF records"),
        ({SPF: ["v=spf1 +all"]}, "SPF record", "anybody"),
        ({SPF: ["v=spf1 mx all"]}, "SPF record", "anybody"),
        ({SPF: [f"v=spf1 ipv4:{SENDER} -all"]}, "SPF record", "ipv4"),
        ({SPF: ["v=spf1 ip4:192.0.2.256 -all"]}, "SPF record", "256"),
        ({SPF: ["v=spf1 include: example.net -all"]}, "SPF record", "include:"),
        ({SPF: ["v=spf1 mx include:gone.example.net -all"]}, "SPF record", "gone.example.net has no SPF"),
        ({SPF: [f"v=spf1 include:{DOMAIN} -all"]}, "SPF record", "more than 10 lookups"),
        ({SPF: ["v=spf1 ip4:192.0.2.26 ~all"]}, "SPF sender", f"does not allow {SENDER}"),
        ({SPF: [f"v=spf1 -ip4:{SENDER} mx -all"]}, "SPF sender", f"does not allow {SENDER}"),
        ({DKIM: []}, "DKIM key", "no keys"),
        ({DKIM: ["v=DKIM1; p="]}, "DKIM key", "revoked"),
        ({DKIM: [dkim_record(2048)[:254]]}, "DKIM key", "cut short"),
        ({DKIM: [dkim_record(512)]}, "DKIM key", "512 bits"),
        ({DMARC: []}, "DMARC", "no DMARC record"),
        ({DMARC: ["p=none; v=DMARC1"]}, "DMARC", "no DMARC record"),
        ({DMARC: ["v=DMARC1; p=block"]}, "DMARC", "no valid policy"),
        ({DMARC: ["v=DMARC1; p=none", "v=DMARC1; p=reject"]}, "DMARC", "2 records"),
        ({PTR: []}, "Reverse DNS", "has no name"),
        ({PTR: ["host.example.net."], "host.example.net A": ["192.0.2.9"]}, "Reverse DNS", "lead back"),
    ],
)
def test_a_planted_fault_fails_its_own_check_and_no_other(changes, check, saying):
    [finding] = [each for each in not_passed(changes).values() if each.status == "failed"]
    assert finding.name == check
    assert saying in finding.detail


def test_every_sending_address_must_be_allowed_and_named():
    found = not_passed({}, senders=[SENDER, "2001:db8::25"])
    assert statuses(found) == {"SPF sender": "failed", "Reverse DNS": "failed"}
    assert "ip6:2001:db8::25" in found["SPF sender"].advice


def test_a_resolver_that_fails_proves_nothing():
    assert list(statuses(not_passed(dict.fromkeys(HEALTHY, BROKEN))).values()) == ["not checked"] * 6


def test_what_was_not_given_is_not_checked():
    assert statuses(not_passed({}, selector="", senders=[])) == dict.fromkeys(
        ["SPF sender", "DKIM key", "Reverse DNS"], "not checked"
    )


def test_a_macro_in_spf_is_not_guessed_at():
    assert statuses(not_passed({SPF: ["v=spf1 exists:%{i}.example.net -all"]})) == {
        "SPF sender": "not checked"
    }


def test_a_local_server_is_checked_by_the_name_that_it_greets_with():
    assert statuses(not_passed({PTR: []}, senders=[], greeting="mail.example.org")) == {
        "Reverse DNS": "failed"
    }


def test_a_site_that_sends_mail_needs_a_domain(settings):
    settings.GALA_MAIL_ADDRESS = "play@localhost"
    assert "GALA_MAIL_ADDRESS" in not_passed({})["MX"].advice
    assert not_passed({})["MX"].status == "failed"
