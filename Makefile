# Each target installs the Python packages that it needs into .venv.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# More processes than two cores, as the server's tests mostly wait.
PYTEST_IN_PARALLEL := $(BIN)/pytest -n 3 --dist worksteal

.PHONY: run phones test test-long lint lint-js spec pins sdks test-sdks test-spec test-browser test-install \
	test-deploy offline test-offline test-embedding bench arena coach endgame train fuzz mutation

run: $(VENV)/runtime.installed
	$(BIN)/cachito-api serve

# Name the players and any flags, as in: make phones PEOPLE="North East:es" FLAGS="--ruleset bluff"
PEOPLE ?= North South
phones: $(VENV)/runtime.installed
	$(BIN)/python examples/phones/host.py $(PEOPLE) $(FLAGS)

# With THOROUGH=1, as in CI, the property tests try many more examples.
test: $(VENV)/test.installed
	$(PYTEST_IN_PARALLEL) $(if $(THOROUGH),--thorough)

test-long: $(VENV)/test.installed
	$(PYTEST_IN_PARALLEL) --thorough -m long

lint: $(VENV)/test.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-logo

# Needs Node.js.
lint-js: node_modules/.installed
	npx eslint .

spec: $(VENV)/runtime.installed
	$(BIN)/cachito-api openapi > openapi/openapi.json
	$(BIN)/cachito-api openapi --core > openapi/core.json

# Needs Java and Maven. For less, as in: make sdks SPEC=openapi/core.json CLIENTS="python go"
SPEC := openapi/openapi.json
CLIENTS := $(basename $(notdir $(wildcard openapi/generators/*.yaml)))
SDKS := build/sdks
GENERATOR_VERSION := 7.27.0
GENERATOR := build/tools/openapi-generator-cli-$(GENERATOR_VERSION).jar
sdks: $(GENERATOR)
	rm -rf $(CLIENTS:%=$(SDKS)/%) $(SDKS)/settings
	mkdir -p $(SDKS)/settings
	for client in $(CLIENTS); do \
		sed 's|openapi/openapi.json|$(SPEC)|; s|build/sdks|$(SDKS)|' openapi/generators/$$client.yaml \
			> $(SDKS)/settings/$$client.yaml || exit; \
	done
	java -Dlog.level=warn -jar $(GENERATOR) batch --fail-fast --root-dir . $(SDKS)/settings/*.yaml
	@# The Dart client uses abortable requests, but its generator asks for an older http.
	$(if $(filter dart,$(CLIENTS)),perl -pi -e "s/http: '>=0.13.0/http: '>=1.5.0/" $(SDKS)/dart/pubspec.yaml)

# Also needs Node.js, Go and Dart. Swift joins in if it is on the PATH.
test-sdks: sdks offline $(VENV)/ci.installed
	$(BIN)/pytest -n 2 --dist loadfile tests/sdks

# Needs Node.js.
offline: build/offline/cachito.html

# The folders are listed too, as deleting a file changes only its folder.
OFFLINE_SOURCES = $(shell find rules api offline/ -name __pycache__ -prune -o -print)
build/offline/cachito.html: $(OFFLINE_SOURCES) $(VENV)/runtime.installed node_modules/.installed
	$(BIN)/python offline/build.py

# Also needs Chromium, nginx, and WebKitGTK's driver with xvfb.
test-offline: offline $(VENV)/ci.installed
	$(BIN)/pytest -n 2 --dist worksteal tests/offline

# Also needs Java, Maven and Dart. Swift joins in if it is on the PATH.
test-embedding: offline $(VENV)/ci.installed tests/embedding/node_modules/.installed
	$(BIN)/pytest -n 2 --dist worksteal tests/embedding

# Needs Node.js.
test-spec: $(VENV)/test.installed node_modules/.installed
	$(BIN)/pytest tests/spec

# Needs Node.js and Chromium.
test-browser: $(VENV)/ci.installed node_modules/.installed
	$(PYTEST_IN_PARALLEL) tests/browser

# Needs git and Chromium. It installs what is committed.
test-install: $(VENV)/ci.installed
	$(BIN)/pytest tests/install

# Needs kubectl, docker-compose and nginx.
test-deploy: $(VENV)/ci.installed
	$(BIN)/pytest tests/deploy

# Needs wrk, nginx, Node.js and Chromium. Open Policy Agent joins in if opa is on the PATH.
bench: offline $(VENV)/bench.installed $(VENV)/ci.installed
	$(BIN)/python -m benchmarks.moves
	$(BIN)/python -m benchmarks.tables
	$(BIN)/python -m benchmarks.compare
	$(BIN)/python -m benchmarks.shortcuts
	$(BIN)/python -m benchmarks.overload
	$(BIN)/python -m benchmarks.growth
	$(BIN)/python -m benchmarks.neighbours
	$(BIN)/python -m benchmarks.bots
	$(BIN)/python -m benchmarks.soak
	$(BIN)/python -m benchmarks.offline

# Pass flags in ARENA, as in: make arena ARENA="--player my_bot:choose --games 200"
arena: $(VENV)/runtime.installed
	$(BIN)/python -m training.arena $(ARENA)

coach: $(VENV)/runtime.installed
	$(BIN)/python -m benchmarks.coach

endgame: $(VENV)/runtime.installed
	$(BIN)/python -m training.solve_endgame

train: $(VENV)/test.installed
	$(BIN)/python -m training.train_expert

FUZZ_SECONDS ?= 600
fuzz: fuzz-bodies fuzz-connections fuzz-moves fuzz-tables

fuzz-%: $(VENV)/fuzz.installed
	mkdir -p build/fuzz/$*
	$(BIN)/python -m tests.fuzz.$* build/fuzz/$* -artifact_prefix=build/fuzz/ \
		-max_total_time=$(FUZZ_SECONDS) -rss_limit_mb=512 -timeout=10

# Choose some in MUTANTS, as in: make mutation MUTANTS="*.x_settle_*". AGAIN=1 builds on the last run.
mutation: $(VENV)/mutation.installed $(VENV)/test.installed
	set -f; $(BIN)/python scripts/mutation.py $(MUTANTS) $(if $(AGAIN),--again)

# Needs uv. Without its header, the output names no registry.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) pyproject.toml -o requirements/runtime.txt
	for set in test ci bench fuzz mutation; do \
		$(COMPILE) requirements/$$set.in -o requirements/$$set.txt || exit; \
	done

$(VENV)/runtime.installed: pyproject.toml requirements/runtime.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one, as in: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r requirements/runtime.txt -e .
	@touch $@

$(VENV)/ci.installed: $(VENV)/test.installed

.PRECIOUS: $(VENV)/%.installed
$(VENV)/%.installed: requirements/%.txt $(VENV)/runtime.installed
	$(BIN)/pip install --quiet -r $<
	@touch $@

node_modules/.installed: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

tests/embedding/node_modules/.installed: tests/embedding/package-lock.json
	npm ci --no-audit --no-fund --prefix tests/embedding
	@touch $@

$(GENERATOR):
	mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
		-Dartifact=org.openapitools:openapi-generator-cli:$(GENERATOR_VERSION) \
		-DoutputDirectory=build/tools
