package store

import (
	"maps"
	"slices"

	"minesweeper/internal/game/format"
	"minesweeper/internal/store/stats"
)

// ImportReport is how far an import has come.
type ImportReport struct {
	Files, FilesDone int  `json:"-"`
	Waiting          bool `json:"-"` // for another import

	Imported   int `json:"imported"`
	Duplicates int `json:"duplicates"`
	Failed     int `json:"failed"`
	// Mended counts the games among the duplicates whose record was corrected, or whose replay was put right.
	Mended int `json:"mended"`
	// Players has the names of the games that were found, but for those that were played here.
	Players []stats.Player `json:"players"`

	Problems []error `json:"-"` // each names its file, and may stand for many games of a bundle
	// Latest is the game that was begun last, of the new ones if there are any. It is never a restart.
	Latest      *stats.Record `json:"-"`
	LatestIsNew bool          `json:"-"`

	fastest map[stats.Key]*stats.Record // of the player's own new wins
}

// Done reports whether every file has been looked at.
func (t ImportReport) Done() bool { return t.FilesDone == t.Files }

// Report gives the counts so far.
func (im *Import) Report() ImportReport {
	report := im.report
	report.Waiting, report.Players = im.waiting(), slices.AppendSeq([]stats.Player{}, maps.Values(im.players))
	report.fastest = maps.Clone(report.fastest)
	stats.SortPlayers(report.Players)
	return report
}

func (im *Import) fail(err error) {
	im.report.Failed += format.Failures(err)
	im.report.Problems = append(im.report.Problems, err)
}

func (im *Import) count(game *entrant) {
	t, r, isNew := &im.report, game.record(), game.twin == nil
	t.Duplicates += len(game.copies)
	if isNew {
		t.Imported++
		t.Duplicates--
	} else if game.mended {
		t.Mended++
	}
	if r.Imported {
		im.players[r.Player] = stats.Player{Name: r.Player, Games: im.players[r.Player].Games + 1, Mine: game.claimed}
	}
	if isNew && game.claimed && r.FairWin() {
		t.noteWin(r)
	}
	leads := t.Latest == nil || isNew && !t.LatestIsNew || isNew == t.LatestIsNew && !r.Started.Before(t.Latest.Started)
	if leads && !r.Restart() {
		t.Latest, t.LatestIsNew = new(*r), isNew
	}
}

func (t *ImportReport) noteWin(r *stats.Record) {
	if t.fastest == nil {
		t.fastest = map[stats.Key]*stats.Record{}
	}
	if best := t.fastest[r.Key()]; best == nil || r.TimeMS < best.TimeMS {
		t.fastest[r.Key()] = new(*r)
	}
}

// Highlight gives the last game of an import that set a best time, or if none did, its [ImportReport.Latest].
func (s *Store) Highlight(t ImportReport) *stats.Record {
	var best *stats.Record
	for _, win := range t.fastest {
		// A history that cannot be read gives no place, and is told of elsewhere.
		if place, _, _ := s.PlaceOf(win); place.Number == 1 && (best == nil || win.Started.After(best.Started)) {
			best = win
		}
	}
	if best == nil || best.ID == t.Latest.ID {
		return t.Latest
	}
	return best
}
