package cli

import (
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"
)

// Description is a command as its help gives it, for the man page and the shells' completion.
type Description struct {
	Name     string // "" for the window
	Operands string
	Summary  string
	Details  string
	Examples []string
	Flags    []Flag // all but --help and --json
}

// Flag is one flag of a command.
type Flag struct {
	Name    string
	Value   string // as in "LEVEL", or "" for a switch
	Usage   string
	Choices []string // the words among its values
}

// TakesPath reports whether the flag's value names a file.
func (f Flag) TakesPath() bool { return slices.Contains([]string{"FILE", "PATH", "OUT"}, f.Value) }

// Describe gives the window's description and then each command's.
func Describe() (all []Description) {
	for _, cmd := range slices.Insert(commands(), 0, windowCommand()) {
		d := Description{Name: cmd.name, Operands: cmd.operands, Summary: cmd.summary, Details: cmd.details, Examples: cmd.examples}
		flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
		flags.SortFlags = false
		cmd.setup(flags)
		flags.VisitAll(func(f *pflag.Flag) { d.Flags = append(d.Flags, describeFlag(f)) })
		all = append(all, d)
	}
	return all
}

func describeFlag(f *pflag.Flag) Flag {
	value, usage := pflag.UnquoteUsage(f)
	if isSwitch := f.NoOptDefVal != ""; isSwitch {
		return Flag{Name: f.Name, Usage: usage}
	}
	described := Flag{Name: f.Name, Value: value, Usage: usage}
	if takesAnyText := f.Value.Set("?") == nil; takesAnyText {
		return described
	}
	// A flag's help names its choices, so they are the words there that it accepts.
	for word := range strings.FieldsFuncSeq(usage, func(r rune) bool { return strings.ContainsRune(" ,;:()", r) }) {
		isName := strings.ContainsFunc(word, unicode.IsLower) || strings.Contains(usage, "one of")
		if isName && f.Value.Set(word) == nil && !slices.Contains(described.Choices, word) {
			described.Choices = append(described.Choices, word)
		}
	}
	return described
}
