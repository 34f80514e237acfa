PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL ?= $(BIN)/pip install -q

.PHONY: demo test check

demo: $(VENV)/.core
	rm -rf demo
	$(BIN)/corpusinc build --out demo/1.0.0
	$(BIN)/corpusinc verify demo/1.0.0
	$(BIN)/corpusinc baseline bm25 demo/1.0.0 --out demo/bm25.jsonl
	$(BIN)/corpusinc score demo/1.0.0 demo/bm25.jsonl --out demo/results.json
	@echo "A sound release needs no correction, so the demo plants errors in a copy for the judges to repair."
	$(BIN)/corpusinc plant demo/1.0.0 --out demo/planted --answers demo/right.jsonl --errors 6
	$(BIN)/corpusinc correct demo/planted demo/right.jsonl demo/bm25.jsonl --out demo/1.1.0
	$(BIN)/corpusinc diff demo/planted demo/1.1.0

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/.core: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -e .
	touch $@

$(VENV)/.dev: $(VENV)/.core
	$(INSTALL) -e '.[dev]'
	touch $@
