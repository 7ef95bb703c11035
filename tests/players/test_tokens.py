from datetime import timedelta

from tests.support.web.accounts import PASSWORD, give_password
from tests.support.web.forms import drawn_form


def test_an_old_session_shows_who_it_is_for_an_account_token_and_the_player_is_mailed(clock, ann):
    give_password(ann)
    ann.inbox()
    clock.shift(timedelta(hours=1))
    asked = drawn_form(ann.browser, "/settings/tokens", "Create the token")(name="x", scopes=["account"])
    assert (asked.url.startswith("/accounts/reauthenticate/"), ann.player.tokens.count()) == (True, 1)
    assert 'value="gala_' in ann.browser.post(asked.url, {"password": PASSWORD}).text
    [mail] = ann.inbox()
    assert (mail.subject, "scopes: account." in mail.body) == ("A new API token", True)
