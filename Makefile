PYTHON ?= python3
HOST := 127.0.0.1
PORT ?= 8000
BIN := .venv/bin

.PHONY: run test lint schema messages pins

run: .venv/requirements.installed  ## the whole service
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: .venv/requirements-dev.installed  ## ARGS goes to pytest
	$(BIN)/pytest --numprocesses=3 --dist=loadfile $(ARGS)

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schema: .venv/requirements.installed  ## after a change to the API
	$(BIN)/python manage.py spectacular --fail-on-warn --validate --file docs/openapi.yaml

messages: .venv/requirements.installed  ## after a change to a text or a translation; needs gettext
	$(BIN)/python manage.py makemessages --all --no-obsolete --no-wrap --add-location=file --ignore=tests --ignore=docs --ignore='requirements*' --verbosity=0
	cd gala_site && ../$(BIN)/python ../manage.py compilemessages --verbosity=0

COMPILE := uv pip compile --quiet pyproject.toml --universal --python-version 3.11 --no-header --no-annotate
pins:  ## after a change to the dependencies; needs uv
	$(COMPILE) -o requirements.txt
	$(COMPILE) --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Gala needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.installed: %.txt | $(BIN)/pip
	@echo "Installing $< into .venv. This takes a minute, once."
	@$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
