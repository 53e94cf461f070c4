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

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
)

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

// ownExtensions leaves out those of the files that other programs have a better claim to.
func ownExtensions() []string {
	return slices.DeleteFunc(format.Extensions(), func(extension string) bool {
		return slices.Contains([]string{".txt", ".png", ".jpg", ".jpeg"}, extension)
	})
}

func TestEveryFormatOfOurOwnOpensInTheGame(t *testing.T) {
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
	wantSame(t, "extensions", ownExtensions(), extensions)

	entry := strings.Join(matches(`^MimeType=(.*)`, read(t, "linux/minesweeper.desktop")), "")
	wantSame(t, "the desktop entry's types", types, matches(`([^;]+);`, entry))
}

func TestTheManPageHasEveryFormat(t *testing.T) {
	_, rest, _ := strings.Cut(read(t, "../tools/shellhelp/templates/man"), ".SH FORMATS\n")
	section, _, _ := strings.Cut(rest, "\n.SH ")
	listed := matches(`(?:^\\&| )(\.[a-z]+)`, section)
	for _, extension := range format.Extensions() {
		if !slices.Contains(listed, extension) {
			t.Errorf("the man page lacks %s", extension)
		}
	}
}

// plistStrings gives the strings in the arrays of a key.
func plistStrings(t *testing.T, key string) []string {
	t.Helper()
	arrays := matches(`<key>`+key+`</key>(.*)`, read(t, "macos/Info.plist"))
	return matches(`<string>(.*?)</string>`, strings.Join(arrays, ""))
}

func TestTheMacApplicationListsEveryLanguageAndFormat(t *testing.T) {
	var languages []string
	for _, language := range locale.Languages() {
		languages = append(languages, string(language))
	}
	wantSame(t, "languages", languages, plistStrings(t, "CFBundleLocalizations"))
	extensions := plistStrings(t, "CFBundleTypeExtensions")
	for i := range extensions {
		extensions[i] = "." + extensions[i]
	}
	wantSame(t, "extensions", ownExtensions(), extensions)
}
