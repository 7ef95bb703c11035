"""The benchmark of every request must keep up with the routes. Nothing is timed here."""

from django.core.cache import cache, caches

from tools.benchmarks.every_request import club, requests
from tools.benchmarks.every_request.recipes import KNOWN_MISSES, RECIPES


def test_every_request_succeeds_by_its_recipe_or_says_why_it_is_not_timed(db):
    found = requests.find()
    assert set(RECIPES).union(*KNOWN_MISSES.values()) <= {each.name for each in found}
    club.fill(40)
    cast, failures = club.Cast(), {}
    for request in found:
        cache.clear(), caches["process"].clear()
        if request.recipe.kind != "computer" and not request.recipe.untimed:
            failures[request.name] = request.trial(cast).failure
    assert len(failures) > 370
    assert {name: failure for name, failure in failures.items() if failure} == {}
