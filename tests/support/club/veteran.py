"""A member who has used every part of the site, for the tests that must cover all tables."""

from tests.support.people import play, start_game, work
from tests.support.push_service import Device
from tests.support.short_games import MURUS_WIN


def use_everything(member, other):
    """Whatever the member types holds their name. Gives a game of theirs that is still running."""
    api, words = member.api, f"by {member.name}"
    finished = start_game(member, other, rules="murus", rated=True)
    play(finished, member, other, MURUS_WIN)
    running = start_game(member, other, clock={"bank_days": 7, "increment_days": 1, "max_days": 14})
    play(running, member, other, "b3-d5")
    other.api.post("/ladders/murus/join")
    answers = [
        api.patch("/me", real_name=words),
        api.put(f"/games/{running}/conditional-moves", ply=1, lines=[["a7-b6", "c2-e4"]]),
        api.post(f"/games/{running}/chat", text=words),
        api.put(f"/games/{running}/note", text=words),
        api.put(f"/games/{running}/mute", muted=True),
        api.post(f"/games/{running}/ruling-requests", text=words),
        api.put(f"/games/{finished}/analysis", pgn=f"1. d1-d3 {{{words}}}"),
        api.post(f"/games/{finished}/analysis/publication"),
        api.post("/analyses", pgn=f"1. b3-d5 {{{words}}}"),
        api.post("/challenges", rules="gala", opponent=other.name, message=words),
        api.post("/tournaments", name="Cup", rules="gala", description=words),
        league := api.post("/leagues", name="League", rules="gala", description=words),
        api.post(f"/leagues/{league.json()['id']}/join"),
        api.post("/ladders/murus/join"),
        api.post("/ladders/murus/challenge", username=other.name),
        api.put("/me/standing-offers/gala", games=3),
        api.put("/me/lobby-alerts", on=True),
        api.post("/me/bots", username=f"{member.name}-engine"),
    ]
    work()
    # After the workers' round, so that nothing is sent to these addresses.
    answers += [
        api.post("/me/push-subscriptions", **Device("https://push.invalid/a").subscription, name=words),
        api.post("/webhooks", url=f"https://receiver.invalid/{member.name}"),
    ]
    assert [answer.json() for answer in answers if answer.status_code >= 300] == []
    return running
