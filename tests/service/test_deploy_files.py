"""Each file by its own tool. No image is built here."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from gala_site import parts
from tests.support.servers import program
from tests.support.service import ROOT

DEPLOY = ROOT / "deploy"


def complaints(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    return done.returncode, done.stdout + done.stderr


def test_the_dockerfile():
    assert complaints(Path(sys.executable).with_name("hadolint"), DEPLOY / "Dockerfile") == (0, "")
    for sources in re.findall(r"^COPY (.*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M):
        for source in sources.split():
            assert (ROOT / source).exists()
            assert f"!{source}\n" in (ROOT / ".dockerignore").read_text()


def test_the_compose_file_needs_its_password(tmp_path):
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy")
    check = [program("docker-compose", "Docker Compose"), "--file", "compose.yaml", "config", "--quiet"]
    example = (folder / "compose.env.example").read_text()
    (folder / ".env").write_text(example)
    assert "POSTGRES_PASSWORD" in complaints(*check, cwd=folder)[1]
    (folder / ".env").write_text(example.replace("PASSWORD=\n", "PASSWORD=x\n"))
    assert complaints(*check, cwd=folder) == (0, "")


def test_the_systemd_units(tmp_path):
    for unit in (DEPLOY / "systemd").glob("gala*"):
        (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/gala/bin/gala", sys.executable))
    wanted = re.findall(r"gala@(\S+)\.service", (tmp_path / "gala.target").read_text())
    assert wanted == list(parts.NAMES)
    units = [tmp_path / name for name in ("gala.target", "gala-migrate.service", "gala@web.service")]
    status, output = complaints(program("systemd-analyze", "systemd"), "verify", *units)
    assert (status, [line for line in output.splitlines() if "gala" in line]) == (0, [])
