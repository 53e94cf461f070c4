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

	"minesweeper/internal/view/ui"
)

// Folder remembers where a file was last picked.
type Folder struct {
	Replays string // where the player's own are kept
	last    string
}

// Path gives that folder, or else the working one, or else the home.
func (f *Folder) Path() string {
	working, _ := os.Getwd() // either may be missing, and the dialog says so
	home, _ := os.UserHomeDir()
	if filepath.Dir(working) == working { // where a desktop starts its programs
		working = ""
	}
	return cmp.Or(f.last, working, home, string(filepath.Separator))
}

// place is a folder that has a button.
type place struct {
	id      string
	picture ui.Picture
	path    string
}

func (f *Folder) places() []place {
	home, _ := os.UserHomeDir() // if it is missing, its button says so
	return []place{
		{"picker.home", ui.HomePicture, home},
		{"picker.desktop", ui.DesktopPicture, xdg.UserDirs.Desktop},
		{"picker.downloads", ui.DownloadsPicture, xdg.UserDirs.Download},
		{"picker.replays", ui.ReplaysPicture, f.Replays},
	}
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
			name, isLink := f.Name(), f.Type()&os.ModeSymlink != 0
			switch {
			case strings.HasPrefix(name, "."):
			case f.IsDir(), isLink && isFolder(filepath.Join(folder, name)):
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

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// typedPath takes a name in a folder, a whole path, one from "~", or one in the quotes that Explorer adds.
func typedPath(folder, typed string) string {
	path := strings.Trim(typed, `" `)
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return filepath.Join(home, path[1:])
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, path)
}
