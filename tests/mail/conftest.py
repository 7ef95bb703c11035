import pytest

from tests.support.servers import MailServer


@pytest.fixture
def smtp(settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


@pytest.fixture
def turn_mail(clock, game, ann, bob):
    """Ann's first. Both inboxes are empty."""
    bob.inbox()
    [mail] = ann.inbox()
    return mail
