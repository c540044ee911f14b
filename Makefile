PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run test lint bench train pins catalogues

run: $(VENV)/requirements.installed
	$(BIN)/python bot.py

test: $(VENV)/requirements-dev.installed
	$(BIN)/pytest -n 2

lint: $(VENV)/requirements-dev.installed node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# Installs what the benchmarks need; docs/performance.md has the command for each.
bench: $(VENV)/requirements-dev.installed
	$(BIN)/pip install --quiet atheris ortools

# Trains the picture readers' nets further, or with ARGS=--from-nothing rebuilds them.
# Run it again to resume; delete checkpoints/ to start afresh.
# Boards come in many sizes, and PyTorch would otherwise compile its kernels for each again and again.
train: export ONEDNN_PRIMITIVE_CACHE_CAPACITY = 20000
train: export LRU_CACHE_CAPACITY = 20000
train: $(VENV)/requirements.installed
	$(BIN)/pip install --quiet onnx torch==2.13.0
	$(BIN)/python -m training.train $(ARGS)

pins: $(VENV)/requirements-dev.installed
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

catalogues: $(VENV)/requirements-dev.installed
	$(BIN)/python -m tests.catalogues

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.installed: %.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r $<
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund
