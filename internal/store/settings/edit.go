package settings

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

const keysHelp = `# To rebind a command, take the # off its line and give it other keys; [] gives it none.
# A key is a character, F1 to F12, Left, Right, Up, Down, Space, Enter, Esc, Tab, Backspace,
# Delete, Insert, Home, End, PgUp or PgDn, after any of Ctrl+, Alt+ and Shift+.
`

// Template gives the text of a new file: the defaults, and how to change them.
func Template() []byte {
	var top, keys strings.Builder
	for _, f := range new(Default()).fields() {
		if strings.HasPrefix(f.key, keysTable+".") {
			fmt.Fprintf(&keys, "# %s\n", assignment(keysTable+".", f.key, f.get()))
		} else {
			fmt.Fprintf(&top, "%-26s # %s\n", assignment("", f.key, f.get()), f.help)
		}
	}
	return fmt.Appendf(nil, "# Minesweeper reads this file when it starts. Options changes only the lines that they must.\n"+
		"version = %d\n\n%s\n%s[%s]\n%s", version, &top, keysHelp, keysTable, &keys)
}

// Change applies a change to the file's settings, and gives its new text and whether that
// differs. Lines whose values stay the same stay as they were typed. The file is used up.
func (f *File) Change(change func(*Settings)) (text []byte, changed bool) {
	fields := f.Settings.fields()
	old := make([]any, len(fields))
	for i, field := range fields {
		old[i] = field.get()
	}
	change(&f.Settings)
	needed := 1
	for i, field := range fields {
		if value := field.get(); !reflect.DeepEqual(value, old[i]) {
			f.put(field.key, value)
			changed, needed = true, max(needed, versionFor(field.key, value))
		}
	}
	if needed > max(f.version, 1) { // so that a program which cannot read the key leaves the file alone
		f.put("version", needed)
	}
	for _, st := range f.statements {
		text = append(text, strings.ReplaceAll(st.text+"\n", "\n", f.lineEnd)...)
	}
	return text, changed
}

// put rewrites the first statement that has the key, since that is the one that counts.
func (f *File) put(key string, value any) {
	i := slices.IndexFunc(f.statements, func(st statement) bool { return st.values[key] != nil })
	if i < 0 {
		f.add(key, value)
		return
	}
	st := f.statements[i]
	if st.mistake == nil && len(st.values) == 1 && !strings.Contains(st.text, "\n") {
		f.statements[i].text = st.withComment(assignment(st.table, key, value))
		return
	}
	// There is more in it than the old value, so it stays as a comment.
	lines := "# " + strings.ReplaceAll(st.text, "\n", "\n# ")
	st.values[key] = value
	for _, key := range st.keys() {
		lines += "\n" + assignment(st.table, key, st.values[key])
	}
	f.statements = slices.Replace(f.statements, i, i+1, split(lines, st.table)...)
}

// add puts a key after the last statement of its table, which it begins if need be.
func (f *File) add(key string, value any) {
	table := key[:strings.Index(key, ".")+1]
	at := 0
	for i, st := range f.statements {
		if st.table == table && (st.heading || len(st.values) > 0) {
			at = i + 1
		}
	}
	lines := assignment(table, key, value)
	if at == 0 && table != "" {
		at, lines = len(f.statements), "\n["+keysTable+"]\n"+lines
	}
	f.statements = slices.Insert(f.statements, at, split(lines, table)...)
}
