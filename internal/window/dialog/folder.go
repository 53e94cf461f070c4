package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"minesweeper/internal/sys/filesystem"
	"minesweeper/internal/view/ui"
)

// computer stands for the list of drives, which is above every root on a system that has them.
const computer = ""

// Folder remembers where a file was last picked.
type Folder struct {
	Replays string          // where the player's own are kept
	Drives  func() []string // their roots
	last    string
	first   string
}

// NewFolder begins in the working folder, or else at home.
func NewFolder(replays string) Folder {
	working, _ := os.Getwd() // either may be missing, and the dialog says so
	home, _ := os.UserHomeDir()
	if filepath.Dir(working) == working { // where a desktop starts its programs
		working = ""
	}
	return Folder{Replays: replays, Drives: filesystem.Drives, first: cmp.Or(working, home, string(filepath.Separator))}
}

// Path gives the folder that a dialog opens in.
func (f *Folder) Path() string { return cmp.Or(f.last, f.first) }

func (f *Folder) above(folder string) string {
	isRoot := func(root string) bool { return strings.EqualFold(root, folder) }
	if drives := f.Drives(); folder == computer || slices.ContainsFunc(drives, isRoot) || len(drives) > 0 && filepath.Dir(folder) == folder {
		return computer
	}
	return filepath.Dir(folder)
}

// place is a folder that has a button.
type place struct {
	id      string
	picture ui.Picture
	path    string
}

func (f *Folder) places() []place {
	home, _ := os.UserHomeDir()
	places := slices.DeleteFunc([]place{
		{"picker.home", ui.HomePicture, home},
		{"picker.desktop", ui.DesktopPicture, xdg.UserDirs.Desktop},
		{"picker.downloads", ui.DownloadsPicture, xdg.UserDirs.Download},
		{"picker.replays", ui.ReplaysPicture, f.Replays},
	}, func(p place) bool { return p.path == "" })
	if len(f.Drives()) > 0 {
		places = append(places, place{"picker.computer", ui.DrivePicture, computer})
	}
	return places
}

type entry struct {
	name     string
	key      string // to sort by
	isFolder bool
}

// listFolder gives a folder's folders, and then its files that have one of the extensions. It may
// be slow, so it reads a part at a time, and stops once its answer is no longer wanted.
func listFolder(ctx context.Context, folder string, extensions []string) ([]entry, error) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }() // it was only read
	// Letter case does not count, and numbers go by their size.
	numbers := regexp.MustCompile(`[0-9]+`)
	keyOf := func(name string) string {
		return numbers.ReplaceAllStringFunc(strings.ToLower(name), func(n string) string { return fmt.Sprintf("%020s", n) })
	}
	var folders, files []entry
	for err == nil {
		var found []os.DirEntry
		found, err = dir.ReadDir(1024)
		for _, f := range found {
			switch name := f.Name(); {
			case filesystem.IsHidden(f):
			case filesystem.LeadsToFolder(folder, f):
				folders = append(folders, entry{name, keyOf(name), true})
			case hasExtension(name, extensions):
				files = append(files, entry{name, keyOf(name), false})
			}
		}
		err = cmp.Or(err, ctx.Err())
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	for _, entries := range [][]entry{folders, files} {
		slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.key, b.key) })
	}
	return append(folders, files...), nil
}

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

func listDrives(roots []string) (drives []entry) {
	for _, root := range roots {
		drives = append(drives, entry{name: root, isFolder: true})
	}
	return drives
}

// typedPath takes a name in a folder, a whole path, one from "~", or one in the quotes that Explorer adds.
// On Windows it also takes a drive's letter, and a path from the root of the folder's drive.
func typedPath(folder, typed string) string {
	const separator = string(filepath.Separator)
	path := filepath.FromSlash(strings.Trim(typed, `" `))
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~"+separator)) {
		return filepath.Join(home, path[1:])
	}
	if volume := filepath.VolumeName(path); volume != "" {
		if len(volume) == len("d:") { // as the list of drives spells it
			volume = strings.ToUpper(volume)
		}
		return filepath.Join(volume+separator, path[len(volume):])
	}
	if strings.HasPrefix(path, separator) {
		return filepath.Clean(filepath.VolumeName(folder) + path)
	}
	return filepath.Join(folder, path)
}
