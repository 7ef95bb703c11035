"""Every commit has a higher version than the one before, so that pip sees an upgrade."""

import shutil
import subprocess
import sys

from packaging.version import Version

from tests.support.service import ROOT


def test_the_version_comes_from_git_and_a_tree_without_git_has_one_too(tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout

    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    versions = [Version(run(sys.executable, "-m", "hatchling", "version"))]
    run("git", "init")
    run("git", "add", ".")
    for _ in range(2):
        run(
            "git", "-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "--allow-empty", "-m", "A"
        )
        versions.append(Version(run(sys.executable, "-m", "hatchling", "version")))
    assert Version("0.1.0") == versions[0] < versions[1] < versions[2]
