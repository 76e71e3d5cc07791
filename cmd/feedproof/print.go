package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
)

// mostRows is how much of a long list a command prints.
const mostRows = 10

// The functions that print return no errors: [watchedOutput] notes a write that fails.

// printTable prints a row for each member, under headings that tabs divide. A cell may hold any text.
func printTable[T any](w io.Writer, headings string, members []T, cellsOf func(T) []any) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, headings)
	for _, member := range members {
		cells := lists.Map(cellsOf(member), func(cell any) string { return plain.Line(fmt.Sprint(cell)) })
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_ = table.Flush()
}

// printLine prints one line, which may hold any text.
func printLine(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, plain.Line(fmt.Sprintf(format, args...)))
}

// printRest counts the members of a list beyond [mostRows], if there are any, in a line such as "and %d more".
func printRest(w io.Writer, format string, all int) {
	if all > mostRows {
		printLine(w, format, all-mostRows)
	}
}
