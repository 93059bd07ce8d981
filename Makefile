PYTHON ?= python3
DOCUMENTS ?= ../shared/documents
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: install demo test test-all test-models test-images chaos lint format peers bench soak accuracy stubs lock references rules

install: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Waypost needs Python 3.11 or later: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv==0.14.0
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.txt
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	touch $@

demo: install
	$(BIN)/waypost demo

test: install
	$(BIN)/pytest -n 3 --dist loadfile -m 'not outside and not models'

test-all: test
	$(BIN)/pytest -n 2 --dist loadfile -m 'outside and not models'

test-models: install
	$(BIN)/pytest -s -m models

test-images: install
	$(BIN)/pytest -s tests/kubernetes/images.py

chaos: install
	$(BIN)/python tests/chaos/run.py

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install
	$(BIN)/ruff check --fix --select I
	$(BIN)/ruff format

peers: install
	test -d bench/.peers || $(BIN)/uv venv --quiet --python $(BIN)/python bench/.peers
	$(BIN)/uv pip install --quiet --python bench/.peers -r bench/peers.txt

bench: peers
	$(BIN)/python bench/run.py
	$(BIN)/python bench/counts.py
	$(BIN)/python bench/wide.py
	$(BIN)/python bench/strain.py
	$(BIN)/python bench/scaling.py
	test ! -d $(DOCUMENTS) || $(BIN)/python bench/reading.py $(DOCUMENTS)

soak: install
	$(BIN)/python bench/strain.py soak

accuracy: install
	$(BIN)/python bench/accuracy.py $(DOCUMENTS)

stubs: install
	$(BIN)/python -m grpc_tools.protoc -Iproto --python_out=libs --pyi_out=libs --grpc_python_out=libs proto/waypost/v1/*.proto

# Unlike `uv lock`, this records no download addresses.
lock:
	$(BIN)/uv pip compile --quiet pyproject.toml --extra dev --universal --python-version 3.11 --no-annotate --custom-compile-command 'make lock' -o requirements.txt

references:
	$(BIN)/python tests/authoring/references.py

# Kustomize cannot put a plain file of rules inside a PrometheusRule.
rules:
	cd deploy/k8s/components/prometheus && { \
		printf '# Made from alerts.yaml by `make rules`.\napiVersion: monitoring.coreos.com/v1\nkind: PrometheusRule\n'; \
		printf 'metadata:\n  name: waypost\nspec:\n'; sed '/^#/d; s/^./  &/' alerts.yaml; } > rules.yaml
