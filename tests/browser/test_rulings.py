def test_a_mistaken_resignation_in_a_rated_tournament_is_mended(visit, site):
    host, ann, bob = visit().join("host"), visit().join("ann"), site.player("bob")
    made = host.remote.post("/tournaments", name="Winter cup", rules="gala", rated=True, join=False)
    path = f"/tournaments/{made['id']}"
    for player in (ann.remote, bob):
        player.post(f"{path}/join")
    [meeting] = host.remote.post(f"{path}/start")["standings"][0]["games"]
    game = f"/games/{meeting['game']}"
    white, black = (ann.remote, bob) if meeting["side"] == "white" else (bob, ann.remote)
    white.post(f"{game}/moves", move="b3-d5", ply=0)
    black.post(f"{game}/moves", move="a7-b6", ply=1)
    ann.remote.post(f"{game}/resign")

    ann.open(game)
    ann.page.get_by_text("About this game").click()
    ann.press("Ask for a ruling")
    ann.page.get_by_label("What happened").fill("I resigned the wrong game.")
    ann.audit("ruling-ask")
    ann.press("Send the request")
    ann.sees("It waits for an arbiter")
    ann.open(game)
    ann.sees("(−162)")

    host.open(path)
    host.press("Requests for rulings")
    host.audit("ruling-requests")
    host.page.get_by_role("link", name="Gala: ").click()
    host.page.locator("#reopen summary").click()
    host.page.locator("#reopen").get_by_label("Reason").fill("Resigned by mistake, and bob agrees.")
    host.audit("ruling-make")
    host.press("Reopen the game")
    host.sees("both players are told")

    ann.sees("host reopened the game.")
    ann.audit("ruling-on-the-game")
    assert bob.get("/leaderboard?rules=gala")["results"] == []
    assert bob.get(path)["status"] == "running"
