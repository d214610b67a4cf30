package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A toolsStamp names the program that the workshop fetches to check, compare and hunt. See tools.js.
type toolsStamp struct {
	Program string `json:"program"`
	Size    int    `json:"size"`
}

// compileTools returns that program as WebAssembly.
func compileTools() (program []byte, err error) {
	temp, err := os.MkdirTemp("", "glasswick")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(temp)) }()
	out := filepath.Join(temp, "tools.wasm")
	if _, err := runGo("build", "-trimpath", "-ldflags=-s -w", "-o", out, module+"/web/internal/tools"); err != nil {
		return nil, err
	}
	return readProgram(out)
}

// toolsFiles returns the program, plain and gzipped. It is no part of the first download, so plain gzip will do.
func toolsFiles(program []byte) ([]file, toolsStamp, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(program)
	err = errors.Join(err, w.Close())
	name := fmt.Sprintf("tools-%.6x.wasm", sha256.Sum256(program))
	return []file{{name, program}, {name + ".gz", packed.Bytes()}}, toolsStamp{name, len(program)}, err
}
