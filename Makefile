PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: play test screenshots

play: $(VENV)/.play
	@$(BIN)/cardtui

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

screenshots: $(VENV)/.dev
	$(BIN)/python -m tools.screenshots
	$(BIN)/python -m tools.animation

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q cardtui
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q cardtui
	@touch $@ $(VENV)/.play
