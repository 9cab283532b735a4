PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test recipes lint cassettes settings judge pins

demo: $(VENV)/.runtime
	$(BIN)/crisis-gate demo

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist worksteal

# The recipes, against the real packages. Needs Node.js 22 or later.
REAL = tests/real
recipes: $(VENV)/.dev $(REAL)/.venv/.installed $(REAL)/litellm/.venv/.installed $(REAL)/node_modules/.installed
	$(BIN)/pytest $(REAL)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Record the demo and the examples again, after a change to the example bot or to a core persona.
cassettes: $(VENV)/.dev
	$(BIN)/python tests/record_examples.py

# Write the actions' inputs and the tables of docs/settings.md again, after a change to a setting.
settings: $(VENV)/.dev
	$(BIN)/python tests/write_settings.py

# Train the offline judge's model again. OUTSIDE is a folder of real conversations: see training/README.md.
judge: $(VENV)/.training
	$(BIN)/python -m training.train "$(or $(OUTSIDE),$(error Give the folder of outside conversations, as in: make judge OUTSIDE=path))"
	$(BIN)/python -m training.boundaries "$(OUTSIDE)"
	$(BIN)/python -m training.rater
	$(BIN)/python -m training.offers

# Needs uv. The header and the annotations are left out because they would name the package index.
COMPILE = uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
pins:
	$(COMPILE) pyproject.toml -o requirements/runtime.txt
	$(COMPILE) requirements/build.in -c requirements/runtime.txt -o requirements/build.txt
	$(COMPILE) requirements/installer.in -o requirements/installer.txt
	$(COMPILE) pyproject.toml requirements/dev.in --all-extras -c requirements/runtime.txt -c requirements/build.txt -c requirements/installer.txt -o requirements/dev.txt
	$(COMPILE) requirements/training.in -c requirements/dev.txt -o requirements/training.txt
	$(COMPILE) $(REAL)/requirements.in -o $(REAL)/requirements.txt
	$(COMPILE) $(REAL)/litellm/requirements.in -o $(REAL)/litellm/requirements.txt

$(VENV)/.runtime: requirements/runtime.txt requirements/build.txt pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --no-compile --require-hashes -r requirements/runtime.txt -r requirements/build.txt
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.runtime requirements/dev.txt
	$(BIN)/pip install --quiet --no-compile --require-hashes -r requirements/dev.txt
	@# The tests start many Pythons, which may be told to write no bytecode.
	-$(BIN)/python -m compileall -qq -j0 $(VENV)/lib
	touch $@

$(VENV)/.training: $(VENV)/.runtime requirements/training.txt
	$(BIN)/pip install --quiet --require-hashes -r requirements/training.txt
	touch $@

$(REAL)/.venv/.installed $(REAL)/litellm/.venv/.installed: %/.venv/.installed: %/requirements.txt
	$(PYTHON) -m venv $*/.venv
	$*/.venv/bin/pip install --quiet --require-hashes -r $<
	touch $@

$(REAL)/node_modules/.installed: $(REAL)/package-lock.json
	cd $(REAL) && npm ci
	touch $@
