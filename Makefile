PYTHON ?= python3
DOCUMENTS ?= ../shared/documents
BIN := .venv/bin
UV := .uv/bin/uv
INSTALLED := .venv/.installed

.PHONY: install demo test test-all test-3.15 test-models test-images chaos lint format peers bench soak accuracy stubs lock references rules

install: $(INSTALLED)

$(UV):
	$(PYTHON) -m venv .uv
	.uv/bin/python -m pip install --quiet --disable-pip-version-check uv==0.14.1

# uv finds or fetches the Python of .python-version, which is 3.14 while ONNX Runtime has no build for 3.15.
$(INSTALLED): requirements.txt pyproject.toml .python-version | $(UV)
	@$(UV) venv --quiet --seed --allow-existing .venv || { \
		echo "This needs Python $$(cat .python-version). If it cannot be fetched, install it and run make again." >&2; exit 1; }
	$(UV) pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.txt
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --editable .
	touch $@

demo: install
	$(BIN)/waypost demo

test: install
	$(BIN)/pytest -n 3 --dist loadfile -m 'not outside and not models'

test-all: test test-3.15
	$(BIN)/pytest -n 2 --dist loadfile -m 'outside and not models'

# All but prereview also runs on Python 3.15. These tests cover what is closest to Python's own workings.
test-3.15: | $(UV)
	$(UV) venv --quiet --allow-existing --python 3.15 .venv/3.15
	$(UV) pip install --quiet --compile-bytecode --python .venv/3.15 --constraints requirements.txt --editable '.[dev]'
	.venv/3.15/bin/pytest -n 3 --dist loadfile -m 'not outside' $(patsubst %,tests/test_%.py,calls state graph_styles waits testing)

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
	test -d bench/.peers || $(UV) venv --quiet --python $(BIN)/python bench/.peers
	$(UV) pip install --quiet --python bench/.peers -r bench/peers.txt

bench: peers
	$(BIN)/python bench/run.py
	$(BIN)/python bench/counts.py
	$(BIN)/python bench/wide.py
	$(BIN)/python bench/features.py
	$(BIN)/python bench/strain.py
	$(BIN)/python bench/scaling.py
	if test -d $(DOCUMENTS); then $(BIN)/python bench/reading.py $(DOCUMENTS) --every 10; \
	else echo "OCR was not timed: set DOCUMENTS to a folder of labelled documents."; fi

soak: install
	$(BIN)/python bench/strain.py soak

accuracy: install
	$(BIN)/python bench/accuracy.py $(DOCUMENTS)

stubs: install
	$(BIN)/python -m grpc_tools.protoc -Iproto --python_out=libs --pyi_out=libs --grpc_python_out=libs proto/waypost/v1/*.proto

# Unlike `uv lock`, this records no download addresses.
lock: | $(UV)
	$(UV) pip compile --quiet pyproject.toml --extra dev --universal --upgrade --no-annotate --custom-compile-command 'make lock' -o requirements.txt

references:
	$(BIN)/python tests/authoring/references.py

# Kustomize cannot put a plain file of rules inside a PrometheusRule.
rules:
	cd deploy/k8s/components/prometheus && { \
		printf '# Made from alerts.yaml by `make rules`.\napiVersion: monitoring.coreos.com/v1\nkind: PrometheusRule\n'; \
		printf 'metadata:\n  name: waypost\nspec:\n'; sed '/^#/d; s/^./  &/' alerts.yaml; } > rules.yaml
