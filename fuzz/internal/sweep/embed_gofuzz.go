//go:build gofuzz

package sweep

import "os"

// go-fuzz-build can embed only single files, so its target reads these from the root of the repository.
var templates = os.DirFS("fuzz/internal/sweep")
