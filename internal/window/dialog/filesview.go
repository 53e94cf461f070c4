package dialog

import (
	"image"
	"path/filepath"
	"sort"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
)

const (
	placesWidth = 94
	placeHeight = 24
)

// Run shows the box.
func (d *Files) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	confirm := [...]string{opening: "button.open", saving: "button.save", pickingFolder: "button.choose"}[d.purpose]
	box := ui.Dialog{Title: d.title, Width: 340, Grow: image.Pt(200, 260), Buttons: []string{confirm, "button.cancel"}}
	u.Prefer("name")
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		d.whereRow(u, f)
		f.Take(ui.Gap)
		places, list := ui.CutLeft(f.Stretch(124), placesWidth)
		places.Max.X -= ui.Gap
		d.placeButtons(u, ui.Within(places))
		d.entryList(u, list)
		d.nameRows(u, f)
		if d.problem != nil {
			u.Paragraph(f, u.Words.Text("picker.problem", d.problem), u.Colors.ErrorText)
		}
	})
	switch typed := d.name.String(); {
	case answer != confirm:
		return need, CloseOnAnswer(answer)
	case typed == "" && len(d.entries) > 0 && d.purpose != pickingFolder:
		d.choose(d.entries[d.list.Selected])
	default:
		d.pick(typedPath(d.folder, typed))
	}
	return need, nil
}

func (d *Files) whereRow(u *ui.Context, f *ui.Flow) {
	row := f.Take(ui.FieldHeight + 2)
	path, up := ui.CutLeft(row, row.Dx()-24)
	path.Max.X -= ui.Gap
	u.Bevel(path, 1, u.Colors.Shadow, u.Colors.Light)
	picture, text := ui.CutLeft(path.Inset(3), ui.PictureWidth)
	u.Picture(picture, ui.FolderPicture)
	u.Label(text, ending(u, locale.Plain(d.folder), text.Dx()), ui.Left, u.Colors.Text)
	byKey := u.Stroked(input.Alt, "Up") || u.Focused("entries") && u.Pressed("Backspace")
	if u.PictureButton("up", up, ui.UpPicture, "", false) || byKey {
		d.browse(filepath.Dir(d.folder))
	}
	u.Tip(up, u.Words.Text("picker.up"))
}

// ending drops the start of a long path, as its end says more.
func ending(u *ui.Context, path string, width int) string {
	letters := []rune(path)
	from := func(i int) string { return strings.Repeat("…", min(i, 1)) + string(letters[i:]) }
	return from(sort.Search(len(letters), func(i int) bool { return u.Measure(from(i)) <= width }))
}

func (d *Files) placeButtons(u *ui.Context, f ui.Flow) {
	for _, p := range d.host.Folder.places() {
		if u.PictureButton(p.id, f.Take(placeHeight), p.picture, u.Words.Text(p.id), p.path == d.folder) {
			d.browse(p.path)
		}
		f.Take(2)
	}
}

func (d *Files) entryList(u *ui.Context, r image.Rectangle) {
	empty := "picker.empty"
	if d.listing.Busy() {
		empty = "picker.reading"
	}
	event := u.ListIn("entries", r, &d.list, ui.Table{
		Columns: []ui.Column{{Free: true}}, Rows: len(d.entries), Empty: u.Words.Text(empty),
		Cell: func(row, _ int) string { return locale.Plain(d.entries[row].name) },
		Picture: func(row int) ui.Picture {
			if d.entries[row].isFolder {
				return ui.FolderPicture
			}
			return ui.FilePicture
		},
	})
	if event == ui.Untouched {
		return
	}
	switch e := d.entries[d.list.Selected]; {
	case event == ui.Chosen:
		d.choose(e)
	case e.isFolder == (d.purpose == pickingFolder):
		d.name.Set(e.name)
	case d.purpose != saving: // so that the button enters that folder, or picks this one
		d.name.Set("")
	}
}

func (d *Files) choose(e entry) {
	if path := filepath.Join(d.folder, e.name); e.isFolder {
		d.browse(path)
	} else {
		d.pick(path)
	}
}

func (d *Files) nameRows(u *ui.Context, f *ui.Flow) {
	label := "picker.name"
	if d.purpose == pickingFolder {
		label = "picker.folder"
	}
	u.Field("name", labelled(u, f, label), &d.name)
	if len(d.types) == 0 {
		return
	}
	names := captions(u.Words, d.types, func(words *locale.Catalog, t fileType) string { return words.Text(t.id) })
	if u.DropDown("type", labelled(u, f, "picker.type"), names, &d.fileType) {
		name := d.name.String()
		if hasExtension(name, d.keeps) {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		d.name.Set(name + d.types[d.fileType].extension)
	}
}

func labelled(u *ui.Context, f *ui.Flow, id string) image.Rectangle {
	f.Take(ui.Gap)
	label, rest := ui.CutLeft(f.Take(ui.FieldHeight), placesWidth)
	u.Label(label, u.Words.Text(id), ui.Left, u.Colors.Text)
	return rest
}

// Ample implements [Roomy].
func (*Files) Ample() image.Point { return image.Pt(440, ampleHeight) }

// captions names each of some values, for a drop-down.
func captions[T any](words *locale.Catalog, values []T, name func(*locale.Catalog, T) string) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = name(words, value)
	}
	return texts
}
