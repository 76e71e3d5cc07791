package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestAMergeCountsAKnownFaultAsAddedOnlyIfItIsBack(t *testing.T) {
	const (
		file  = `{"schema": 1, "faults": [{"id": "p.a", "parser": "p", "kind": "bug", %s}]}`
		fixed = `"version": "1", "status": "fixed", "fixed_in": "2"`
		open  = `"version": "3", "status": "open"`
	)
	for _, row := range []struct{ ledger, other, want string }{
		{fixed, fixed, "Added 0 faults"},
		{open, open, "Added 0 faults"},
		{fixed, open, "Added 1 fault"},
	} {
		dir := t.TempDir()
		for folder, state := range map[string]string{"ledger": row.ledger, "other": row.other} {
			mustSucceed(store.WriteFile(filepath.Join(dir, folder, fault.FileName), fmt.Appendf(nil, file, state)))
		}
		var stdout, stderr strings.Builder
		args := strings.Fields("faults merge --out ledger other")
		status := invocation{args: args, dir: dir, stdout: &stdout, stderr: &stderr}.call()
		if status != 0 || !strings.Contains(stdout.String(), row.want) {
			t.Errorf("%+v: got status %d and %s%s", row, status, &stdout, &stderr)
		}
	}
}
