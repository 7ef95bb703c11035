from datetime import timedelta

from tests.support.people import play, refusal, start_game


def ids(response):
    return [game["id"] for game in response.json()["results"]]


def test_the_most_urgent_come_first(clock, ann, bob, eve):
    past = start_game(ann, bob)
    ann.api.post(f"/games/{past}/resign")
    theirs = start_game(bob, ann, clock={"days_per_move": 1})
    timeless = start_game(ann, bob, clock=None)
    slow = start_game(ann, bob, clock={"days_per_move": 14})
    quick = start_game(bob, ann, clock={"days_per_move": 2})
    play(quick, bob, ann, "b3-d5")
    start_game(bob, eve)
    assert ids(ann.api.get("/games")) == [quick, slow, timeless, theirs, past]
    assert ids(ann.api.get("/games?status=active&turn=mine")) == [quick, slow, timeless]
    assert ids(ann.api.get("/games?turn=THEIRS")) == [theirs]
    assert ids(ann.api.get("/games?status=finished")) == [past]
    assert refusal(ann.api.get("/games?status=going")) == (422, "invalid_request")


def test_moving_while_paging_skips_no_game(clock, ann, bob, django_assert_num_queries):
    games = []
    for number in range(7):
        games.append(start_game(ann, bob, clock=None if number > 3 else {"days_per_move": 3}))
        clock.shift(timedelta(seconds=number % 2))
    seen, url = [], "/games?turn=mine&limit=2"
    while url:
        with django_assert_num_queries(2):
            page = ann.api.get(url)
        for game in ids(page):
            ann.move(game, "b3-d5", 0)
        seen, url = seen + ids(page), page.json()["next"]
    assert sorted(seen) == sorted(games)
    assert refusal(ann.api.get("/games?cursor=made-up")) == (422, "invalid_request")


def test_an_unchanged_game_is_not_sent_again(game, ann):
    unchanged = {"If-None-Match": ann.api.get(f"/games/{game}")["ETag"]}
    assert ann.api.get(f"/games/{game}", headers=unchanged).status_code == 304
    ann.move(game, "b3-d5")
    assert ann.api.get(f"/games/{game}", headers=unchanged).status_code == 200


def test_a_private_game_does_not_exist_for_others(ann, bob, eve):
    public, private = start_game(ann, bob), start_game(ann, bob, private=True)
    assert eve.see(public)["id"] == public
    assert bob.see(private)["id"] == private
    assert (
        refusal(eve.api.get(f"/games/{private}"))
        == refusal(eve.move(private, "b3-d5", 0))
        == (404, "not_found")
    )
