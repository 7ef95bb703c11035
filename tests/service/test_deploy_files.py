"""Each file by its own tool. No image is built here."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from gala_site.service import parts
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


def test_the_migration_is_tried_again_until_the_database_is_up(tmp_path):
    """Within one start: after a failed one, systemd would not start the parts that require it."""
    programs = {"gala": 'echo "$1" >> tries; [ "$(wc -l < tries)" = 3 ]', "sleep": "true"}
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    [line] = re.findall(r"^ExecStart=(.*)", (DEPLOY / "systemd/gala-migrate.service").read_text(), re.M)
    command = shlex.split(line.replace("/opt/gala/bin", str(tmp_path)))
    environment = {"PATH": f"{tmp_path}:{os.defpath}"}
    assert complaints(*command, cwd=tmp_path, env=environment, timeout=30) == (0, "")
    assert (tmp_path / "tries").read_text() == "migrate\n" * 3


def test_compose_takes_visitors_and_mail_over_ipv6():
    compose = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
    assert compose["networks"]["default"]["enable_ipv6"]
    assert compose["services"]["listener"]["environment"]["GALA_SMTP_LISTEN"].startswith("[::]:")
