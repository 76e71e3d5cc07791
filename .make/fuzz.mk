FUZZTIME ?= 20s
SEED ?= 1
GO_FUZZ := build/go-fuzz

.PHONY: test-fuzzer fuzz go-fuzz ledger

fuzz: $(FEEDPROOF) ## Run each native fuzz target, and then all installed parsers, for FUZZTIME; fail only for a fault of ours
	@.make/fuzz.sh $(FEEDPROOF) "$(FUZZTIME)" "$(SEED)"

test-fuzzer: ## Check that the fuzzer reaches every scored rule, and accuses no faultless parser, on larger samples
	go test -count=1 ./fuzz/internal/trial -all

# Any bytes are the decisions of some trial. The instrumented build fails unless that one package is left alone.
go-fuzz: ## Run the same properties under dvyukov/go-fuzz for FUZZTIME
	mkdir -p $(GO_FUZZ)/corpus
	for seed in 1 2 3 4 5 6 7 8; do head -c 300 /dev/urandom > $(GO_FUZZ)/corpus/seed-$$seed; done
	"$$(go tool -C $(CHECKS) -n go-fuzz-build)" -preserve crypto/internal/fips140/bigmod -func Fuzz -o $(GO_FUZZ)/target.zip ./fuzz/internal/gofuzz
	timeout --preserve-status --signal INT "$(FUZZTIME)" "$$(go tool -C $(CHECKS) -n go-fuzz)" -bin $(GO_FUZZ)/target.zip -workdir $(GO_FUZZ)
	go run ./fuzz/internal/gofuzz/replay $(GO_FUZZ)

ledger: $(FEEDPROOF) ## Trace the ledger afresh, fuzz all installed parsers for FUZZTIME, and add their new faults
	rm -rf build/ledger
	$(FEEDPROOF) faults trace fuzz/ledger
	$(FEEDPROOF) fuzz --time "$(FUZZTIME)" --seed "$(SEED)" --ledger fuzz/ledger --no-site --out build/ledger || [ $$? = 1 ]
	$(FEEDPROOF) faults trace build/ledger
	$(FEEDPROOF) faults merge --new-faults --out fuzz/ledger build/ledger
