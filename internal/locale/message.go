package locale

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf8"

	"minesweeper/minefield"
)

// Message is a text that is not yet in any language. It is an error too, so that a cause found
// deep in a parser reaches the window translated and the terminal in English.
type Message struct {
	ID   string
	Args []any
}

// M makes a message.
func M(id string, args ...any) Message { return Message{ID: id, Args: args} }

// Then puts one sentence after another, if there is one.
func Then(first, second Message) Message {
	if first.ID == "" {
		return second
	}
	return M("hint.then", first, second)
}

func (m Message) Error() string { return english().Say(m) }

// Unwrap gives the errors among the arguments.
func (m Message) Unwrap() []error {
	var causes []error
	for _, arg := range m.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Brief gives the message with the name of each file in place of its whole path.
func (m Message) Brief() Message {
	m.Args = slices.Clone(m.Args)
	for i, arg := range m.Args {
		switch arg := arg.(type) {
		case string:
			if filepath.IsAbs(arg) {
				m.Args[i] = filepath.Base(arg)
			}
		case error:
			if cause, is := errors.AsType[Message](arg); is {
				m.Args[i] = cause.Brief()
			}
		}
	}
	return m
}

// Say gives the message in the catalogue's language.
func (c *Catalog) Say(m Message) string { return c.Text(m.ID, m.Args...) }

// Sentence is Say for a message that may begin with a clause, which then needs its capital.
func (c *Catalog) Sentence(m Message) string {
	text := c.Say(m)
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Explain words an error as a clause: no capital and no full stop.
func (c *Catalog) Explain(err error) string {
	if m, ok := errors.AsType[Message](err); ok {
		return c.Say(m)
	}
	if r, ok := errors.AsType[*minefield.RangeError](err); ok {
		return c.Text("range."+r.Part, r.Value, r.Min, r.Max)
	}
	err = portable(err)
	for _, known := range []struct {
		err error
		id  string
	}{
		{fs.ErrNotExist, "system.missing"},
		{fs.ErrPermission, "system.forbidden"},
		{syscall.ENOSPC, "system.full"},
		{syscall.EROFS, "system.read_only"},
		{syscall.EISDIR, "system.folder"},
		{syscall.ENOTDIR, "system.not_folder"},
	} {
		if errors.Is(err, known.err) {
			return c.Text(known.id)
		}
	}
	// The sentence around the clause names the file already.
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	} else if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	}
	return Plain(strings.TrimSuffix(err.Error(), ".")) // Windows gives whole sentences
}

// Plain makes text from a user or a file safe to show: control characters, direction overrides
// and invalid bytes become U+FFFD, so they can neither steer a terminal nor break a line.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Percent rounds a chance to tenths of a percent, but never rounds a doubt away.
func Percent(chance float64) float64 {
	if chance == 0 || chance == 1 {
		return 100 * chance
	}
	return min(max(math.Round(1000*chance), 1), 999) / 10
}

// WholePercent rounds a chance that is in doubt to a whole percent, which is never 0 or 100.
func WholePercent(chance float64) int { return min(max(int(math.Round(100*chance)), 1), 99) }
