PYTHON ?= python3
HOST := 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
# For development only: npx keeps it in its own cache, outside this tree.
BIOME := npx --yes @biomejs/biome@2.6.12

# `make test` leaves these folders out, unless ARGS names them.
SLOW := tests/links tests/service tests/fuzzing tests/upgrade tests/browser tests/deployment
ANY_DATABASE := $(patsubst %,tests/play/test_%.py,clock_arithmetic odds payloads record together)
# The tests that lean on PostgreSQL's locks, its ordering or its SQL run on it too.
ON_POSTGRES := tests/core tests/desk/personal_data tests/play/matchmaking tests/play/ratings tests/competitions/ladders \
	$(filter-out $(ANY_DATABASE),$(wildcard tests/play/test_*.py)) \
	tests/play/bots/test_signing_in_meanwhile.py tests/play/rulings/test_rulings.py \
	tests/api/test_challenges.py tests/api/test_events.py tests/api/test_games.py tests/api/test_moves.py \
	tests/competitions/tournaments/test_leagues.py tests/competitions/tournaments/test_tournaments.py \
	tests/competitions/entering tests/messaging/mail/inbound/test_general_commands.py \
	tests/messaging/mail/test_invitations.py tests/messaging/mail/outgoing/test_sending.py \
	tests/messaging/notifications/test_no_silence.py tests/learning/study/test_archive.py tests/web/test_pages.py \
	tests/links/test_matches.py tests/club/test_news.py
# One worker for each core. A file stays with one worker, since its tests may share servers.
PYTEST := $(BIN)/pytest --numprocesses=auto --dist=loadfile --no-loadscope-reorder

.PHONY: run test test-all test-slow test-postgres lint format schema messages pins

run: .venv/requirements.installed  ## the whole service
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: .venv/requirements-dev.installed  ## before each commit; ARGS goes to pytest
	$(PYTEST) $(addprefix --ignore=,$(SLOW)) $(ARGS)

test-all: test  ## also the drills, upgrades, fuzzing, all browser tests and PostgreSQL
	$(MAKE) --jobs=2 test-slow test-postgres

test-slow: .venv/requirements-dev.installed
	$(PYTEST) $(SLOW)

# In one process, which uses the time in which the slow tests wait for their servers.
test-postgres: .venv/requirements-dev.installed
	$(BIN)/pytest --postgres $(ON_POSTGRES)

lint: .venv/requirements-dev.installed  ## needs Node.js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

format: .venv/requirements-dev.installed  ## needs Node.js
	$(BIN)/ruff format .
	$(BIOME) format --write

schema: .venv/requirements.installed  ## after a change to the API
	$(BIN)/python manage.py spectacular --fail-on-warn --validate --file docs/openapi.yaml

messages: .venv/requirements.installed  ## after a change to a text or a translation; needs gettext
	$(BIN)/python manage.py makemessages --all --no-obsolete --no-wrap --add-location=file --ignore=tests --ignore=docs --ignore='requirements*' --verbosity=0
	cd gala_site && ../$(BIN)/python ../manage.py compilemessages --verbosity=0

COMPILE := uv pip compile --quiet pyproject.toml --universal --python-version 3.11 --no-header --no-annotate
pins:  ## after a change to the dependencies; needs uv
	$(COMPILE) -o requirements.txt
	$(COMPILE) --extra dev --extra research -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Gala needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.installed: %.txt | $(BIN)/pip
	@echo "Installing $< into .venv. This takes a minute, once."
	@$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
