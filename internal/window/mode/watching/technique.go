package watching

import (
	"sort"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/menu"
	"minesweeper/minefield"
)

const (
	trailTime   = 3 * time.Second
	trailEvents = 3000 // some mice report a thousand times a second
)

// technique is what a replay shows of how the game was played.
type technique struct {
	wasted     []play.Waste
	hidesWaste bool
	showsTrail bool
	graph      *ui.Chart // nil while it is hidden
	fewest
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
		m.toggleFewest()
	default:
		return false
	}
	m.brief = false
	return true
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
		b.Item(command.FewestClicks).Checked(m.played != nil).Enabled(m.Recording.Layout() != nil),
	}
}

func (m *Mode) raceItems(b menu.Builder) []ui.Item {
	items := []ui.Item{b.Item(command.Race).Enabled(m.isRaceable()), b.Item(command.RaceBest).Enabled(m.Recording.Layout() != nil)}
	if m.Recording.Ghost != "" {
		items = append(items, b.Item(command.SideBySide))
	}
	return items
}

func (m *Mode) isRaceable() bool { return m.played == nil && m.Final().State != minefield.Ready }

func (m *Mode) techniqueButtons() [][]ui.Button {
	toggle := func(id string, c command.Name, on bool) ui.Button { return ui.Button{ID: id, Command: c, Latched: on} }
	return [][]ui.Button{
		{toggle("button.odds", command.Odds, m.advice.ShowsOdds()), toggle("button.heat", command.Heat, m.showsHeat)},
		{toggle("button.trail", command.Trail, m.showsTrail), toggle("button.pace", command.PaceGraph, m.graph != nil)},
		{{ID: "button.review", Command: command.Review}, toggle("button.fewest", command.FewestClicks, m.played != nil)},
	}
}

// isCrossed reports whether a wasted click has its cross on the board. On a mark it would hide the proof.
func (m *Mode) isCrossed(waste play.Waste) bool {
	return !m.hidesWaste && m.mark == noMark && !m.brief && m.Game.Holds(waste.Cell) && m.Game.Cell(waste.Cell) != minefield.HitMine
}

func (m *Mode) wastedSoFar() []play.Waste {
	return m.wasted[:sort.Search(len(m.wasted), func(i int) bool { return m.wasted[i].Event >= m.Fed() })]
}

// drawTechnique adds the wasted clicks and the pointer's last few seconds, where they are turned on.
func (m *Mode) drawTechnique(p *board.Picture) {
	for _, waste := range m.wastedSoFar() {
		if m.isCrossed(waste) {
			p.Mark(board.Wasted, waste.Cell)
		}
	}
	if m.showsTrail {
		since := func(age time.Duration) int {
			return sort.Search(m.Fed(), func(i int) bool { return m.At()-m.TimeOf(i) <= age })
		}
		first := max(since(trailTime)-1, m.Fed()-trailEvents, 0)
		p.Trail = board.Trail{Events: m.Recording.Events[first:m.Fed()], Recent: since(trailTime/4) - first, CellSize: m.Recording.CellSize}
	}
}
