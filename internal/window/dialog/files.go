package dialog

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/intake"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/filesystem"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
)

// fileType is a choice of what Save writes.
type fileType struct{ extension, id string }

// purpose is what a file dialog picks.
type purpose uint8

const (
	opening purpose = iota
	saving
	pickingFolder
)

// Files picks a file to open, a name to save under, or a folder. It leaves the disk to workers,
// as a folder may be slow or huge.
type Files struct {
	purpose
	title string
	shown []string // the extensions of the files that it lists
	types []fileType
	keeps []string // the extensions that a name to save under may end in
	then  func(path string)

	suggested string // a name to save under

	host             Host
	listing, looking job.Slot // the folder, and at what was picked
	folder           string
	entries          []entry
	problem          error

	list     ui.List
	name     ui.Field
	fileType fileType
}

func newFiles(p purpose, title string, then func(string)) *Files {
	return &Files{
		purpose: p, title: title, then: then, shown: format.Extensions(),

		listing: job.Slot{Spare: job.ForDisk}, looking: job.Slot{Spare: job.ForDisk}, name: ui.NewField("", 4096),
	}
}

// NewOpen returns the dialog that picks a file, and gives then its path.
func NewOpen(then func(path string)) *Files {
	d := newFiles(opening, "picker.open_title", then)
	d.shown = intake.Extensions()
	return d
}

// newSave offers some types of file, and fills in a name with the first one's extension.
func newSave(name string, then func(path string), keeps []string, types ...fileType) *Files {
	d := newFiles(saving, "picker.save_title", then)
	d.types, d.fileType, d.keeps = types, types[0], keeps
	d.suggested = name
	d.resetName()
	return d
}

func (d *Files) resetName() { d.name.Set(d.suggested + d.fileType.extension) }

func gameTypes() []fileType {
	return []fileType{{replay.Extension, "picker.msr"}, {".evf", "picker.evf"}, {".txt", "picker.txt"}, {".mbf", "picker.mbf"}}
}

// NewSave returns the dialog that picks a name, with one that has no extension yet filled in.
func NewSave(name string, then func(path string)) *Files {
	return newSave(name, then, format.SaveExtensions(), gameTypes()...)
}

// NewSavePosition is [NewSave] for a position.
func NewSavePosition(name string, then func(path string)) *Files {
	return newSave(name, then, []string{format.PositionExtension, ".txt"}, fileType{format.PositionExtension, "picker.position"})
}

// NewSaveBoard is [NewSave] for a board with no game on it.
func NewSaveBoard(name string, then func(path string)) *Files {
	types := slices.DeleteFunc(gameTypes(), func(t fileType) bool { return format.IsReplayFile(t.extension) })
	return newSave(name, then, format.SaveExtensions(), types...)
}

// NewSaveTable is [NewSave] for a CSV file.
func NewSaveTable(name string, then func(path string)) *Files {
	d := newSave(name, then, []string{".csv"}, fileType{".csv", "picker.csv"})
	d.shown = d.keeps
	return d
}

// NewSavePicture is [NewSave] for a PNG file.
func NewSavePicture(name string, then func(path string)) *Files {
	d := newSave(name, then, []string{".png"}, fileType{".png", "picker.png"})
	d.shown = d.keeps
	return d
}

// NewPickFolder returns the dialog that picks a folder.
func NewPickFolder(title string, then func(path string)) *Files {
	return newFiles(pickingFolder, title, then)
}

// Start implements [Working].
func (d *Files) Start(host Host) {
	d.host, d.folder = host, host.Folder.Path()
	d.enter(d.folder)
}

// Stop implements [Working].
func (d *Files) Stop() {
	d.listing.Cancel()
	d.looking.Cancel()
}

// Folder gives the folder that the dialog lists.
func (d *Files) Folder() string { return d.folder }

// enter lists a folder. If it cannot be read the dialog goes back to where it was, and says why.
func (d *Files) enter(folder string) {
	d.Stop()
	from, entries, list, shown, drives := d.folder, d.entries, d.list, d.shown, d.host.Folder.Drives
	d.folder, d.entries, d.list, d.problem = folder, nil, ui.List{}, nil
	job.Start(&d.listing, d.host.Run,
		func(ctx context.Context) ([]entry, error) {
			if folder == computer {
				return listDrives(drives()), nil
			}
			return listFolder(ctx, folder, shown)
		},
		func(found []entry, err error) {
			if noneYet := folder == d.host.Folder.Replays && errors.Is(err, fs.ErrNotExist); err != nil && !noneYet {
				d.problem = err
				d.folder, d.entries, d.list = from, entries, list
				return
			}
			d.entries = found
			cameFrom := func(e entry) bool { return filepath.Join(folder, e.name) == from }
			d.list.Select(max(slices.IndexFunc(found, cameFrom), 0))
		})
}

// browse enters a folder by a click, and forgets any name but one to save under.
func (d *Files) browse(folder string) {
	if d.purpose != saving {
		d.name.Set("")
	}
	d.enter(folder)
}

// found is what is at a path that was picked.
type found struct {
	path     string
	isFolder bool
}

// pick acts on a path, once it is known what is there.
func (d *Files) pick(path string) {
	if d.folder == computer && !filepath.IsAbs(path) {
		d.problem = locale.M("picker.no_drive")
		return
	}
	extension := ""
	if d.purpose == saving && !hasExtension(path, d.keeps) {
		extension = d.fileType.extension
	}
	job.Start(&d.looking, d.host.Run, func(context.Context) (found, error) {
		if filesystem.IsFolder(path) {
			return found{path, true}, nil
		}
		_, err := os.Stat(path + extension)
		return found{path: path + extension}, err
	}, d.picked)
}

func (d *Files) picked(f found, missing error) {
	if f.isFolder && d.purpose != pickingFolder {
		d.resetName()
		d.enter(f.path)
		return
	}
	d.host.Folder.last = d.folder
	finish := Finish{d, command.Call(func() { d.then(f.path) })}
	switch {
	case missing != nil && d.purpose != saving:
		d.problem = missing
	case !f.isFolder && d.purpose == pickingFolder:
		d.problem = &fs.PathError{Path: f.path, Err: syscall.ENOTDIR}
	case missing == nil && d.purpose == saving:
		d.host.Post(Open{Ask{Question: locale.M("picker.replace", filepath.Base(f.path)), Then: finish}})
	default:
		d.host.Post(finish)
	}
}
