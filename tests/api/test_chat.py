from tests.support.people import refusal


def test_chat_is_between_the_players_and_stays_text(client, game, ann, bob, eve):
    said = ann.api.post(f"/games/{game}/chat", text=" <b>good</b>\r\n\u202eluck 👩\u200d🌾 ")
    assert (said.status_code, said.json()["text"]) == (201, "<b>good</b> luck 👩\u200d🌾")
    bob.browser.post(f"/games/{game}/say", {"text": "thanks"})
    assert [line["author"]["username"] for line in bob.api.get(f"/games/{game}/chat").json()["results"]] == [
        "ann",
        "bob",
    ]
    assert "&lt;b&gt;good" in bob.browser.get(f"/games/{game}").text
    assert refusal(eve.api.get(f"/games/{game}/chat")) == (403, "not_your_game")
    assert "thanks" not in eve.browser.get(f"/games/{game}").text + client.get(f"/games/{game}/chat").text


def test_limits(game, ann):
    for text in ("\u200b", "x" * 1001):
        assert refusal(ann.api.post(f"/games/{game}/chat", text=text)) == (422, "invalid_request")
    statuses = [ann.api.post(f"/games/{game}/chat", text="hi").status_code for _ in range(61)]
    assert statuses == [201] * 60 + [409]
    assert 'value="one more"' in ann.browser.post(f"/games/{game}/say", {"text": "one more"}).text
