package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/locale"

	"github.com/gofrs/flock"
)

const (
	draftsFolder   = "drafts"
	draftExtension = ".json"
	lockExtension  = ".lock"
	mostDraft      = 32 << 20 // bytes; the largest board with every cell in doubt takes less than half
)

// DraftFile is where one editor keeps its unsaved work, for a later start to offer if the program is ended.
// It is for one goroutine at a time.
type DraftFile struct {
	store *Store
	id    string
	lock  *flock.Flock // nil unless the file is ours
}

// NewDraftFile writes nothing until there is something to keep.
func (s *Store) NewDraftFile() *DraftFile {
	return &DraftFile{store: s, id: fmt.Sprintf("%016x", rand.Uint64())}
}

func (f *DraftFile) path(extension string) string { return f.store.path(draftsFolder, f.id+extension) }

// Keep replaces what the file holds. With nil, it removes the file.
func (f *DraftFile) Keep(d *Draft) error {
	disk := f.store.disk
	if d == nil {
		if err := disk.remove(f.path(draftExtension)); err != nil {
			return err
		}
		f.Release()                            // Windows cannot remove an open file
		_ = disk.remove(f.path(lockExtension)) // it holds nothing
		return nil
	}
	if err := f.claim(); err != nil {
		return err
	}
	return disk.writeJSON(f.path(draftExtension), d.stored())
}

func (f *DraftFile) claim() (err error) {
	if f.lock == nil {
		if err = f.store.disk.makeFolderFor(f.path(lockExtension)); err == nil {
			f.lock, err = tryLock(f.path(lockExtension))
		}
	}
	return err
}

// Release leaves the file to a later start.
func (f *DraftFile) Release() {
	if f.lock != nil {
		unlock(f.lock)
		f.lock = nil
	}
}

// LeftDraft claims the latest draft of those that no live window holds, or gives nil. It sets a
// damaged one aside, and passes over one from a newer version.
func (s *Store) LeftDraft() (file *DraftFile, d *Draft, notices []locale.Message) {
	for _, id := range s.draftIDs() {
		file = &DraftFile{store: s, id: id}
		if file.claim() != nil {
			continue
		}
		path := file.path(draftExtension)
		data, err := readStart(path, mostDraft)
		if err == nil {
			d, err = parseDraft(data)
		}
		if err == nil {
			return file, d, notices
		}
		if errors.Is(err, errDamaged) {
			if aside, err := s.disk.setAside(path, s.path(damagedFolder, "draft"+draftExtension)); err == nil {
				notices = append(notices, locale.M("editor.set_aside", aside))
			}
		}
		if !exists(path) {
			_ = file.Keep(nil) // only its lock is left
		}
		file.Release()
	}
	return nil, nil, notices
}

// draftIDs lists the drafts from the latest.
func (s *Store) draftIDs() (ids []string) {
	entries, _ := os.ReadDir(s.path(draftsFolder)) // where nothing can be listed, nothing can be offered
	saved := map[string]time.Time{}
	for _, entry := range entries {
		id, isDraft := strings.CutSuffix(entry.Name(), draftExtension)
		if info, err := entry.Info(); isDraft && err == nil {
			ids, saved[id] = append(ids, id), info.ModTime()
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return saved[b].Compare(saved[a]) })
	return ids
}
