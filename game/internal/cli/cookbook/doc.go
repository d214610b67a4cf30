// Package cookbook has only tests. They check the pack in docs/examples, and generate docs/cookbook.md from it.
package cookbook
