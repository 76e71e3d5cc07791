// Package lessgc has a test that imports it collect its garbage less often. A test that reads thousands of small
// documents keeps little, and would otherwise spend a quarter of its time in the collector.
package lessgc

import "runtime/debug"

func init() { debug.SetGCPercent(500) }
