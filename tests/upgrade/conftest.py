"""Every test here runs once for each folder under releases/."""

import shutil

import pytest

from tests.upgrade.release import RELEASES, UpgradedSite


@pytest.fixture(scope="session", params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def migrated(release, tmp_path_factory):
    """Shared: a test that writes takes a copy."""
    site = UpgradedSite(release, tmp_path_factory.mktemp("migrated"))
    release.unpack(site.folder)
    site.succeeds("migrate")
    return site


@pytest.fixture(scope="session")
def copy_of_migrated(release, migrated, tmp_path_factory):
    def copy(**settings):
        site = UpgradedSite(release, tmp_path_factory.mktemp("copy"), **settings)
        shutil.copytree(migrated.folder / "data", site.folder / "data")
        return site

    return copy
