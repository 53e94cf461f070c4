package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/textfile"
)

// maxSpan is the most lines that one value may run over.
const maxSpan = 40

// statement is a comment, a blank line, a table's heading or a key with its value. The TOML
// library stops at a file's first mistake, so each statement is handed to it alone.
type statement struct {
	text    string // as typed, with no final line break
	line    int
	table   string // the one that it stands in or heads, as a prefix for keys: "keys."
	heading bool
	values  map[string]any // by whole key; only an inline table has more than one
	mistake error
}

// split divides a text, which starts inside a table, into statements.
func split(text, table string) []statement {
	var statements []statement
	lines := slices.Collect(textfile.Lines(cmp.Or(text, "\n"), strings.IndexByte))
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, "\r\n")
	}
	for i := 0; i < len(lines); {
		st := firstStatement(lines[i:], table)
		st.line, table = i+1, st.table
		statements = append(statements, st)
		i += 1 + strings.Count(st.text, "\n")
	}
	return statements
}

// firstStatement parses as few lines as make a statement, or else gives the first as a mistake.
func firstStatement(lines []string, table string) statement {
	first := parseStatement(lines[0], table)
	if first.mistake == nil || !strings.ContainsAny(lines[0], `[{"'`) {
		return first
	}
	for span := 2; span <= min(len(lines), maxSpan); span++ {
		if st := parseStatement(strings.Join(lines[:span], "\n"), table); st.mistake == nil {
			return st
		}
	}
	return first
}

func parseStatement(text, table string) statement {
	st := statement{text: text, table: table, values: map[string]any{}}
	text = strings.TrimSpace(strings.ToValidUTF8(text, "\ufffd")) // a comment may be in any code page
	if text == "" || text[0] == '#' {
		return st
	}
	tree, err := parseTOML(text)
	if err != nil { // text pasted from a web page can have no-break spaces
		tree, err = parseTOML(strings.ReplaceAll(text, "\u00a0", " "))
	}
	switch {
	case err != nil:
		st.mistake = locale.M("settings.syntax")
	case !utf8.ValidString(st.text) && strings.Contains(fmt.Sprint(tree), "\ufffd"):
		st.mistake = locale.M("settings.not_utf8")
	case text[0] == '[':
		flatten(st.values, "", tree)
		st.table, st.heading, st.values = st.keys()[0]+".", true, nil
	default:
		flatten(st.values, table, tree)
	}
	return st
}

func parseTOML(text string) (tree map[string]any, err error) {
	err = toml.Unmarshal([]byte(text), &tree)
	return tree, err
}

func flatten(values map[string]any, prefix string, tree map[string]any) {
	for key, value := range tree {
		key = prefix + strings.ToLower(key)
		if inner, ok := value.(map[string]any); ok && len(inner) > 0 {
			flatten(values, key+".", inner)
		} else {
			values[key] = value
		}
	}
}

func (st statement) keys() []string { return slices.Sorted(maps.Keys(st.values)) }

// withComment gives a line followed by the comment of a one-line statement, in its old column if
// there is room.
func (st statement) withComment(line string) string {
	for i, c := range st.text {
		if c == '#' && parseStatement(st.text[:i], "").mistake == nil {
			return fmt.Sprintf("%-*s %s", utf8.RuneCountInString(st.text[:i])-1, line, st.text[i:])
		}
	}
	return line
}

// assignment gives the line that sets a key from inside a table.
func assignment(table, key string, value any) string {
	line, _ := toml.Marshal(map[string]any{"x": value}) // every value of a field or a file has a TOML form
	return strings.TrimPrefix(key, table) + strings.TrimSuffix(string(line[len("x"):]), "\n")
}
