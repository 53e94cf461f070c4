package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/cli"
)

func written(t *testing.T, path string) string {
	t.Helper()
	share := t.TempDir()
	if err := write(share); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(share, path)
}

// shell runs a script, and gives the words that it prints.
func shell(t *testing.T, name string, args ...string) []string {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skipf("%s is not installed", name)
	}
	cmd := exec.Command(name, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "HOME="+t.TempDir())
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", name, err, out)
	}
	return strings.Fields(string(out))
}

func wantCompletions(t *testing.T, complete func(line string) []string) {
	t.Helper()
	for line, want := range map[string]string{
		"autop":                       "autoplay",
		"--skin sa":                   "sand",
		"--lang zh":                   "zh-Hans zh-Hant",
		"--vers":                      "--version",
		"autoplay --gam":              "--games",
		"autoplay --vers":             "",
		"autoplay --games autop":      "",
		"generate --first-click o":    "opening",
		"generate --seed 1 --level e": "expert",
		"--json autop":                "autoplay",
		"--json autoplay --gam":       "--games",
		"history --js":                "--json",
	} {
		if got := complete("minesweeper " + line); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}

func TestBashCompletes(t *testing.T) {
	const script = `. "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _minesweeper; echo "${COMPREPLY[@]}"`
	path := written(t, "bash-completion/completions/minesweeper")
	wantCompletions(t, func(line string) []string { return shell(t, "bash", "-c", script, path, line) })
}

func TestFishCompletes(t *testing.T) {
	const script = `source $argv[1]; complete -C $argv[2] | cut -f 1`
	path := written(t, "fish/vendor_completions.d/minesweeper.fish")
	wantCompletions(t, func(line string) []string { return shell(t, "fish", "-c", script, path, line) })
}

// zsh completes only at a terminal, so the script types the line into one, and has it print what the line became.
func TestZshCompletes(t *testing.T) {
	const script = `zmodload zsh/zpty; zpty shell zsh -fi
zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -uD; _all() { compstate[insert]=all }; comppostfuncs=(_all)"
zpty -w shell "minesweeper() { print -r -- \"<\"\"<\$*>>\" }"
zpty -w shell "$2"$'\t'
zpty -r -m shell typed '*<<*>>*'; zpty -d shell; print -r -- ${${typed##*<<}%%>>*}`
	folder := filepath.Dir(written(t, "zsh/site-functions/_minesweeper"))
	wantCompletions(t, func(line string) []string {
		typed := strings.Fields(line)[1:]
		words := shell(t, "zsh", "-fc", script, "zsh", folder, line)
		if slices.Equal(words, typed) {
			return nil
		}
		return words[len(typed)-1:]
	})
}

func TestTheManPageHasEveryCommandWithItsFlags(t *testing.T) {
	data, err := os.ReadFile(written(t, "man/man6/minesweeper.6"))
	if err != nil {
		t.Fatal(err)
	}
	sections := strings.Split(strings.ReplaceAll(string(data), `\-`, "-"), "\n.SS ")
	for i, command := range cli.Describe() {
		for _, flag := range command.Flags {
			if !strings.HasPrefix(sections[i], command.Name) || !strings.Contains(sections[i], `\fB--`+flag.Name+`\fR`) {
				t.Errorf("the man page lacks %s --%s", command.Name, flag.Name)
			}
		}
	}
}
