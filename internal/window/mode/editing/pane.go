package editing

import (
	"image"
	"strconv"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/menu"
	"minesweeper/minefield"
)

const (
	rowHeight   = 19
	swatchSide  = 24 // a cell, and a frame that shows which is chosen
	swatchesRow = 6
)

// Strip implements [mode.Mode].
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	strip := scene.Strip{Reserved: true}
	if trouble, is := m.trouble(); is {
		strip.Lines = append(strip.Lines, scene.Line{Text: words.Say(trouble), IsError: true})
	} else if m.advises() {
		strip.Say(m.advice.Say(words, m.cursor.Pointed(m.env.Pointer, &m.camera), m.env.Slow)...)
	}
	switch {
	case len(strip.Lines) > 0:
	case m.makesBoard:
		strip.Say(words.Text("editor.how_board"))
	default:
		strip.Say(words.Text("editor.how_position"))
	}
	p := &pane{Mode: m, mooncakes: m.Surroundings().Edition.Mooncakes, facts: m.facts(words)}
	strip.Pane = p.run
	return strip
}

// facts gives the level of the part on show, and a board's measures.
func (m *Mode) facts(words *locale.Catalog) []string {
	level := m.shown.Level()
	facts := []string{words.Text("editor.level", level.Size.X, level.Size.Y, level.Mines)}
	switch {
	case !m.makesBoard && !m.stated:
		facts[0] = words.Text("editor.level_unknown", level.Size.X, level.Size.Y)
	case !m.makesBoard:
	case !m.measured:
		facts = append(facts, " ", " ") // the buttons below stay where they are
	case m.grade == "":
		facts = append(facts, words.Text("editor.bv3", m.bv3), words.Text("editor.needs_guess"))
	default:
		facts = append(facts, words.Text("editor.bv3", m.bv3), words.Text("editor.grade", caption.Grade(words, m.grade)))
	}
	return facts
}

// pane is the editor's controls.
type pane struct {
	*Mode
	mooncakes bool
	facts     []string

	u    *ui.Context
	f    *ui.Flow
	used command.Command
}

// button is one of the pane. One that is off is dim, and does nothing.
type button struct {
	id           string
	name         command.Name
	latched, off bool
}

func (p *pane) run(u *ui.Context, f *ui.Flow) command.Command {
	p.u, p.f, p.used = u, f, nil
	p.buttons(
		button{id: "editor.position", name: turnTo(p.makesBoard), latched: !p.makesBoard},
		button{id: "editor.board", name: turnTo(!p.makesBoard), latched: p.makesBoard},
	)
	if f.Take(ui.Gap); p.makesBoard {
		p.boardTools()
	} else {
		p.positionTools()
	}
	f.Take(ui.Gap)
	for _, fact := range p.facts {
		u.Paragraph(f, fact, u.Colors.Text)
	}
	f.Take(ui.Gap)
	p.buttons(button{id: "editor.size", name: command.SizeAndMines})
	p.buttons(
		button{id: "editor.undo", name: command.Undo, off: len(p.done) == 0},
		button{id: "editor.redo", name: command.Redo, off: len(p.undone) == 0},
	)
	switch {
	case p.makesBoard:
	case len(p.doubtful) > 0:
		p.buttons(button{id: "editor.next", name: command.NextProblem}, button{id: "editor.accept", name: command.AcceptCells})
	default:
		p.buttons(
			button{id: "editor.hint", name: command.Hint, off: !p.advises()},
			button{id: "editor.odds", name: command.Odds, latched: p.advises() && p.advice.ShowsOdds(), off: !p.advises()},
		)
	}
	p.buttons(button{id: "editor.play", name: command.SameBoard}, button{id: "button.close", name: command.Back})
	return p.used
}

// turnTo gives the command of a tab: none for the one that is chosen.
func turnTo(isOther bool) command.Name {
	if isOther {
		return command.MakeBoard
	}
	return ""
}

// buttons shares a row equally.
func (p *pane) buttons(row ...button) {
	const gap = 2
	u, box := p.u, p.f.Take(rowHeight)
	for i, b := range row {
		r, ink := box, u.Colors.Text
		r.Min.X, r.Max.X = box.Min.X+i*(box.Dx()+gap)/len(row), box.Min.X+(i+1)*(box.Dx()+gap)/len(row)-gap
		if b.off {
			ink = u.Colors.DimText
		}
		if u.Tool(b.id, r, b.latched, u.Colors.Surface, ink) && !b.off && b.name != "" {
			p.used = b.name
		}
	}
	p.f.Take(gap)
}

// swatch runs the button for a tool in a row of them, and gives the box of its cell.
func (p *pane) swatch(row image.Rectangle, i int, tip string, look minefield.Cell, chosen bool, choose func()) image.Rectangle {
	u := p.u
	r := image.Rect(0, 0, swatchSide, swatchSide).Add(row.Min).Add(image.Pt(i*(row.Dx()-swatchSide)/(swatchesRow-1), 0))
	if _, clicked := u.Click(tip+strconv.Itoa(int(look)), r); clicked {
		p.used = command.Call(choose)
	}
	if chosen {
		u.Fill(r, u.Colors.Highlight)
	}
	u.Fill(r.Inset(3), u.Colors.Shadow)
	u.Sprite(r.Inset(4), p.skin().Sheet, skin.Cell(look, p.mooncakes))
	u.Tip(r, u.Words.Text(tip))
	return r.Inset(4)
}

func (p *pane) positionTools() {
	row := p.f.Take(swatchSide)
	counter := p.swatch(row, 0, "editor.tool_count", 0, !p.tool.sets, func() { p.tool = tool{} })
	p.u.Icon(counter, ui.IconPlus, p.u.Colors.Text)
	for i, cell := range [...]minefield.Cell{minefield.Covered, minefield.Flagged, 0, 1, 2, 3, 4, 5, 6, 7, 8} {
		tip, sets := "editor.tool_number", tool{sets: true, cell: cell}
		switch cell {
		case minefield.Covered:
			tip = "editor.tool_cover"
		case minefield.Flagged:
			tip = "editor.tool_flag"
		}
		if i+1 == swatchesRow {
			row = p.f.Take(swatchSide)
		}
		p.swatch(row, (i+1)%swatchesRow, tip, cell, p.tool == sets, func() { p.tool = sets })
	}
}

func (p *pane) boardTools() {
	row := p.f.Take(swatchSide)
	p.swatch(row, 0, "editor.tool_mine", minefield.Mine, !p.setsStart, func() { p.setsStart = false })
	start := p.swatch(row, 1, "editor.tool_start", 0, p.setsStart, func() { p.setsStart = true })
	p.u.Sprite(start, p.skin().Sheet, skin.Overlay(skin.Start))
}

// Menu implements [mode.Mode].
func (m *Mode) Menu(b menu.Builder) menu.Own {
	return menu.Own{
		Game: []ui.Item{
			b.Item(command.NewGame),
			b.Labelled("menu.play_on", command.SameBoard),
			b.Submenu("menu.editor",
				b.Item(command.Undo).Enabled(len(m.done) > 0),
				b.Item(command.Redo).Enabled(len(m.undone) > 0),
				b.Labelled("menu.clear_all", command.NewPosition),
				ui.Item{},
				b.Item(command.SizeAndMines),
				b.Item(command.MakeBoard).Checked(m.makesBoard),
				ui.Item{},
				b.Item(command.NextProblem).Enabled(!m.makesBoard && len(m.problems()) > 0),
				b.Item(command.AcceptCells).Enabled(len(m.doubtful) > 0),
			),
			b.Labelled("menu.close_editor", command.Back),
		},
		File: []ui.Item{b.Item(command.SaveFile), b.Item(command.CopyBoard), b.Item(command.CopySpoilers).Enabled(m.makesBoard)},
		Help: []ui.Item{
			b.Item(command.Hint).Enabled(m.advises()),
			b.Item(command.Odds).Checked(m.advice.ShowsOdds()).Enabled(m.advises()),
		},
	}
}
