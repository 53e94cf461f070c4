// Package cli is the command line: the commands that need no display, and the flags of the window.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/filesystem"
	"minesweeper/internal/window/launch"
)

// Exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// Env is the outside world of one run.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Terminal       bool                       // Stderr is a terminal, so progress can be shown
	Wildcards      bool                       // no shell has expanded them
	Home           string                     // MINESWEEPER_HOME, or "" for the platform's folders
	Window         func(launch.Options) error // runs the game until its window closes
}

// command is one subcommand.
type command struct {
	name     string
	operands string // as in "IN OUT"
	summary  string // one line, for the list of commands
	details  string // more for its own help, or ""
	examples []string

	// setup declares the command's own flags, and returns what to do once they are parsed.
	setup func(flags *pflag.FlagSet) func(c *call) error
}

// call is one run of a command.
type call struct {
	Env
	args   []string
	json   bool
	failed bool
}

// usageError marks a wrong call, as opposed to a failure.
type usageError struct{ error }

func (u usageError) Unwrap() error { return u.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// execute parses the command's arguments, runs it and gives the exit status.
func (cmd command) execute(env Env, args []string) int {
	c := &call{Env: env}
	flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	run := cmd.setup(flags)
	if cmd.name != "" {
		flags.BoolVar(&c.json, "json", false, "print one JSON object a line")
	}
	help := flags.BoolP("help", "h", false, "show this help")

	err := flags.Parse(args)
	switch {
	case err != nil:
		err = cmd.flagError(err)
	case *help:
		_, err = io.WriteString(env.Stdout, cmd.help(flags))
	default:
		if c.args, err = cmd.operandsOf(flags.Args(), env.Wildcards); err == nil {
			err = run(c)
		}
	}
	if err != nil {
		c.report(err)
	}
	if _, wrongCall := errors.AsType[usageError](err); wrongCall {
		return exitUsage
	}
	if c.failed {
		return exitFailure
	}
	return exitOK
}

func (cmd command) title() string { return strings.TrimSpace("minesweeper " + cmd.name) }

func (cmd command) flagError(err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return usagef("--%s: %s", invalid.GetFlag().Name, explain(invalid.Unwrap()))
	}
	return usagef("%v; see '%s --help'", err, cmd.title())
}

// operandsOf expands wildcards, if asked to, and checks the result.
func (cmd command) operandsOf(args []string, wildcards bool) ([]string, error) {
	wanted, operands := strings.Fields(cmd.operands), make([]string, 0, len(args))
	for i, arg := range args {
		names := []string{arg}
		isOutput := i < len(wanted) && strings.HasPrefix(wanted[i], "OUT")
		if wildcards && !isOutput && filesystem.HasWildcards(arg) {
			names = filesystem.Expand(arg)
		}
		switch {
		case len(names) == 0:
			return nil, fmt.Errorf("no file matches “%s”", arg)
		case len(names) > 1 && !strings.Contains(cmd.operands, "..."): // or convert would write over the second
			return nil, usagef("“%s” matches %d files; name one of them", arg, len(names))
		}
		operands = append(operands, names...)
	}
	return operands, cmd.checkOperands(operands)
}

// checkOperands counts the arguments against the synopsis: "[X]" is optional, "X..." repeats.
func (cmd command) checkOperands(args []string) error {
	if cmd.name == "" && len(args) > 0 && isMistypedCommand(args[0]) {
		return usagef("“%s” is neither a command nor a file; see 'minesweeper --help'", args[0])
	}
	wanted := strings.Fields(cmd.operands)
	if len(args) < len(wanted) && !strings.HasPrefix(wanted[len(args)], "[") {
		return usagef("%s is missing; see '%s --help'", strings.TrimSuffix(wanted[len(args)], "..."), cmd.title())
	}
	if len(args) > len(wanted) && !strings.HasSuffix(cmd.operands, "...") {
		return usagef("unexpected argument “%s”; see '%s --help'", args[len(wanted)], cmd.title())
	}
	return nil
}

func (cmd command) help(flags *pflag.FlagSet) string {
	text := strings.TrimSpace(fmt.Sprintf("Usage: %s [flags] %s", cmd.title(), cmd.operands))
	text += "\n\n" + cmd.summary + ".\n\n"
	if cmd.details != "" {
		text += cmd.details + "\n\n"
	}
	const values = "[=true|false]" // pflag puts it after every switch
	usages := strings.ReplaceAll(flags.FlagUsagesWrapped(100), values, strings.Repeat(" ", len(values)))
	return text + "Flags:\n" + usages + "\nExamples:\n  " + strings.Join(cmd.examples, "\n  ") + "\n"
}

// report prints an error as one sentence and makes the run a failure, but lets it go on.
func (c *call) report(err error) {
	c.failed = true
	c.warn(err)
}

// warn prints an error as one sentence without failing the run.
func (c *call) warn(err error) {
	// There is nowhere left to report a broken standard error.
	_, _ = fmt.Fprintln(c.Stderr, "minesweeper:", explain(err))
}

func explain(err error) string { return locale.Load(locale.English, "").Explain(err) }

// emit prints a value as one line of JSON. It also escapes the characters that JSON allows but a
// terminal would obey.
func (c *call) emit(value any) error {
	marshal := func() ([]byte, error) { return json.Marshal(value) }
	if own, has := value.(json.Marshaler); has { // json.Marshal would read it all again
		marshal = own.MarshalJSON
	}
	data, err := marshal()
	if err != nil {
		return err
	}
	line := make([]byte, 0, len(data)+1)
	for _, r := range string(data) {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			line = fmt.Appendf(line, `\u%04x`, r)
		} else {
			line = utf8.AppendRune(line, r)
		}
	}
	_, err = c.Stdout.Write(append(line, '\n'))
	return err
}

func emitEach[T any](c *call, values []T) error {
	for _, value := range values {
		if err := c.emit(value); err != nil {
			return err
		}
	}
	return nil
}

// printf prints text for people.
func (c *call) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(c.Stdout, format, args...)
	return err
}
