package checking

import (
	"cmp"
	"image"
	"strconv"

	"minesweeper/internal/command"
	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
	"minesweeper/render"
)

// side is the column of questions beside the picture.
type side struct {
	size    [2]ui.Field
	closeUp ui.Photo
}

func (s *side) fillSize(size image.Point) {
	for axis, count := range [...]int{size.X, size.Y} {
		if text := strconv.Itoa(count); s.size[axis].Figures() != text {
			s.size[axis] = ui.NewField(text, 4)
		}
	}
}

// runSide keeps every part in its place whatever is asked, so that the answers stay under the pointer.
func (d *Dialog) runSide(u *ui.Context, f *ui.Flow) {
	const closeUpSide = 3*render.LineHeight + 6
	title, text := d.question()
	u.Heading(new(ui.Within(f.Take(render.LineHeight+ui.Gap))), u.Words.Text(title))
	closeUp, words := ui.CutLeft(f.Take(closeUpSide+render.LineHeight), closeUpSide)
	closeUp.Max.Y, words.Min.X = closeUp.Min.Y+closeUpSide, words.Min.X+2*ui.Gap
	if d.group() == nil {
		words = words.Union(closeUp)
	} else {
		cell := pixelsOf(d.reading.Grid.Cell(d.cell))
		show(u, &d.closeUp, d.reading.Picture, cell, u.Zoom().Rect(u.Well(closeUp)))
	}
	u.Paragraph(new(ui.Within(words)), u.Words.Say(text), u.Colors.Text)
	var extent ui.Part = ui.Text{Text: u.Words.Text("check.is_whole")}
	if d.asksExtent() {
		extent = ui.Heading(u.Words.Text("check.is_whole"))
	}
	pane := ui.Pane{d.answers(), ui.Rule{}, extent, d.extents(), ui.Rule{}, ui.Text{Text: u.Words.Text("check.grid")}}
	if call, pressed := pane.Run(u, f).(command.Call); pressed {
		call()
	}
	for axis, id := range [...]string{"custom.width", "custom.height"} {
		f.Take(ui.Gap)
		before := d.size[axis].Figures()
		u.Field(id, u.Labelled(f, id, f.Width-closeUpSide), &d.size[axis])
		if d.size[axis].Figures() != before {
			d.typeCount(axis)
		}
	}
}

func (d *Dialog) asksExtent() bool {
	return d.reading.IsSure() && d.reading.Extent == screenshot.Unclear
}

func (d *Dialog) question() (title string, text locale.Message) {
	r := d.reading
	switch g := d.group(); {
	case g == nil:
		return "check.where", locale.M("check.no_board")
	case !g.Sure:
		return "check.what", locale.M("check.left", len(r.Doubts()))
	case len(r.Doubts()) > 0:
		return "check.what", locale.M("check.others_left")
	case !r.Agrees:
		return "check.conflict", locale.M("check.find_conflict")
	case d.asksExtent():
		return "check.done", locale.M("check.no_frame")
	}
	return "check.done", locale.M("check.correct")
}

// answers latches the name that the group in question is known to have.
func (d *Dialog) answers() ui.ButtonRows {
	g := d.group()
	button := func(id string, name minefield.Cell) ui.Button {
		isSo := g != nil && g.Sure && g.Name == name
		return ui.Button{ID: id, Latched: isSo, Disabled: g == nil, Command: command.Call(func() { d.answer(name) })}
	}
	var numbers []ui.Button
	for number := minefield.Cell(1); number.IsOpen(); number++ {
		b := button(strconv.Itoa(int(number)), number)
		b.Label = b.ID
		numbers = append(numbers, b)
	}
	hidden := ui.Button{ID: "check.hidden", Disabled: g == nil, Command: command.Call(func() { d.tell((*naming.Group).Hidden) })}
	return ui.ButtonRows{
		numbers, {button("check.empty", 0), button("check.covered", minefield.Covered)}, {button("check.flag", minefield.Flagged), hidden},
	}
}

// typeCount takes a number of columns or rows, once it is one that the grid has room for.
func (d *Dialog) typeCount(axis int) {
	span := d.source.Grid[axis].Span()
	if count, err := strconv.Atoi(d.size[axis].Figures()); err == nil && count > 0 && count <= min(minefield.MaxSide, int(span.Length/fewestPixels)) {
		d.source.Grid[axis] = lattice.Over(span, count)
		d.snap(true)
	}
}

func (d *Dialog) extents() (radios ui.Radios) {
	for _, extent := range [...]screenshot.Extent{screenshot.Whole, screenshot.Part} {
		id := map[screenshot.Extent]string{screenshot.Whole: "check.whole", screenshot.Part: "check.part"}[extent]
		radios = append(radios, ui.Button{ID: id, Latched: cmp.Or(d.source.Said, d.reading.Extent) == extent, Command: command.Call(func() {
			d.source.Said = extent
			d.reread(screenshot.Source.Read)
		})})
	}
	return radios
}
