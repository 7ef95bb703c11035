"""Times every page, API operation and mail command, on a club and on one ten times its size.

It finds them by itself, and fails on one that it cannot make succeed: give that a recipe in recipes.py.
"""

import argparse
import os
import re
import shutil
import statistics
from collections import Counter
from pathlib import Path

import django

MOST_GROWTH, MOST_RULES_PAGES, MOST_LINEAR_GROWTH = 1.5, 5, 12
YARDSTICK = "GET rules/<rules_id>"
ROUNDS = 3


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="REGEX", help="such as league")
    parser.add_argument("--members", type=int, default=500, help="of the smaller club")
    parser.add_argument("--repeats", type=int, default=3, help="of each request, in each round")
    parser.add_argument("--keep", type=Path, help="a folder for the two clubs, which the next run uses again")
    parser.add_argument("--memory", action="store_true", help="also trace that of downloads and the like")
    parser.add_argument("--queries", action="store_true", help="print those on the larger club")
    return parser.parse_args()


def main():
    options = arguments()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tools.benchmarks.every_request.settings"
    django.setup()
    from django.conf import settings

    from tests.support import migrated
    from tools.benchmarks.every_request import club, requests

    clubs = []
    for members in (options.members, 10 * options.members):
        file = (options.keep or settings.GALA_DATA_DIR) / f"{members}.sqlite3"
        is_new = not file.exists()
        if is_new:
            shutil.copy(migrated.data_folder() / "gala.sqlite3", file)
        use(file)
        if is_new:
            club.fill(members)
        clubs.append((file, club.Cast()))

    found = {each.name: each for each in requests.find()}

    def measure(request):
        """The least time on each club, and that of the rules page. They take turns, since speed drifts."""
        trials, is_flat = [[], [], []], request.recipe.kind == "flat"
        for _ in range(ROUNDS if is_flat else 1):
            for own, (file, cast) in zip(trials, clubs, strict=False):
                use(file)
                own += [request.trial(cast) for _ in range(1 + options.repeats * is_flat)][is_flat:]
            trials[2] += [found[YARDSTICK].trial(cast) for _ in range(1 + options.repeats)][1:]
        return [min(own, key=lambda trial: trial.milliseconds) for own in trials]

    def peaks(request):
        for file, cast in clubs:
            use(file)
            yield request.trial(cast, traces_memory=True).megabytes

    print(f"{'':64}{'ms':>7}{'x10, ms':>9}{'growth':>8}{'x rules':>9}{'queries':>9}")
    verdicts, yardsticks = Counter(), []
    for name, request in found.items():
        if not re.search(options.only, name):
            continue
        if request.recipe.untimed:
            print(f"{name:64}  not timed: {request.recipe.untimed}")
        elif failure := use(clubs[0][0]) or request.trial(clubs[0][1]).failure:
            print(f"{name:64}  FAILS: {failure}")
            verdicts["new"] += 1
        else:
            small, large, rules_page = measure(request)
            yardsticks.append(rules_page.milliseconds)
            verdicts[_report(request, small, large, rules_page.milliseconds)] += 1
            if options.memory and request.recipe.kind == "linear":
                print("    at most {:.1f} MB, and {:.1f} MB at ten times the size".format(*peaks(request)))
            if options.queries:
                print(*large.queries, sep="\n")
    yardstick = statistics.median(yardsticks or [0])
    print(f"\nThe rules page takes {yardstick:.1f} ms. {verdicts['met']} requests meet their targets.")
    print(f"{verdicts['known']} miss one as is known, and {verdicts['new']} others miss one or fail.")
    return int(bool(verdicts["new"]))


def use(file):
    from django.core.cache import caches
    from django.db import connection

    for cache in caches.all():  # with the counts of the rate limits
        cache.clear()
    connection.close()
    connection.settings_dict["NAME"] = file


def _report(request, small, large, yardstick):
    """Prints a line, and says whether the targets are met, or the miss is known or new."""
    growth, cost, kind = (
        large.milliseconds / small.milliseconds,
        large.milliseconds / yardstick,
        request.recipe.kind,
    )
    misses = {
        "flat": growth > MOST_GROWTH or cost > MOST_RULES_PAGES,
        "linear": growth > MOST_LINEAR_GROWTH,
        "computer": False,
    }[kind]
    excuse = request.known_miss if growth <= MOST_LINEAR_GROWTH else ""
    verdict = (f"missed, as is known: {excuse}" if excuse else "MISSED") * misses
    figures = (
        f"{small.milliseconds:7.1f}{large.milliseconds:9.1f}{growth:8.2f}{cost:9.1f}{len(large.queries):9}"
    )
    print(
        f"{request.name:64}{figures}  {'' if kind == 'flat' else kind} {verdict}".rstrip(),
        flush=True,
    )
    return "known" if misses and excuse else "new" if misses else "met"


if __name__ == "__main__":
    raise SystemExit(main())
