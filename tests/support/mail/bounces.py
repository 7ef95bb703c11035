"""What a mail system sends back about one of our mails."""

from tests.support.mails import compose


def report(mail, status, kind="delivery-status"):
    return (
        f"From: postmaster@example.org\nTo: play@localhost\n"
        f'Content-Type: multipart/report; report-type={kind}; boundary="b"\n\n'
        f"--b\nContent-Type: message/{kind}\n\n{status}\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: {mail.extra_headers['Message-ID']}\n\n--b--\n"
    ).encode()


def prose(mail, text, quoted_body="", **headers):
    body = f"{text}\n\nFrom: Gala <play@localhost>\nMessage-ID: {mail.extra_headers['Message-ID']}\n\n{quoted_body}"
    return compose("MAILER-DAEMON@example.org", "play@localhost", body, **headers).as_bytes()
