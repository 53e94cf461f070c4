package speech

import (
	"image"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/view/board"
	"minesweeper/minefield"
)

// mostPlaces is the most cells that one sentence names: the mines of a beginner's board.
const mostPlaces = 10

// places names some cells, and counts those that are too many.
func places(words *locale.Catalog, cells []image.Point) string {
	var names []string
	for _, at := range cells[:min(len(cells), mostPlaces)] {
		names = append(names, board.Place(at))
	}
	text := strings.Join(names, words.Text("number.series_sign"))
	if more := len(cells) - mostPlaces; more > 0 {
		return words.Text("speech.and_more", text, locale.Count(more))
	}
	return text
}

// byContent names some cells in groups, as in "covered at A1, B1; 2 at A2". The empty ones, which matter least, come last.
func byContent(s board.Snapshot, cells []image.Point) string {
	groups := map[minefield.Cell][]image.Point{}
	for _, at := range cells {
		groups[s.At(at)] = append(groups[s.At(at)], at)
	}
	var parts []string
	for _, cell := range [...]minefield.Cell{
		minefield.HitMine, minefield.WrongFlag, minefield.Mine, minefield.Flagged, minefield.Covered, minefield.Questioned, 1, 2, 3, 4, 5, 6, 7, 8, 0,
	} {
		if group := groups[cell]; group != nil {
			parts = append(parts, s.Words.Text("speech.at", s.Content(cell), places(s.Words, group)))
		}
	}
	return strings.Join(parts, s.Words.Text("speech.break"))
}

// few counts any number of cells, but keeps only as many as can be named.
type few struct {
	cells  []image.Point
	count  int
	extent image.Rectangle
}

func (f *few) add(at image.Point) {
	f.count++
	if f.count <= mostPlaces {
		f.cells = append(f.cells, at)
	}
	if !at.In(f.extent) {
		f.extent = f.extent.Union(grid.One(at))
	}
}

// say names the cells, unless there is only the cursor's, which speaks for itself. Many it only counts.
func (f *few) say(s board.Snapshot, cursor image.Point, named, counted string) string {
	switch {
	case f.count == 0, f.count == 1 && f.cells[0] == cursor:
		return ""
	case f.count <= mostPlaces:
		return s.Words.Text(named, byContent(s, f.cells))
	}
	return s.Words.Text(counted, locale.Count(f.count), board.Place(f.extent.Min), board.Place(f.extent.Max.Sub(image.Pt(1, 1))))
}

// changes tells what a move did. Of all that the end of a game uncovers, it names only what lost it.
func changes(now, was board.Snapshot, cursor image.Point) (news []string) {
	var opened, undone, other few
	for at := range grid.All(now.Size) {
		switch cell, before := now.At(at), was.At(at); {
		case cell == before:
		case cell.IsOpen() && before.CanOpen():
			opened.add(at)
		case cell == minefield.Covered && before.IsOpen():
			undone.add(at)
		case was.Over && cell.CanOpen() && before != minefield.HitMine:
		case !now.Over, cell == minefield.HitMine, cell == minefield.WrongFlag:
			other.add(at)
		}
	}
	news = []string{
		opened.say(now, cursor, "speech.opened", "speech.flooded"), undone.say(now, cursor, "speech.changed", "speech.undone"),
		other.say(now, cursor, "speech.changed", "speech.many_changed"),
	}
	if now.MinesLeft != was.MinesLeft && now.Place && !now.Over {
		news = append(news, now.Words.Text("strip.mines_left", now.MinesLeft))
	}
	return slices.DeleteFunc(news, func(text string) bool { return text == "" })
}

// isTold reports whether a mark is announced. The others come by the dozen, and only their cells say them.
func isTold(m board.Mark) bool {
	return m.Kind != board.Mute && m.Kind != board.Wasted && m.Kind != board.Avoidable
}

// isMove reports whether a mark is on the move that a review is about.
func isMove(m board.Mark) bool { return m.Kind == board.Reviewed || m.Kind == board.Fatal }

func hasNewMarks(now, was board.Snapshot, counts func(board.Mark) bool) bool {
	if slices.Equal(now.Marks, was.Marks) {
		return false
	}
	old := map[board.Mark]bool{}
	for _, m := range was.Marks {
		old[m] = true
	}
	return slices.ContainsFunc(now.Marks, func(m board.Mark) bool { return counts(m) && !old[m] })
}

// marks names the cells that a hint, a lesson or a review calls "this 2" or "the shaded cells".
func marks(s board.Snapshot) (texts []string) {
	var kinds []board.Kind
	cells, seen := map[board.Kind][]image.Point{}, map[board.Mark]bool{}
	for _, m := range s.Marks {
		switch {
		case !isTold(m), seen[m]:
		case m.Kind == board.Area:
			texts = append(texts, s.Words.Sentence(locale.M("speech.from_to", m.Kind.Message(), board.Place(m.Cell), board.Place(m.Cell.Add(m.Reach)))))
		default:
			if cells[m.Kind] == nil {
				kinds = append(kinds, m.Kind)
			}
			cells[m.Kind] = append(cells[m.Kind], m.Cell)
		}
		seen[m] = true
	}
	var named []string
	for _, kind := range kinds {
		slices.SortFunc(cells[kind], grid.Compare)
		where := places(s.Words, cells[kind])
		if slices.ContainsFunc(cells[kind], func(at image.Point) bool { return s.At(at).IsOpen() }) {
			where = byContent(s, cells[kind])
		}
		named = append(named, s.Words.Sentence(locale.M("speech.marked", kind.Message(), where)))
	}
	return append(named, texts...)
}

func neighbours(s board.Snapshot, at image.Point) string {
	around := slices.DeleteFunc(slices.Collect(grid.Around(s.Size, at)), func(p image.Point) bool { return p == at })
	return s.Words.Text("speech.around", board.Place(at), byContent(s, around))
}

// needs tells what a number lacks, and for another cell, what the numbers around it do.
func needs(s board.Snapshot, at image.Point) string {
	if cell := s.At(at); cell == 0 || !cell.IsOpen() {
		return needsAround(s, at)
	}
	switch need, covered := s.Need(at); {
	case need < 0:
		return s.Words.Text("speech.too_many", -need)
	case need == 0 && len(covered) == 0:
		return s.Words.Text("speech.finished")
	case need == 0:
		return s.Words.Text("speech.satisfied", places(s.Words, covered))
	case len(covered) == 0:
		return s.Words.Text("speech.no_room", need)
	default:
		return s.Words.Text("speech.needs", len(covered), need, places(s.Words, covered))
	}
}

func needsAround(s board.Snapshot, at image.Point) string {
	var parts []string
	for p := range grid.Around(s.Size, at) {
		if s.IsUnfinished(p) {
			need, covered := s.Need(p)
			parts = append(parts, s.Words.Text("speech.at", s.Content(s.At(p)), board.Place(p))+s.Words.Text("widget.pause")+s.Words.Text("cell.needs", need, len(covered)))
		}
	}
	if parts == nil {
		return s.Words.Text("speech.no_number")
	}
	return strings.Join(parts, s.Words.Text("speech.break"))
}

// line reads a row or a column in runs. Of one that is longer than an expert's row, it reads the part around a cell.
func line(s board.Snapshot, at, step image.Point) string {
	const most = 30
	along := func(p image.Point) int { return p.X*step.X + p.Y*step.Y }
	first := max(min(along(at)-most/2, along(s.Size)-most), 0)
	cell := func(i int) image.Point { return at.Add(step.Mul(i - along(at))) }
	var runs []string
	for from, end := first, min(first+most, along(s.Size)); from < end; {
		to, content := from, s.Content(s.At(cell(from)))
		for to+1 < end && s.At(cell(to+1)) == s.At(cell(from)) {
			to++
		}
		if to == from {
			runs = append(runs, s.Words.Text("speech.at", content, board.Place(cell(from))))
		} else {
			runs = append(runs, s.Words.Text("speech.from_to", content, board.Place(cell(from)), board.Place(cell(to))))
		}
		from = to + 1
	}
	return strings.Join(runs, s.Words.Text("speech.break"))
}

func state(s board.Snapshot) string {
	covered := 0
	for _, cell := range s.Cells {
		if cell.CanOpen() {
			covered++
		}
	}
	return s.Words.Text("speech.state", s.Size.X, s.Size.Y, s.MinesLeft, covered)
}

// progress gives the clock, and where the flags and any mines in sight are.
func progress(s board.Snapshot) string {
	var found []image.Point
	for i, cell := range s.Cells {
		if !cell.IsOpen() && !cell.CanOpen() {
			found = append(found, grid.Point(s.Size, i))
		}
	}
	clock := s.Words.Text("speech.time", int(s.Elapsed/time.Second))
	if found == nil {
		return clock
	}
	return clock + " " + s.Words.Sentence(locale.M("notice.plain", byContent(s, found)))
}
