//go:build !gofuzz

package sweep

import "embed"

// templates holds a feed for each format. A line starts with the least richness that has it,
// or with "i" and "e" for the start and the end of what is repeated for each item.
//
//go:embed fixtures
var templates embed.FS
