package dialog

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/review"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const (
	statisticsWidth = 440
	figuresWidth    = 176
	columnGap       = 14
)

// Statistics sums up a level and rule set, and lists its games.
type Statistics struct {
	records
	summary stats.Summary
	chart   chart
	games   []stats.Record
	order   []int // of the games in the list
	list    ui.List
}

// NewStatistics returns the dialog, open at a level and rule set, with the newest game first.
func NewStatistics(key stats.Key) *Statistics {
	return &Statistics{records: recordsAt(key), list: ui.List{Sortable: true, Reversed: true}}
}

// SetHistory fills the dialog.
func (s *Statistics) SetHistory(h stats.History) {
	s.setHistory(h)
	s.sum()
}

func (s *Statistics) sum() {
	s.summary, s.games = s.history.Summary(s.key), s.history.Games(s.key)
	s.chart = newChart(s.games)
	s.sort()
}

func (s *Statistics) sort() {
	s.order = make([]int, len(s.games))
	for i := range s.order {
		s.order[i] = i
	}
	slices.SortFunc(s.order, func(i, j int) int {
		if s.list.Reversed {
			i, j = j, i
		}
		return cmp.Or(compareGames(&s.games[i], &s.games[j], s.list.SortBy), cmp.Compare(i, j))
	})
}

// The columns of the list.
const (
	dateColumn = iota
	resultColumn
	timeColumn
	bv3Column
	speedColumn
)

// compareGames leaves dates equal, so that the order of play decides whatever the clock said.
func compareGames(a, b *stats.Record, column int) int {
	switch column {
	case resultColumn:
		return cmp.Or(cmp.Compare(a.Outcome, b.Outcome), cmp.Compare(verdictOf(a), verdictOf(b)))
	case timeColumn:
		return cmp.Compare(a.TimeMS, b.TimeMS)
	case bv3Column:
		return cmp.Compare(a.BV3, b.BV3)
	case speedColumn:
		return cmp.Compare(a.Speed(), b.Speed())
	default:
		return 0
	}
}

func verdictOf(r *stats.Record) string {
	if r.Review == nil {
		return ""
	}
	return r.Review.Verdict
}

func lossVerdicts() []string {
	return []string{string(review.WrongFlag), string(review.CertainMine), string(review.NeedlessGuess), string(review.ForcedGuess)}
}

// Run shows the box.
func (s *Statistics) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "stats.title", Width: statisticsWidth, Buttons: []string{"button.close"}}
	if len(s.games) > 0 {
		box.Buttons = append(box.Buttons, "button.watch", "button.delete_replay")
	}
	var event ui.ListEvent
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		levelBox, rulesBox := ui.CutLeft(f.Take(ui.FieldHeight), 136)
		if rulesBox.Min.X += ui.Gap; s.choosers(u, levelBox, rulesBox) {
			s.list.Selected = 0
			s.sum()
		}
		f.Take(ui.Gap)
		if len(s.games) == 0 {
			u.Label(f.Take(4*render.LineHeight), s.emptyText(u.Words, "stats.none"), ui.Centre, u.Colors.Text)
			return
		}
		s.figures(u, f)
		if event = u.List("games", f, 5, &s.list, s.table(u.Words)); event == ui.Sorted {
			s.sort()
		}
	})
	if event != ui.Chosen && answer != "button.watch" && answer != "button.delete_replay" {
		return need, closeOnAnswer(answer)
	}
	switch game := s.games[s.order[s.list.Selected]]; {
	case game.Replay == "":
		return need, Open{Tell{locale.M("stats.no_replay")}}
	case answer == "button.delete_replay":
		remove := EditHistory(func(s *store.Store) error { return s.DeleteReplay(game.ID) })
		return need, Open{Ask{Question: locale.M("stats.delete"), Then: remove}}
	default:
		return need, CloseAll{Then: command.OpenPath(game.Replay)}
	}
}

func (s *Statistics) figures(u *ui.Context, f *ui.Flow) {
	words, sum := u.Words, s.summary
	left := ui.Flow{At: f.At, Width: figuresWidth}
	figure := func(id, value string) {
		row := left.Take(render.LineHeight)
		label, _ := ui.CutLeft(row, row.Dx()-u.Measure(value)-ui.Gap)
		u.Label(label, words.Text(id), ui.Left, u.Colors.Text)
		u.Label(row, value, ui.Right, u.Colors.Text)
	}
	ranked := func(value string) string {
		if sum.RankedWins == 0 {
			return "–"
		}
		return value
	}
	figure("stats.games", words.Text("unit.count", sum.Games))
	figure("stats.wins", words.Text("unit.share", sum.Wins, 100*sum.WinRate))
	figure("stats.streaks", words.Text("unit.pair", sum.Streak, sum.LongestStreak))
	figure("stats.best_time", ranked(seconds(words, sum.BestTime)))
	figure("stats.median_time", ranked(seconds(words, sum.MedianTime)))
	figure("stats.best_speed", ranked(words.Text("unit.speed", sum.BestSpeed)))
	figure("stats.median_speed", ranked(words.Text("unit.speed", sum.MedianSpeed)))
	left.Take(ui.Gap)

	right := ui.Flow{At: f.At.Add(image.Pt(figuresWidth+columnGap, 0)), Width: f.Width - figuresWidth - columnGap}
	u.Heading(&right, words.Text("stats.chart"))
	s.chart.draw(u, right.Take(left.At.Y-right.At.Y-ui.Gap))
	right.Take(ui.Gap)
	u.Heading(&right, words.Text("stats.luck"))
	s.luck(u, &right)

	u.Heading(&left, words.Text("stats.losses"))
	for _, verdict := range lossVerdicts() {
		figure("loss."+verdict, words.Text("unit.count", sum.Verdicts[verdict]))
	}
	f.At.Y = max(left.At.Y, right.At.Y) + ui.Gap
}

func (s *Statistics) luck(u *ui.Context, f *ui.Flow) {
	text := u.Words.Text("stats.no_guesses")
	if sum := s.summary; sum.Guesses > 0 {
		text = u.Words.Text("stats.survived", sum.Guesses, sum.Survived, sum.Predicted, float64(sum.Survived)-sum.Predicted)
	}
	u.Paragraph(f, text, u.Colors.Text)
	if s.summary.Unreviewed > 0 {
		u.Paragraph(f, u.Words.Text("stats.unreviewed", s.summary.Unreviewed), u.Colors.Text)
	}
}

func (s *Statistics) table(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{
			dateColumn: {Title: "column.date", Width: 96}, resultColumn: {Title: "column.result"},
			timeColumn:  {Title: "column.time", Width: 68, Align: ui.Right, Free: true},
			bv3Column:   {Title: "column.bv3", Width: 56, Align: ui.Right, Free: true},
			speedColumn: {Title: "column.speed", Width: 50, Align: ui.Right, Free: true},
		},
		Rows: len(s.games),
		Cell: func(row, column int) string {
			r := &s.games[s.order[row]]
			return [...]string{
				dateColumn: r.Started.Local().Format("2006-01-02 15:04"), resultColumn: resultText(words, r),
				timeColumn: seconds(words, r.Time()), bv3Column: words.Text("unit.pair", r.Solved, r.BV3),
				speedColumn: words.Text("unit.speed", r.Speed()),
			}[column]
		},
	}
}

func resultText(words *locale.Catalog, r *stats.Record) string {
	switch {
	case r.RankedWin():
		return words.Text("outcome.won")
	case r.Outcome == stats.Won:
		return words.Text("outcome.won_unranked")
	case r.Outcome != stats.Lost:
		return words.Text("outcome.abandoned")
	case slices.Contains(lossVerdicts(), verdictOf(r)):
		return words.Text("loss." + verdictOf(r))
	default:
		return words.Text("outcome.lost")
	}
}
