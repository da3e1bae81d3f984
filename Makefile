# TensorFlow, which training needs, has no build for a later Python.
PYTHON ?= python$(file < .python-version)
BIN := .venv/bin
INSTALLED := .venv/installed
DEMO_INSTALLED := .venv/demo-installed
FLOWER := .venv/flower

# The tests start hundreds of commands, and each would recompile the source without cached bytecode.
unexport PYTHONDONTWRITEBYTECODE

# The test processes already fill the cores, and idle BLAS and OpenMP threads spin.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest

.PHONY: check-prerequisites install demo test test-core test-federation lint

install: $(INSTALLED)

# pyjpegls, which highdicom requires, has no wheel for Python 3.14 and is compiled from C++.
check-prerequisites:
	@command -v $(PYTHON) >/dev/null || { \
	  echo "$(PYTHON) was not found. Install it, or run make with PYTHON=/path/to/python." >&2; exit 1; }
	@command -v $(firstword $(CXX)) >/dev/null || { \
	  echo "The C++ compiler $(CXX) was not found; pip needs it to build pyjpegls. On Debian or Ubuntu: apt install g++" >&2; exit 1; }
	@test -f "$$($(PYTHON) -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" || { \
	  echo "Python.h was not found for $(PYTHON); pip needs it to build pyjpegls. On Debian or Ubuntu: apt install $(notdir $(PYTHON))-dev" >&2; exit 1; }

$(INSTALLED): EXTRAS := compress,demo,export,train,test,lint
$(DEMO_INSTALLED): EXTRAS := demo
$(INSTALLED) $(DEMO_INSTALLED): pyproject.toml constraints.txt
	@$(MAKE) --no-print-directory check-prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --constraint constraints.txt --editable '.[$(EXTRAS)]'
	@touch $@

demo: $(DEMO_INSTALLED)
	$(BIN)/lungward demo

$(FLOWER): $(INSTALLED) tests/flower.txt
	rm -rf $@
	$(BIN)/python -m pip install --no-deps --target $@ --requirement tests/flower.txt

test: test-core test-federation

# tests/conftest.py puts the slowest files first.
test-core: install
	$(PYTEST) --numprocesses 3 --dist loadfile --no-loadscope-reorder --ignore tests/training/test_federation.py

test-federation: install $(FLOWER)
	PYTHONPATH=$(abspath $(FLOWER)) $(PYTEST) tests/training/test_federation.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
