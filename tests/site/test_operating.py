import logging
from datetime import timedelta
from io import StringIO

import pytest
from django.core import mail
from django.core.management import CommandError, call_command

from gala_site.operations import metrics
from gala_site.service.logs import Formatter
from games.play.models import Game, PlayedMove
from tests.support.people import play, start_game, work
from tests.support.servers import MailServer, free_port
from tests.support.short_games import MURUS_WIN


def without_a_mail_server(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()


def test_readiness_fails_on_a_stale_sweep(clock, game, client):
    work()
    assert client.get("/readyz").text == "ok\n"
    clock.shift(timedelta(minutes=2))
    assert (client.get("/readyz").status_code, client.get("/healthz").status_code) == (503, 200)


def test_readiness_fails_on_old_unsent_mail_but_not_on_mail_that_is_held(clock, game, ann, client, settings):
    ann.api.patch("/me", quiet_from=11, quiet_until=20)
    work()
    clock.shift(timedelta(hours=1))
    work()
    assert client.get("/readyz").status_code == 200
    without_a_mail_server(settings)
    ann.move(game, "b3-d5")
    work()
    assert client.get("/readyz").status_code == 200
    clock.shift(timedelta(minutes=20))
    work()
    assert client.get("/readyz").text == "Overdue: retried letters.\n"


def test_without_a_token_set_there_are_no_metrics(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


@pytest.mark.parametrize(("large_site", "counts"), [(20_000, [1, 2, 2]), (2, [1, 1, 2])])
def test_only_a_large_site_keeps_its_counts_for_ten_minutes(
    clock, client, game, ann, bob, settings, monkeypatch, large_site, counts
):
    settings.GALA_METRICS_TOKEN = "secret"
    monkeypatch.setattr(metrics, "LARGE_SITE", large_site)

    def running_games():
        text = client.get("/metrics", headers={"Authorization": "Bearer secret"}).text
        return float(text.partition('gala_games{status="active"} ')[2].split()[0])

    seen = [running_games()]
    start_game(ann, bob)
    seen.append(running_games())
    clock.shift(timedelta(minutes=11))
    assert [*seen, running_games()] == counts


@pytest.mark.parametrize(
    "text",
    [
        "Internal Server Error: /u/p1-secret",
        "/calendar/secret.ics",
        "/invitations/secret",
        "/accounts/confirm-email/secret/",
        "/accounts/password/reset/key/1-secret/",
        "'gala_secret" + "x" * 37 + "'",
        "Authorization: Bearer secret",
        "550 <play+secret@example.org>",
        "redis://:secret@localhost",
    ],
)
def test_logs_hold_no_secrets(text):
    record = logging.makeLogRecord({"msg": f"gala_site {text}", "exc_info": (OSError, OSError(text), None)})
    line = Formatter().format(record)
    assert "secret" not in line
    assert "gala_site" in line


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Game.objects.update(position="tttttttt/8/8/8/8/8/TTTTTTTT w"),
        lambda: Game.objects.update(result="0-1"),
        lambda: Game.objects.update(move_texts=""),
        lambda: PlayedMove.objects.filter(ply=3).delete(),
        lambda: PlayedMove.objects.filter(ply=3).update(text="a1-a2"),
        lambda: PlayedMove.objects.filter(ply=3).update(position=""),
    ],
)
def test_checkgames_names_a_damaged_game(ann, bob, damage):
    game, output = start_game(ann, bob, rules="murus"), StringIO()
    play(game, ann, bob, MURUS_WIN)
    call_command("checkgames")
    damage()
    with pytest.raises(CommandError, match="do not replay: 1"):
        call_command("checkgames", stdout=output)
    assert output.getvalue().startswith(game)


def test_a_test_mail_is_sent_or_the_cause_is_named(db, settings):
    call_command("sendtestemail", "ann@example.org")
    assert mail.outbox[0].to == ["ann@example.org"]
    without_a_mail_server(settings)
    with pytest.raises(CommandError, match="EMAIL_URL"):
        call_command("sendtestemail", "ann@example.org")


def test_readiness_fails_on_work_that_keeps_failing(clock, game, ann, client, monkeypatch):
    ann.api.post("/challenges", rules="murus", opponent="bot-easy", side="black")
    for broken in ("games.engine.choose_move", "games.play.actions.timeouts._run_out"):
        monkeypatch.setattr(broken, None)
    for days in (0, 4):
        clock.shift(timedelta(days=days))
        work()
    assert client.get("/readyz").text == "Overdue: clocks.\nOverdue: bots.\n"


def test_one_refused_address_does_not_fail_it_while_other_mail_goes_out(clock, ann, bob, client, settings):
    with MailServer() as smtp:
        without_a_mail_server(settings)
        settings.EMAIL_PORT, smtp.reply = smtp.port, "450 4.1.2 Domain not found"
        ann.browser.post("/settings/mail/test")
        work()
        clock.shift(timedelta(minutes=20))
        work()
        assert client.get("/readyz").status_code == 503
        smtp.reply = None
        bob.browser.post("/settings/mail/test")
        work()
        assert (len(smtp.messages), client.get("/readyz").status_code) == (1, 200)
