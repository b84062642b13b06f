# Each target sets up what it needs. ARGS goes to the program: make demo ARGS="--images dive/"
PYTHON ?= python3
VENV := .venv
TFLITE_VENV := .venv-tflite
STOCK_VENV := .venv-stock
BIN := $(VENV)/bin
TFLITE_PYTHON := $(TFLITE_VENV)/bin/python
WITH_TOOLS := PATH="$(CURDIR)/build/tools/bin:$$PATH"
REST := tools or slow

# tflite-runtime 2.14, which older Raspberry Pis run, has wheels only for Linux up to Python 3.11.
HAS_TFLITE_WHEEL := $(shell $(PYTHON) -c \
	'import sys; print("yes" * (sys.platform == "linux" and sys.version_info < (3, 12)))')

.PHONY: demo test test-all test-rest tools kernels lint acceptance benchmark fullsize

demo: $(VENV)/installed
	$(BIN)/python examples/demo.py $(ARGS)

# Needs only pip: lint, types, and the quick tests that run no other program.
test: lint
	$(BIN)/pytest -m "not ($(REST))" $(ARGS)

# test-all is everything. test-rest is only what `make test` leaves out.
test-all: lint
test-rest: SELECT := -m "$(REST)"
test-all test-rest: tools $(VENV)/compilers $(if $(HAS_TFLITE_WHEEL),$(TFLITE_VENV)/installed)
	$(if $(HAS_TFLITE_WHEEL),UWEDGE_TFLITE_PYTHON="$(abspath $(TFLITE_PYTHON))") \
		$(WITH_TOOLS) $(BIN)/pytest $(SELECT) $(ARGS)

# ffmpeg, Chromium, mediamtx, other Pythons and emulated boards: 2.5 GB, with apt if run as root.
# It names what it cannot get.
tools: $(VENV)/installed
	$(BIN)/python -m tests.platforms.provide

# Rebuilds uwedge/runtime/kernel/compiled, for every platform, from uwedge/runtime/kernel/source.
kernels: $(VENV)/compilers
	$(BIN)/python -m uwedge.runtime.kernel.source

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

acceptance: $(VENV)/installed
	$(BIN)/python -m benchmarks.acceptance $(ARGS)

benchmark: $(VENV)/installed $(STOCK_VENV)/installed
	$(BIN)/python -m benchmarks.speed $(ARGS)

fullsize: $(VENV)/installed $(STOCK_VENV)/installed
	$(BIN)/python -m benchmarks.fullsize $(ARGS)

# Any script of benchmarks/, by its name: make bench-video
bench-%: $(VENV)/installed
	$(WITH_TOOLS) $(BIN)/python -m benchmarks.$* $(ARGS)

$(VENV)/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Export needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -c constraints.txt -e ".[dev]"
	touch $@

$(VENV)/compilers: $(VENV)/installed
	$(BIN)/pip install --quiet -c constraints.txt -e ".[kernels]"
	touch $@

$(TFLITE_VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(TFLITE_VENV)
	$(TFLITE_VENV)/bin/pip install --quiet -e ".[tflite-runtime]" "tflite-runtime==2.14.*"
	touch $@

$(STOCK_VENV)/installed: benchmarks/stock/requirements.txt constraints.txt
	$(PYTHON) -m venv $(STOCK_VENV)
	$(STOCK_VENV)/bin/pip install --quiet -c constraints.txt -e ".[all]" -r $<
	touch $@
