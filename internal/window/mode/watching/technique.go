package watching

import (
	"sort"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/menu"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

const (
	trailTime   = 3 * time.Second
	trailEvents = 3000 // some mice report a thousand times a second
)

// technique is what a replay shows of how the game was played.
type technique struct {
	needless
	hidesWaste bool
	showsTrail bool
	graph      *ui.Chart // nil while it is hidden
}

func (m *Mode) actOnTechnique(name command.Name) bool {
	switch name {
	case command.WastedClicks:
		m.hidesWaste = !m.hidesWaste
	case command.Trail:
		m.showsTrail = !m.showsTrail
	case command.PaceGraph:
		m.toggleGraph()
	case command.FewestClicks:
		m.showFewest()
	default:
		return false
	}
	m.brief = false
	return true
}

// showFewest leaves the replay as it is, to come back to.
func (m *Mode) showFewest() {
	if m.Recording.Layout() != nil {
		m.playing = false
		m.env.Post(Fewest(m.env, m.Recording, mode.Enter(func() mode.Mode { return m.Outer })))
	}
}

func (m *Mode) toggleGraph() {
	if m.graph != nil {
		m.graph = nil
	} else {
		m.plotPace()
	}
}

func (m *Mode) plotPace() {
	pace, final := play.PaceOf(m.Recording)
	end := ui.Point{X: final.Time.Seconds(), Y: float64(len(pace))}
	even := ui.Series{Name: "pace.even", Shape: ui.Line, Ink: ui.FaintInk, Points: []ui.Point{{}, end}}
	m.graph = PaceChart(even, PaceSeries("pace.solved", ui.AccentInk, pace, final.Time))
}

func (m *Mode) techniqueItems(b menu.Builder) []ui.Item {
	return []ui.Item{
		b.Item(command.WastedClicks).Checked(!m.hidesWaste),
		b.Item(command.Trail).Checked(m.showsTrail),
		b.Item(command.PaceGraph).Checked(m.graph != nil),
		b.Item(command.FewestClicks).Enabled(m.Recording.Layout() != nil),
	}
}

func (m *Mode) raceItems(b menu.Builder) []ui.Item {
	items := []ui.Item{b.Item(command.Race).Enabled(m.isRaceable()), b.Item(command.RaceBest).Enabled(m.Recording.Layout() != nil)}
	if m.Recording.Ghost != "" {
		items = append(items, b.Item(command.SideBySide))
	}
	return items
}

func (m *Mode) isRaceable() bool { return m.Final().State != minefield.Ready }

func (m *Mode) techniqueButtons() [][]ui.Button {
	toggle := func(id string, c command.Name, on bool) ui.Button { return ui.Button{ID: id, Command: c, Latched: on} }
	return [][]ui.Button{
		{toggle("button.odds", command.Odds, m.advice.ShowsOdds()), toggle("button.heat", command.Heat, m.showsHeat)},
		{toggle("button.trail", command.Trail, m.showsTrail), toggle("button.pace", command.PaceGraph, m.graph != nil)},
		{{ID: "button.review", Command: command.Review}, {ID: "button.fewest", Command: command.FewestClicks}},
	}
}

// showsNeedless reports whether such clicks are marked on the board. On a highlight they would hide the proof.
func (m *Mode) showsNeedless() bool { return !m.hidesWaste && m.standsOn == noMark && !m.brief }

// drawTechnique adds the needless clicks and the pointer's last few seconds, where they are turned on.
func (m *Mode) drawTechnique(p *board.Picture) {
	if m.showsNeedless() {
		m.mark(p, m.Game, 0, m.Fed())
	}
	if m.showsTrail {
		since := func(age time.Duration) int {
			return sort.Search(m.Fed(), func(i int) bool { return m.At()-m.TimeOf(i) <= age })
		}
		first := max(since(trailTime)-1, m.Fed()-trailEvents, 0)
		p.Trail = board.Trail{Events: m.Recording.Events[first:m.Fed()], Recent: since(trailTime/4) - first, CellSize: m.Recording.CellSize}
	}
}
