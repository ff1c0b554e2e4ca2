PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench

demo: .venv/has-demo
	$(BIN)/pbem demo

test: .venv/has-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict pbem
	$(BIN)/lint-imports

bench: .venv/has-dev
	$(BIN)/python -m tests.bench

.venv/has-demo .venv/has-dev: .venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@

# Debian's Python lacks ensurepip without python3-venv. Then the system's pip serves, or else PyPA's own.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("pbem needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.11")'
	$(PYTHON) -m venv --without-pip .venv
	@$(BIN)/python -m ensurepip --default-pip >/dev/null 2>&1 \
	|| $(PYTHON) -m pip --python $(BIN)/python install --quiet pip 2>/dev/null \
	|| { $(BIN)/python -c 'from urllib.request import urlretrieve; urlretrieve("https://bootstrap.pypa.io/pip/pip.pyz", ".venv/pip.pyz")' 2>/dev/null \
	     && $(BIN)/python .venv/pip.pyz install --quiet pip; } \
	|| { echo "This Python has no pip, and none could be fetched. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }
