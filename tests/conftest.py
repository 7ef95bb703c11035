import os
import shutil

import hypothesis
import pytest
import time_machine
from django.core.cache import cache, caches

from gala_site.service.garbage import collect_less
from gala_site.settings import environment
from games.club.identity import Identity
from games.club.models.club import IDENTITY_KEY, Club
from games.messaging.mail import mail_settings
from tests.support import migrated, refusals, servers
from tests.support.people import START, Person, start_game

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the hundreds of processes would compile the code

# These start first, so that no worker is still busy with one of them when the others have finished.
LONGEST = (
    "tests/deployment/",
    "tests/smoke/",
    "tests/links/faults/test_drill.py",
    "tests/service/test_cluster.py",
    "tests/service/test_club_drill.py",
)

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the in-process tests on PostgreSQL")


def pytest_collection_modifyitems(items):
    assert len({item.nodeid for item in items}) == len(items), (
        "Of tests with one id, xdist runs only the first."
    )
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))
    collect_less()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    with servers.Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """Django finds its test database there already, with nothing left to migrate."""
    from django.conf import settings
    from django.db import connections

    database = settings.DATABASES["default"]
    if request.config.getoption("--postgres"):
        server = request.getfixturevalue("postgres")
        database.update({"OPTIONS": {}, "CONN_MAX_AGE": 0} | environment.database(server.url("postgres")))
        database["TEST"]["NAME"] = server.migrated_database().rpartition("/")[2]
        del connections["default"]
    else:
        shutil.copy(migrated.data_folder() / "gala.sqlite3", database["TEST"]["NAME"])


@pytest.fixture(scope="session")
def django_db_keepdb():
    return True


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def known_identity(fresh_rate_limits):
    """As in a running site, and until the club is saved, so that no count of queries depends on timing."""
    caches["process"].set(IDENTITY_KEY, Identity.of(Club()), None)
    mail_settings.ignore_stored()


@pytest.fixture(autouse=True)
def no_refusal_goes_unnoticed():
    yield
    refusals.assert_all_were_read()


@pytest.fixture
def clock():
    """Stops time. `clock.shift(timedelta)` and `clock.move_to(datetime)` move it."""
    with time_machine.travel(START, tick=False) as traveller:
        yield traveller


@pytest.fixture
def ann(db):
    return Person("ann")


@pytest.fixture
def bob(db):
    return Person("bob")


@pytest.fixture
def eve(db):
    return Person("eve")


@pytest.fixture
def game(ann, bob):
    """Gala at three days per move, without vacations: ann is White and bob is Black."""
    return start_game(ann, bob, vacation=False)


@pytest.fixture
def smtp(settings):
    with servers.MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


@pytest.fixture
def turn_mail(clock, game, ann, bob):
    """Ann's first. Both inboxes are empty."""
    bob.inbox()
    [mail] = ann.inbox()
    return mail
