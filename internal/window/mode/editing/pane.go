package editing

import (
	"fmt"
	"strings"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/menu"
	"minesweeper/minefield"
)

// Strip implements [mode.Mode].
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	const height = 264
	strip := scene.Strip{PaneHeight: height}
	if trouble, is := m.trouble(); is {
		strip.Show(scene.Message{Rank: scene.Advice, Text: words.Say(trouble), IsError: true})
	} else if m.advises() {
		m.advice.AddTo(&strip, words, m.env, m.cursor.Pointed(m.env.Pointer, &m.camera), nil)
	}
	if m.makesBoard {
		strip.Say(scene.Status, words.Text("editor.how_board"))
	} else {
		strip.Say(scene.Status, words.Text("editor.how_position"))
	}
	strip.PaneButtons, strip.Pane = m.buttons(), ui.Pane{m.parts(), m.tools(words), ui.Text{Text: m.facts(words)}}
	return strip
}

// facts gives the level of the part on show, and a board's measures.
func (m *Mode) facts(words *locale.Catalog) string {
	level := m.shown.Level()
	facts := []string{words.Text("editor.level", level.Size.X, level.Size.Y, level.Mines)}
	switch {
	case !m.makesBoard && m.beyond != 0:
		return words.Text("editor.level_part", level.Size.X, level.Size.Y)
	case !m.makesBoard && !m.stated:
		return words.Text("editor.level_unknown", level.Size.X, level.Size.Y)
	case !m.makesBoard || !m.measured:
		return facts[0]
	case m.grade == "":
		facts = append(facts, words.Text("editor.needs_guess"))
	default:
		facts = append(facts, words.Text("editor.grade", caption.Grade(words, m.grade)))
	}
	if m.env.Settings.Advanced {
		facts = append(facts, words.Text("editor.bv3", m.bv3))
	}
	return strings.Join(facts, "\n")
}

// parts gives the buttons that turn to the position and to the board.
func (m *Mode) parts() ui.ButtonRows {
	part := func(id string, isBoard bool) ui.Button {
		return ui.Button{ID: id, Latched: m.makesBoard == isBoard, Command: command.Call(func() { m.makesBoard = isBoard })}
	}
	return ui.ButtonRows{{part("editor.position", false), part("editor.board", true)}}
}

func (m *Mode) buttons() ui.ButtonRows {
	rows := ui.ButtonRows{{{ID: "editor.size", Command: command.SizeAndMines}}, {
		{ID: "editor.undo", Command: command.Undo, Disabled: len(m.done) == 0},
		{ID: "editor.redo", Command: command.Redo, Disabled: len(m.undone) == 0},
	}}
	if m.advises() {
		rows = append(rows, []ui.Button{{ID: "editor.hint", Command: command.Hint}, {ID: "editor.odds", Command: command.Odds, Latched: m.showsOdds()}})
	}
	if m.advises() && m.reading != nil {
		rows = append(rows, []ui.Button{{ID: "editor.check", Command: command.CheckPicture}})
	}
	return append(rows, []ui.Button{{ID: "editor.play", Command: command.SameBoard}, {ID: "button.close", Command: command.Back}})
}

func (m *Mode) tools(words *locale.Catalog) (all ui.Swatches) {
	add := func(id string, look minefield.Cell, chosen bool, choose command.Call) *ui.Swatch {
		all = append(all, ui.Swatch{
			Button: ui.Button{ID: fmt.Sprint(id, look), Latched: chosen, Command: choose},
			Label:  words.Text(id), Sprite: skin.Cell(look, m.Surroundings().Edition.Mooncakes),
		})
		return &all[len(all)-1]
	}
	if m.makesBoard {
		add("editor.tool_mine", minefield.Mine, !m.setsStart, func() { m.setsStart = false })
		add("editor.tool_start", 0, m.setsStart, func() { m.setsStart = true }).Over = skin.Overlay(skin.Start)
		return all
	}
	addSetter := func(id string, cell minefield.Cell) {
		sets := tool{sets: true, cell: cell}
		add(id, cell, m.tool == sets, func() { m.tool = sets })
	}
	add("editor.tool_count", 0, !m.tool.sets, func() { m.tool = tool{} }).Icon = ui.IconPlus
	addSetter("editor.tool_cover", minefield.Covered)
	addSetter("editor.tool_flag", minefield.Flagged)
	for number := range minefield.Covered {
		addSetter("editor.tool_number", number)
		all[len(all)-1].Label += fmt.Sprintf(" (%d)", number)
	}
	return all
}

// Menu implements [mode.Mode].
func (m *Mode) Menu(b menu.Builder) menu.Own {
	hasAnswer := m.advises() && m.advice.ShowsHint()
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
				b.Item(command.PartOfBoard).Checked(m.beyond != 0).Enabled(m.advises()),
				b.Item(command.MakeBoard).Checked(m.makesBoard),
				ui.Item{},
				b.Item(command.NextProblem).Enabled(!m.makesBoard && len(m.conflict) > 0),
				b.Item(command.CheckPicture).Enabled(m.reading != nil),
			),
			b.Labelled("menu.close_editor", command.Back),
		},
		File: []ui.Item{b.Item(command.SaveFile), b.Item(command.CopyBoard), b.Item(command.CopySpoilers).Enabled(m.makesBoard)},
		Learn: []ui.Item{
			b.Item(command.Hint).Enabled(m.advises()),
			b.Item(command.Odds).Checked(m.showsOdds()).Enabled(m.advises()),
			b.Item(command.CopyAnswer).Enabled(hasAnswer),
			b.Item(command.SaveAnswer).Enabled(hasAnswer),
		},
	}
}
