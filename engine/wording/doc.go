// Package wording puts the rules into words, in the player's language: the text of
// cards, panes, statuses, moves and options, the names of kinds, and the glossary.
//
// All of it is generated from compiled [content] when it is asked for, and none is
// read back. The sentences of the combat log belong to package engine.
package wording
