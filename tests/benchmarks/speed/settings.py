from gala_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.speed.bare_view"
