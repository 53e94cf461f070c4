package dialog

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const filesWidth = 260

// fileType is a choice of what Save writes.
type fileType struct{ extension, id string }

func fileTypes() []fileType {
	return []fileType{{replay.Extension, "picker.msr"}, {".evf", "picker.evf"}, {".txt", "picker.txt"}, {".mbf", "picker.mbf"}}
}

func typeName(words *locale.Catalog, t fileType) string { return words.Text(t.id) }

// Folder remembers where a file was last picked.
type Folder struct{ last string }

// Path gives that folder, or else the working one, or else the home.
func (f *Folder) Path() string {
	working, _ := os.Getwd() // either may be missing, and the dialog says so
	home, _ := os.UserHomeDir()
	if filepath.Dir(working) == working { // where a desktop starts its programs
		working = ""
	}
	return cmp.Or(f.last, working, home, string(filepath.Separator))
}

// Files picks a file to open, or a name to save under.
type Files struct {
	saving  bool
	folder  string
	memory  *Folder
	entries []entry
	problem error

	list     ui.List
	name     ui.Field
	fileType int
}

type entry struct {
	name     string
	isFolder bool
}

// NewOpen returns the dialog that picks a file, starting in a folder.
func NewOpen(folder *Folder) *Files {
	d := &Files{memory: folder, name: ui.NewField("", 4096)}
	d.enter(folder.Path())
	return d
}

// NewSave returns the dialog that picks a name, with one that has no extension yet filled in.
func NewSave(folder *Folder, name string) *Files {
	d := NewOpen(folder)
	d.saving = true
	d.name.Set(name + fileTypes()[0].extension)
	return d
}

// enter lists a folder. If it cannot be read the dialog stays where it is, and says why.
func (d *Files) enter(folder string) {
	found, err := os.ReadDir(folder)
	if d.problem = err; err != nil && d.folder != "" {
		return
	}
	d.folder, d.entries, d.list = folder, nil, ui.List{}
	var files []entry
	for _, f := range found {
		name, isLink := f.Name(), f.Type()&os.ModeSymlink != 0
		switch {
		case strings.HasPrefix(name, "."):
		case f.IsDir(), isLink && isFolder(filepath.Join(folder, name)):
			d.entries = append(d.entries, entry{name, true})
		case hasExtension(name, format.Extensions()):
			files = append(files, entry{name: name})
		}
	}
	d.entries = append(d.entries, files...)
	if filepath.Dir(folder) != folder {
		d.entries = slices.Insert(d.entries, 0, entry{"..", true})
	}
}

// Folder gives the folder that the dialog lists.
func (d *Files) Folder() string { return d.folder }

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Run shows the box.
func (d *Files) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "picker.open_title", Width: filesWidth, Buttons: []string{"button.open", "button.cancel"}}
	if d.saving {
		box.Title, box.Buttons[0] = "picker.save_title", "button.save"
	}
	u.Prefer("name")
	var event ui.ListEvent
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		u.Label(f.Take(render.LineHeight), d.shortFolder(u), ui.Left, u.Colors.Text)
		f.Take(ui.Gap)
		event = u.List("entries", f, 8, &d.list, ui.Table{
			Columns: []ui.Column{{Free: true}}, Rows: len(d.entries), Cell: d.entryText,
		})
		u.Field("name", labelled(u, f, "picker.name"), &d.name)
		if types := fileTypes(); d.saving && u.DropDown("type", labelled(u, f, "picker.type"), captions(u.Words, types, typeName), &d.fileType) {
			name := d.name.String()
			if hasExtension(name, format.SaveExtensions()) {
				name = strings.TrimSuffix(name, filepath.Ext(name))
			}
			d.name.Set(name + types[d.fileType].extension)
		}
		if d.problem != nil {
			u.Paragraph(f, u.Words.Text("picker.problem", d.problem), u.Colors.ErrorText)
		}
	})
	confirmed := answer == box.Buttons[0]
	meansSelection := d.name.String() == "" && len(d.entries) > 0
	switch {
	case event == ui.Moved && !d.entries[d.list.Selected].isFolder:
		d.name.Set(d.entries[d.list.Selected].name)
	case event == ui.Moved && !d.saving: // so that Open enters the folder
		d.name.Set("")
	case event == ui.Chosen, confirmed && meansSelection:
		return need, d.pick(filepath.Join(d.folder, d.entries[d.list.Selected].name))
	case confirmed:
		return need, d.pick(d.typedPath())
	}
	return need, closeOnAnswer(answer)
}

func labelled(u *ui.Context, f *ui.Flow, id string) image.Rectangle {
	f.Take(ui.Gap)
	label, rest := ui.CutLeft(f.Take(ui.FieldHeight), 52)
	u.Label(label, u.Words.Text(id), ui.Left, u.Colors.Text)
	return rest
}

// shortFolder drops the start of a long path, as its end says more.
func (d *Files) shortFolder(u *ui.Context) string {
	path := []rune(locale.Plain(d.folder))
	ending := func(from int) string { return strings.Repeat("…", min(from, 1)) + string(path[from:]) }
	return ending(sort.Search(len(path), func(from int) bool { return u.Measure(ending(from)) <= filesWidth }))
}

func (d *Files) entryText(row, _ int) string {
	if d.entries[row].isFolder {
		return "[" + locale.Plain(d.entries[row].name) + "]"
	}
	return locale.Plain(d.entries[row].name)
}

// typedPath takes a name, a whole path, one from "~", or one in the quotes that Explorer adds.
func (d *Files) typedPath() string {
	path := strings.Trim(d.name.String(), `" `)
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return filepath.Join(home, path[1:])
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(d.folder, path)
}

func (d *Files) pick(path string) command.Command {
	if isFolder(path) {
		if !d.saving || path == d.typedPath() { // a name to save under is kept
			d.name.Set("")
		}
		d.enter(path)
		return nil
	}
	if d.saving && !hasExtension(path, format.SaveExtensions()) {
		path += fileTypes()[d.fileType].extension
	}
	d.memory.last = d.folder
	_, err := os.Stat(path)
	switch {
	case !d.saving && err != nil:
		d.problem = err
		return nil
	case !d.saving:
		return CloseAll{Then: command.OpenPath(path)}
	case err == nil:
		return Open{Ask{Question: locale.M("picker.replace", filepath.Base(path)), Then: CloseAll{Then: command.SavePath(path)}}}
	default:
		return CloseAll{Then: command.SavePath(path)}
	}
}
