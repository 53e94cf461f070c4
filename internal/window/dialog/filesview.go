package dialog

import (
	"image"
	"path/filepath"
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

// Run implements [Dialog].
func (d *Files) Run(u *ui.Context) command.Command {
	confirm := [...]string{opening: "button.open", saving: "button.save", pickingFolder: "button.choose"}[d.purpose]
	box := ui.Dialog{Title: d.title, Width: 340, Ample: image.Pt(480, 350), Buttons: []string{confirm, "button.cancel"}}
	u.Prefer(d.nameID())
	answer := u.Dialog(box, func(f *ui.Flow) {
		d.whereRow(u, f)
		f.Take(ui.Gap)
		places := d.host.Folder.places()
		side, list := ui.CutLeft(f.Stretch(max(124, len(places)*(placeHeight+2))), placesWidth)
		side.Max.X -= ui.Gap
		d.placeButtons(u, ui.Within(side), places)
		d.entryList(u, list)
		d.nameRows(u, f)
		if d.problem != nil {
			u.Paragraph(f, u.Words.Text("picker.problem", d.problem), u.Colors.ErrorText)
		}
	})
	switch typed := d.name.String(); {
	case answer != confirm:
		return CloseOnAnswer(answer)
	case typed == "" && len(d.entries) > 0 && (d.purpose != pickingFolder || d.folder == computer):
		d.choose(d.entries[d.list.Selected])
	default:
		d.pick(typedPath(d.folder, typed))
	}
	return nil
}

func (d *Files) whereRow(u *ui.Context, f *ui.Flow) {
	row := f.Take(ui.FieldHeight + 2)
	path, up := ui.CutLeft(row, row.Dx()-24)
	path.Max.X -= ui.Gap
	u.Sunken(path)
	picture, text := ui.CutLeft(path.Inset(3), ui.PictureWidth)
	sign, name := ui.FolderPicture, locale.Plain(d.folder)
	if d.folder == computer {
		sign, name = ui.DrivePicture, u.Words.Text("picker.computer")
	}
	u.Picture(picture, sign)
	u.Tell(text, name)
	u.Label(text, u.Ending(name, text.Dx()), ui.Left, u.Colors.Text)
	byKey := u.Stroked(input.Alt, "Up") || u.Focused("picker.entries") && u.Pressed("Backspace")
	if u.Button(ui.Button{ID: "picker.up", Picture: ui.UpPicture}, up) || byKey {
		d.browse(d.host.Folder.above(d.folder))
	}
}

func (d *Files) placeButtons(u *ui.Context, f ui.Flow, places []place) {
	for _, p := range places {
		if u.Button(ui.Button{ID: p.id, Picture: p.picture, Latched: p.path == d.folder}, f.Take(placeHeight)) {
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
	event := u.ListIn("picker.entries", r, &d.list, ui.Table{
		Columns: []ui.Column{{Free: true}}, Rows: len(d.entries), Empty: u.Words.Text(empty),
		Cell: func(row, _ int) string { return locale.Plain(d.entries[row].name) },
		Picture: func(row int) ui.Picture {
			switch {
			case d.folder == computer:
				return ui.DrivePicture
			case d.entries[row].isFolder:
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

func (d *Files) nameID() string {
	if d.purpose == pickingFolder {
		return "picker.folder"
	}
	return "picker.name"
}

func (d *Files) nameRows(u *ui.Context, f *ui.Flow) {
	f.Take(ui.Gap)
	u.Field(d.nameID(), u.Labelled(f, d.nameID(), placesWidth), &d.name)
	if len(d.types) == 0 {
		return
	}
	f.Take(ui.Gap)
	nameOf := func(words *locale.Catalog, t fileType) string { return words.Text(t.id) }
	if ui.Choose(u, "picker.type", u.Labelled(f, "picker.type", placesWidth), &d.fileType, d.types, nameOf) {
		name := d.name.String()
		if hasExtension(name, d.keeps) {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		d.name.Set(name + d.fileType.extension)
	}
}
