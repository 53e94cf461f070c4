package cli

import (
	"errors"
	"io"
	"strings"
	"testing"

	"minesweeper/internal/window/launch"
)

// launched runs a command line with a window that fails with the given error, and gives what
// the window was asked for, if anything.
func launched(fault func() error, args ...string) (*launch.Options, outcome) {
	var options *launch.Options
	var stderr strings.Builder
	status := Run(Env{Stdout: io.Discard, Stderr: &stderr, Window: func(o launch.Options) error {
		options = &o
		return fault()
	}}, args)
	return options, outcome{stderr: stderr.String(), status: status}
}

func noFault() error { return nil }

func TestFlagsReachTheWindowFromEitherSideOfTheFile(t *testing.T) {
	o, result := launched(noFault, "--edition", "pebbles", "--lang=zh-TW", boardFile(t, "*.."), "--scale", "3",
		"--skin", "dark", "--level", "9x9/20", "--first-click", "opening", "--no-guess", "--seed", "0")
	if result.status != exitOK || o.File.Level.String() != "3x1/1" || o.Edition != "pebbles" || o.Language != "zh-Hant" ||
		o.Scale != 3 || o.Skin != "dark" || o.Level != "9x9/20" || o.FirstClick != "opening" || !*o.NoGuess || *o.Seed != 0 {
		t.Errorf("%+v with %+v", result, o)
	}
}

func TestOnlyAPlainStartResumes(t *testing.T) {
	for args, want := range map[string]bool{
		"": true, "--skin dark --no-guess": true, "--level expert": false, "--edition classic": false, "--seed 0": false,
	} {
		if o, _ := launched(noFault, strings.Fields(args)...); o.Resumes() != want {
			t.Errorf("%q resumes: %v", args, o.Resumes())
		}
	}
}

func TestWrongCallsAreRefusedBeforeTheWindowOpens(t *testing.T) {
	for args, part := range map[string]string{
		"--edition x":     "classic, buscaminas, lastflag, pebbles, mooncake, sandstone",
		"--skin x":        "classic, bright, mooncake, pebbles, sand, dark, contrast",
		"--lang fr":       "en, es, zh-Hans, zh-Hant",
		"--level 9x9/81":  "from 1 to 80",
		"--scale 0":       "from 1 to 8",
		"--first-click x": "safe, opening",
		"--seed x":        "whole number",
		"--level":         "needs an argument",
		"--frob":          "--frob",
		"a.txt b.txt":     "b.txt",
		"analyse x":       "neither a command nor a file",
		"histroy":         "neither a command nor a file",
	} {
		o, result := launched(noFault, strings.Fields(args)...)
		if result.wantError(t, exitUsage, part); o != nil {
			t.Errorf("%q opened the window", args)
		}
	}
	_, result := launched(noFault, "missing.txt")
	result.wantError(t, exitFailure, "missing.txt", "no such file")
}

func TestAFailureOfTheWindowIsOneSentence(t *testing.T) {
	_, result := launched(func() error { return errors.New("no display") })
	result.wantError(t, exitFailure, "no display")
	_, result = launched(func() error { panic("broken\ninvariant") })
	result.wantError(t, exitFailure, "a fault in the program", "broken")
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	top := run(t, "--help")
	for _, cmd := range commands() {
		help := run(t, cmd.name, "--help")
		if help.status != exitOK || !strings.Contains(help.stdout, "Examples:\n  ") || !strings.Contains(top.stdout, "  "+cmd.name+" ") {
			t.Errorf("%s: %+v", cmd.name, help)
		}
	}
	if got := run(t, "--version").stdout; got != "minesweeper "+launch.Version+"\n" {
		t.Errorf("version = %q", got)
	}
}
