// Package packaging holds the recipes of the packages. Its tests keep them in step with the program.
package packaging

import (
	"encoding/xml"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"minesweeper/internal/cli"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/skin"
)

const flagPattern = `(--[a-z][a-z-]*)`

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// matches gives the pattern's group wherever it is found, sorted and without repeats.
func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile("(?m)"+pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func wantSame(t *testing.T, what string, program, packaged []string) {
	t.Helper()
	slices.Sort(program)
	slices.Sort(packaged)
	if diff := cmp.Diff(program, packaged); diff != "" {
		t.Errorf("%s (-program +package):\n%s", what, diff)
	}
}

// help gives a command's help, as the text above its flags and the flags' names.
func help(t *testing.T, command ...string) (text string, flags []string) {
	t.Helper()
	var out strings.Builder
	if status := cli.Run(cli.Env{Stdout: &out, Stderr: &out}, append(command, "--help")); status != 0 {
		t.Fatalf("%v --help: %s", command, &out)
	}
	text, rest, _ := strings.Cut(out.String(), "\nFlags:\n")
	return text, matches(`^ +(?:-\w, )?`+flagPattern, rest)
}

func manSection(t *testing.T, name string) string {
	t.Helper()
	_, rest, _ := strings.Cut(read(t, "linux/minesweeper.6"), ".SH "+name+"\n")
	section, _, _ := strings.Cut(rest, "\n.SH ")
	return strings.NewReplacer(`\-`, "-", `\&`, "").Replace(section)
}

func TestTheManPageHasTheWindowsFlagsAndTheirValues(t *testing.T) {
	options := manSection(t, "OPTIONS")
	_, flags := help(t)
	wantSame(t, "flags", flags, matches(flagPattern, options))

	values := skin.Names()
	for _, e := range edition.All() {
		values = append(values, e.Name)
	}
	for _, language := range locale.Languages() {
		values = append(values, string(language))
	}
	words := matches(`([\w-]+)`, options)
	for _, value := range values {
		if !slices.Contains(words, value) {
			t.Errorf("the man page lacks the value %q", value)
		}
	}
}

func TestTheManPageHasEveryCommandWithItsFlags(t *testing.T) {
	section := manSection(t, "COMMANDS")
	overview, _ := help(t)
	commands := matches(`^  (\w+) `, overview)
	wantSame(t, "commands", commands, matches(`^\.TP\n\.BR? (\w+)`, section))

	shared, _, _ := strings.Cut(section, ".TP")
	for _, command := range commands {
		_, flags := help(t, command)
		synopsis := strings.Join(matches(`^\.BR? `+command+`\b(.*)`, section), "")
		wantSame(t, "flags of "+command, flags, matches(flagPattern, shared+synopsis))
	}
}

func TestTheManPageHasEveryFormat(t *testing.T) {
	wantSame(t, "extensions", format.Extensions(), matches(`(?:^| )(\.[a-z]+)`, manSection(t, "FORMATS")))
}

func TestEveryFormatButPlainTextOpensInTheGame(t *testing.T) {
	var info struct {
		Types []struct {
			Name  string `xml:"type,attr"`
			Globs []struct {
				Pattern string `xml:"pattern,attr"`
			} `xml:"glob"`
		} `xml:"mime-type"`
	}
	if err := xml.Unmarshal([]byte(read(t, "linux/mime.xml")), &info); err != nil {
		t.Fatal(err)
	}
	var types, extensions []string
	for _, mime := range info.Types {
		types = append(types, mime.Name)
		for _, glob := range mime.Globs {
			extensions = append(extensions, strings.TrimPrefix(glob.Pattern, "*"))
		}
	}
	ours := slices.DeleteFunc(format.Extensions(), func(extension string) bool { return extension == ".txt" })
	wantSame(t, "extensions", ours, extensions)

	entry := strings.Join(matches(`^MimeType=(.*)`, read(t, "linux/minesweeper.desktop")), "")
	wantSame(t, "the desktop entry's types", types, matches(`([^;]+);`, entry))
}
