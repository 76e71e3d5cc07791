// Package store reads and writes the files that feedproof keeps. Each is JSON
// with a "schema" number and is written by rename, so that a crash or Ctrl-C
// leaves the old file or the new one and never part of either.
package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// OwnerOnly is the mode of a file that may hold a private feed's address or text.
const OwnerOnly = 0o600

// WriteFile replaces the named file in one step, making its folder if need be.
func WriteFile(name string, data []byte) error {
	return Replace(name, 0o644, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Replace is [WriteFile] for a file that has another mode, or is too large to hold in memory.
func Replace(name string, mode os.FileMode, write func(io.Writer) error) error {
	folder := filepath.Dir(name)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	temporary, err := os.CreateTemp(folder, "."+filepath.Base(name)+".*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temporary.Name()) }()
	if err := errors.Join(write(temporary), temporary.Chmod(mode), temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), name)
}

// Exists reports whether there is a file or a folder of that name.
func Exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// IsFolder reports whether there is a folder of that name.
func IsFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// UnlessMissing drops the error that says that there is no such file.
func UnlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Digest is a short hash, by which stored files tell contents apart.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// Marshal returns indented JSON that is the same, byte for byte, for equal values.
func Marshal(value any) ([]byte, error) {
	data, err := json.Marshal(value, json.Deterministic(true), jsontext.WithIndent("  "),
		jsontext.AllowInvalidUTF8(true))
	return append(data, '\n'), err
}

// WriteJSON writes value to the named file with [Marshal] and [WriteFile].
func WriteJSON(name string, value any) error {
	data, err := Marshal(value)
	if err != nil {
		return err
	}
	return WriteFile(name, data)
}

// ReadJSON reads a stored file into value. It refuses, with the reason, a file
// that is cut off, has a schema above newest, or lacks the top-level key that
// marks its kind, such as "results".
func ReadJSON(name, key string, newest int, value any) error {
	data, keys, err := readObject(name)
	if err != nil {
		return err
	}
	if keys["schema"] == nil || keys[key] == nil {
		return fmt.Errorf("%s: not the kind of file expected here: it needs the keys \"schema\" and %q", name, key)
	}
	var schema int
	if err := json.Unmarshal(keys["schema"], &schema); err != nil || schema < 1 {
		return fmt.Errorf("%s: \"schema\" must be a whole number such as 1, not %s", name, keys["schema"])
	}
	if schema > newest {
		return fmt.Errorf("%s: has schema %d, but this feedproof reads up to schema %d: upgrade feedproof", name,
			schema, newest)
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Kind returns the first of the given top-level keys that the named file has.
func Kind(name string, kinds ...string) (string, error) {
	_, keys, err := readObject(name)
	if err != nil {
		return "", err
	}
	for _, kind := range kinds {
		if keys[kind] != nil {
			return kind, nil
		}
	}
	return "", fmt.Errorf("%s: not a feedproof result file: it has none of the keys %q", name, kinds)
}

func readObject(name string) (data []byte, keys map[string]jsontext.Value, err error) {
	if data, err = os.ReadFile(name); err != nil {
		return nil, nil, err
	}
	// Windows editors and shells save JSON with a byte order mark.
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	err = json.Unmarshal(data, &keys)
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, nil, fmt.Errorf("%s: the file is empty", name)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, nil, fmt.Errorf("%s: the file is cut off after %d bytes", name, len(data))
	case err != nil:
		return nil, nil, fmt.Errorf("%s: not a JSON object: %w", name, err)
	}
	return data, keys, nil
}
