import pytest

from games.core import outbound
from tests.support.club.linked import Network, Table


@pytest.fixture
def network(request, tmp_path, settings, monkeypatch, django_db_modify_db_settings, django_db_blocker, clock):
    settings.GALA_SITE_URL, settings.SECRET_KEY = settings.GALA_SITE_URL, settings.SECRET_KEY
    postgres = request.getfixturevalue("postgres") if request.config.getoption("--postgres") else None
    with django_db_blocker.unblock(), Network(tmp_path, postgres) as network:
        monkeypatch.setattr(outbound, "request", network.request)
        yield network


@pytest.fixture
def north(network):
    return network.site("north")


@pytest.fixture
def south(network):
    return network.site("south")


@pytest.fixture
def linked(network, north, south):
    network.link(north, south)


@pytest.fixture
def ann(north, linked):
    return north.member("ann")


@pytest.fixture
def bob(south, linked):
    return south.member("bob")


@pytest.fixture
def table_for(network, ann, bob):
    return lambda **terms: Table(network, ann, bob, **{"vacation": False} | terms)


@pytest.fixture
def table(table_for):
    """Murus Gallicus at three days a move: ann of the north is White, and bob of the south is Black."""
    return table_for()
