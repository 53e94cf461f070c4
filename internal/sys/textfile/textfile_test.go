package textfile

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"testing"
)

func TestUTF8(t *testing.T) {
	for data, want := range map[string]string{
		"ab": "ab", "\ufeffab": "ab", "caf\xe9": "caf\xe9",
		"\xff\xfea\x00b\x00": "ab", "\xfe\xff\x00a\x00b": "ab", "a\x00b\x00": "ab", "\x00a\x00b": "ab",
		"\xff\xfe\x00\x00a\x00\x00\x00": "a", "\x00\x00\xfe\xff\x00\x00\x00a": "a",

		// Zeros that a power cut left must not turn the rest of a file into nonsense.
		"\x00\x00\x00\x00ab": "\x00\x00\x00\x00ab", "a\x00\x00\x00b": "a\x00\x00\x00b",
	} {
		if got := string(UTF8([]byte(data))); got != want {
			t.Errorf("UTF8(%q) = %q, want %q", data, got, want)
		}
	}
}

func TestLinesEndInAnyOfThreeWays(t *testing.T) {
	want := []string{"a\n", "b\r\n", "\r", "c\r", "\r\n", "\n", "d\r", "e"}
	if got := slices.Collect(Lines(strings.Join(want, ""), strings.IndexByte)); !slices.Equal(got, want) {
		t.Errorf("lines = %q, want %q", got, want)
	}
}

func TestReaderGivesAShortLineWithoutWaitingForMore(t *testing.T) {
	waiting := readerFunc(func([]byte) (int, error) {
		t.Error("it read past the line")
		return 0, io.EOF
	})
	if line, _ := bufio.NewReader(Reader(io.MultiReader(strings.NewReader("{}\n"), waiting))).ReadString('\n'); line != "{}\n" {
		t.Errorf("line = %q", line)
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(into []byte) (int, error) { return f(into) }
