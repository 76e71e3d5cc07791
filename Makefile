FEEDPROOF := bin/feedproof
# The module of the checks whose dependencies should not burden an importer of feedproof.
CHECKS := internal/testonly/checks
TOOLS := $(CURDIR)/build/tools
GOLANGCI_LINT_VERSION := v2.12.2
GOLANGCI_LINT := $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/bin/golangci-lint

.PHONY: help build test test-race test-traits test-schemas lint cover docs bench bench-scaling dist test-dist clean $(FEEDPROOF)

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | awk -F '\t' '{ printf "%-16s %s\n", $$1, $$2 }'

build: $(FEEDPROOF) ## Build bin/feedproof

$(FEEDPROOF):
	go build -o $@ ./cmd/feedproof

test: ## Run the tests that need only Go
	go test ./...

test-race: ## Run them under the race detector, in a zone far from UTC
	TZ=Pacific/Chatham go test -race ./...

test-traits: ## Remove and add each trait on a larger sample of documents
	go test -count=1 ./corpus/trait -run 'Removal|Added' -tries 4

test-schemas: ## Hold feeds, the exported suite and the adapter protocol to their JSON Schemas
	go test -C $(CHECKS) ./schemas

lint: $(GOLANGCI_LINT) ## Lint and vet the Go code
	go mod tidy -diff
	go mod tidy -C $(CHECKS) -diff
	$(GOLANGCI_LINT) run --allow-serial-runners ./...
	cd $(CHECKS) && $(GOLANGCI_LINT) run --allow-serial-runners ./...

# install_linter PACKAGE,VERSION installs a program outside go.mod, which its dependencies would burden. Compiling one
# takes minutes, so a machine with micromamba takes the same version from conda-forge.
install_linter = micromamba create --yes --quiet --no-deps --channel conda-forge --prefix $(abspath $(@D)/..) \
	$(@F)==$(patsubst v%,%,$(2)) || GOBIN=$(@D) go install $(1)@$(2)

$(GOLANGCI_LINT):
	$(call install_linter,github.com/golangci/golangci-lint/v2/cmd/golangci-lint,$(GOLANGCI_LINT_VERSION))

cover: ## Fail unless the corpus alone covers 90% of the reference parser
	@mkdir -p build
	go test ./corpus -run '^TestReference$$' -coverpkg ./parser/... -coverprofile build/corpus.cover
	@go tool cover -func build/corpus.cover | awk 'END { print "The corpus covers " $$3 " of the parser."; exit $$3 + 0 < 90 }'

docs: ## Rewrite the generated pages and schemas
	go test ./corpus ./spec ./corpus/trait -run 'IsCurrent' -update

bench: $(FEEDPROOF) ## Time every installed parser on the folder FEEDS, or on generated feeds
	$(FEEDPROOF) bench --out build/bench $(if $(FEEDS),"$(FEEDS)")

bench-scaling: ## Time the reference on each extreme shape, at one and ten times the size
	go test ./parser -run '^$$' -bench Scaling -benchmem -cpu 1

dist: ## Build release archives and their checksums in dist/; VERSION overrides the version
	.make/dist.sh $(VERSION)

test-dist: ## Type-check for macOS and Windows, and run this system's archive outside the checkout
	go test -C $(CHECKS) -count=1 ./systems
	.make/test-dist.sh

clean: ## Remove all that make has built
	rm -rf bin build dist

include $(sort $(wildcard .make/*.mk))
