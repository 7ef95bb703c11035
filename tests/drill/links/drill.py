"""Members of three clubs play each other while requests go astray, sites are killed and one is restored."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import combinations, product
from math import ceil, sqrt
from threading import Lock

import requests

from tests.drill.links.sites import Site
from tests.support.servers import MailServer, Postgres, text_of, wait_for
from tests.support.short_games import MURUS_WIN

ROUND, LONGEST = 1.5, 700  # seconds


@dataclass
class Plan:
    """One game: how it is to end, and what its players' sites have said yes to. No two have the same pair."""

    ending: str  # "board", "resignation" or "agreement"
    plies: int
    moves: dict[int, tuple[str, str]] = field(default_factory=dict)  # by ply, each with its time
    is_offered: bool = False
    is_accepted: bool = False
    has_chat: bool = False


@dataclass
class Snapshot:
    plans: dict[tuple[str, str], Plan]  # by the names of White and Black
    copies: dict[tuple[str, str], dict[str, list[dict]]]  # each player's games of that pair
    events: dict[str, list[dict]]  # by player
    mails: dict[str, list[tuple[str, str]]]  # by player: the Message-ID and the text
    restored: list[str]  # the members of the site that was restored
    checks: list[str]  # what `gala checkgames` found
    errors: list[str]
    faults: Counter


def run(folder, games=200, faults=1000, seed=0):
    with ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        postgres, smtp = stack.enter_context(Postgres()), stack.enter_context(MailServer())
        sites = [
            Site(folder, name, seed, database, EMAIL_URL=smtp.url, GALA_TURN_MAIL_DELAY="3600")
            for name, database in (("north", None), ("south", postgres), ("west", None))
        ]
        for site in sites:
            stack.callback(site.close)
        list(pool.map(lambda site: site.open(ceil(sqrt(games / 3))), sites))
        for one, other in combinations(sites, 2):
            one.link_to(other)
        drill = Drill(sites, games, seed)
        drill.play(pool, faults)
        return drill.snapshot(pool, smtp)


class Drill:
    def __init__(self, sites, games, seed):
        self.sites, self.seed, self.dice = sites, seed, random.Random(seed)
        self.members = {member.name: member for site in sites for member in site.members}
        rivals = zip(sites, [*sites[1:], sites[0]], strict=True)
        pairs = [(one.name, other.name) for a, b in rivals for one, other in product(a.members, b.members)]
        self.plans = {pair: self._plan(number) for number, pair in enumerate(self.dice.sample(pairs, games))}
        self.restored = sites[seed % 2]
        self.own_faults, self.ended = Counter(), set()
        self.is_playing = True
        self.playing_at = {site: Lock() for site in sites}
        self.stop_at = time.monotonic() + LONGEST

    def _plan(self, number):
        if number % 100 == 0:
            return Plan("board", len(MURUS_WIN))
        return Plan(self.dice.choice(["resignation", "resignation", "agreement"]), self.dice.randint(2, 3))

    @property
    def faults(self):
        return sum((site.proxy.faults for site in self.sites), self.own_faults.copy())

    def play(self, pool, faults):
        for site in self.sites:
            site.proxy.is_faulty = True
        clubs = [pool.submit(self._play_at, site) for site in self.sites]
        try:
            self._strike(clubs)
            self._wait(clubs, lambda: len(self.ended) == 2 * len(self.plans))
            self._wait(clubs, lambda: self._make_traffic() or self.faults.total() >= faults)
        finally:
            self.is_playing = False
        print(time.strftime("%X"), "the network is calm again", flush=True)
        for club in clubs:
            club.result()
        for site in self.sites:
            site.proxy.calm_down()

    def _strike(self, clubs):
        """Each fault waits for its share of the moves."""
        kills = [
            (0.1 + 0.14 * number, "kill", site)
            for number, site in enumerate(2 * self.dice.sample(self.sites, 3))
        ]
        total = sum(plan.plies for plan in self.plans.values())
        steps = [*kills, (0.15, "back_up", self.restored), (0.55, "restore", self.restored)]
        for share, fault, site in sorted(steps, key=lambda step: step[0]):
            self._wait(
                clubs, lambda due=share * total: sum(len(each.moves) for each in self.plans.values()) >= due
            )
            print(time.strftime("%X"), fault, site.name, f"after {self.faults.total()} faults", flush=True)
            if fault == "kill":
                site.kill()
                site.start()
            elif fault == "back_up":
                site.back_up()
            else:
                # A move that no other site has yet is lost with its disk, so that one is let out first.
                with self.playing_at[site]:
                    self._wait(clubs, site.has_sent_all)
                    site.restore()
                    self.ended = {
                        each for each in self.ended.copy() if self.members[each[1]].site is not site
                    }
            self.own_faults[fault] += fault != "back_up"

    def _make_traffic(self):
        """Once the games are over, only this gives the network something to break."""
        for site in self.sites:
            site.operator.request(
                "PATCH", "/club", json={"name": f"{site.name} {time.time()}"}
            ).raise_for_status()

    def _wait(self, clubs, condition):
        def is_met():
            for club in clubs:
                assert not club.done(), club.result()
            return condition()

        wait_for(is_met, "the drill to go on", self.stop_at - time.monotonic(), pause=0.3)

    def _play_at(self, site):
        while self.is_playing:
            next_round = time.monotonic() + ROUND
            for member in site.members:
                with self.playing_at[site], suppress(requests.RequestException):  # it has been killed
                    self._take_turn(member)
            time.sleep(max(next_round - time.monotonic(), 0))

    def _take_turn(self, member):
        own = {pair: plan for pair, plan in self.plans.items() if member.name in pair}
        for (white, black), plan in own.items():
            if white == member.name and not plan.is_offered:
                terms = {"rules": "murus", "side": "white", "opponent": self.members[black].abroad}
                answer = member.request("POST", "/challenges", json=terms, headers={"Idempotency-Key": black})
                plan.is_offered = answer.status_code == 201
        if any(black == member.name and not plan.is_accepted for (_white, black), plan in own.items()):
            for challenge in member.get("/challenges")["results"]:
                plan = own.get((_name(challenge["challenger"]), member.name))
                if plan and not plan.is_accepted:
                    plan.is_accepted = member.post(f"/challenges/{challenge['id']}/accept").status_code == 201
        if any((pair, member.name) not in self.ended for pair in own):
            for game in member.get("/games?status=active")["results"] or member.get("/games")["results"]:
                pair = _pair(game)
                assert game["status"] != "aborted", game
                self.plans[pair].is_accepted = True
                if game["status"] == "active":
                    self._act(member, game, pair)
                else:
                    self.ended.add((pair, member.name))

    def _act(self, member, game, pair):
        plan, ply, path = self.plans[pair], game["ply"], f"/games/{game['id']}"
        is_on_turn = pair[ply % 2] == member.name
        if is_on_turn and ply < plan.plies:
            dice = random.Random(f"{self.seed} {pair} {ply}")
            move = MURUS_WIN[ply] if plan.ending == "board" else dice.choice(game["legal_moves"])
            if (answer := member.move(game["id"], move, ply)).ok:
                plan.moves.setdefault(ply, (move, answer.json()["move_times"][ply]))
            if ply == 0 and not plan.has_chat and dice.random() < 0.2:
                line = {"json": {"text": "Good game"}, "headers": {"Idempotency-Key": game["id"]}}
                plan.has_chat = member.request("POST", f"{path}/chat", **line).ok
        elif ply == plan.plies and is_on_turn and not game["draw_offer"]:
            action = "resign" if plan.ending == "resignation" else "draw/offer"
            assert member.post(f"{path}/{action}").status_code < 500
        elif game["draw_offer"] and not is_on_turn:
            assert member.post(f"{path}/draw/accept").status_code < 500

    def snapshot(self, pool, smtp):
        def is_quiet():
            return all(site.has_sent_all() and not site.python(_WORK).strip() for site in self.sites)

        wait_for(is_quiet, "the sites to finish their work", 180, pause=1)
        copies = {pair: {name: [] for name in pair} for pair in self.plans}
        for name, member in self.members.items():
            for game in member.get("/games")["results"]:
                game["chat"] = (
                    member.get(f"/games/{game['id']}/chat")["results"]
                    if self.plans[_pair(game)].has_chat
                    else []
                )
                copies[_pair(game)][name].append(game)
        mails = {name: [] for name in self.members}
        for mail in smtp.messages:
            if (name := mail["To"].addresses[0].username) in mails:
                mails[name].append((mail["Message-ID"], text_of(mail)))
        checks = pool.map(lambda site: site.run("checkgames", text=True), self.sites)
        logs = "\n".join(log for site in self.sites for log in [*site.logs, site.output()])
        errors = [line for line in logs.splitlines() if " ERROR " in line or "Refused the" in line]
        errors += [
            f"{site.name} answered {status}"
            for site in self.sites
            for status in site.proxy.statuses
            if status != 200
        ]
        return Snapshot(
            plans=self.plans,
            copies=copies,
            events={
                name: member.get("/events?limit=200")["results"] for name, member in self.members.items()
            },
            mails=mails,
            restored=[member.name for member in self.restored.members],
            checks=[done.stdout for done in checks if done.returncode],
            errors=errors,
            faults=+self.faults,
        )


_WORK = """
from games.messaging.mail.models import OutgoingMail
from games.play.models import Event
waiting = Event.objects.exclude(dispatch_at=None), OutgoingMail.objects.filter(due_at__isnull=False, kind="result")
print("busy" * any(rows.exists() for rows in waiting))
"""


def _name(player):
    return player["username"].partition("@")[0]


def _pair(game):
    return _name(game["white"]), _name(game["black"])
