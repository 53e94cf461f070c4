package ui

import (
	"image"
	"slices"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/access"
	"minesweeper/render"
)

// dropLines is the most choices in sight at once.
const dropLines = 14

// dropList is the open list of a drop-down. It lies over the other widgets, so it takes each
// event before them and is drawn after them.
type dropList struct {
	owner   string // "" if none is open
	choices []string
	anchor  image.Rectangle
	node    *access.Node // the owner's, in a pass that makes them
	box     image.Rectangle
	at, top int
	picked  bool // at is the answer, which the owner has yet to collect
}

// DropDown shows the chosen one of some texts, and the list of them all when clicked. It reports
// a change of index. It works only in a dialog.
func (u *Context) DropDown(id string, r image.Rectangle, choices []string, index *int) (changed bool) {
	if u.measuring() {
		return false
	}
	before, d := *index, &u.dropped
	if d.owner == id && d.picked {
		*index, *d = d.at, dropList{}
	}
	pressed, focused := u.control(Widget{ID: id, Role: access.DropDown, Box: r, State: access.Expanded.If(d.owner == id)})
	if n := u.node(); n != nil && len(choices) > 0 {
		n.Value = choices[max(min(*index, len(choices)-1), 0)]
	}
	opens := pressed || focused && (u.Pressed("Space", "F4") || u.Stroked(input.Alt, "Down"))
	if opens && len(choices) > 0 {
		*d = dropList{owner: id, at: max(*index, 0), top: *index - dropLines/2}
	} else if focused {
		*index = u.stepChoice(choices, *index)
	}
	*index = max(min(*index, len(choices)-1), 0)
	if d.owner == id {
		d.choices, d.anchor, d.node = choices, r, u.node()
	}

	inside := u.Well(r)
	text, arrow := CutLeft(inside, inside.Dx()-ScrollBarSize)
	u.Icon(u.buttonFace(arrow, u.active == id, u.Colors.Surface), IconDown, u.Colors.Text)
	ink := u.Colors.FieldText
	if focused && d.owner != id {
		u.Fill(text.Inset(1), u.Colors.Highlight)
		ink = u.Colors.HighlightText
	}
	if len(choices) > 0 {
		u.shortened(padded(text), choices[*index], Left, ink)
	}
	return *index != before
}

// Greyed stands in for a drop-down that has nothing to choose at the moment.
func (u *Context) Greyed(id string, r image.Rectangle, text string) {
	u.add(Widget{ID: id, Role: access.DropDown, Box: r, Value: text, Disabled: true})
	u.Sunken(r)
	label, arrow := CutLeft(r.Inset(2), r.Dx()-4-ScrollBarSize)
	u.shortened(padded(label), text, Left, u.Colors.DimText)
	u.Icon(arrow, IconDown, u.Colors.DimText)
}

// Choose is [Context.DropDown] over values. The present one is on offer even if it is not among them.
func Choose[T comparable](u *Context, id string, r image.Rectangle, value *T, values []T, name func(*locale.Catalog, T) string) (changed bool) {
	if !slices.Contains(values, *value) {
		values = append(slices.Clip(values), *value)
	}
	names, index := make([]string, len(values)), slices.Index(values, *value)
	for i, each := range values {
		names[i] = name(u.Words, each)
	}
	changed = u.DropDown(id, r, names, &index)
	*value = values[index]
	return changed
}

// stepChoice follows the keys that move through choices, and a typed first letter.
func (u *Context) stepChoice(choices []string, at int) int {
	switch {
	case u.Pressed("Up", "Left"):
		at--
	case u.Pressed("Down", "Right"):
		at++
	case u.Pressed("PgUp"):
		at -= dropLines
	case u.Pressed("PgDn"):
		at += dropLines
	case u.Pressed("Home"):
		at = 0
	case u.Pressed("End"):
		at = len(choices)
	case u.take(Typed):
		at = nextStartingWith(u.event.Text, at, len(choices), func(i int) string { return choices[i] })
	}
	return max(min(at, len(choices)-1), 0)
}

// nextStartingWith gives the first text after from, going round, that starts so; or else from.
func nextStartingWith(start string, from, count int, text func(int) string) int {
	for step := 1; step <= count; step++ {
		i := (from + step) % count
		if t := text(i); len(t) >= len(start) && strings.EqualFold(t[:len(start)], start) {
			return i
		}
	}
	return from
}

func (d *dropList) lines() int { return max((d.box.Dy()-2)/listRowHeight, 1) }

// parts gives the box of the rows, and that of the scroll bar, which may be empty.
func (d *dropList) parts() (rows, bar image.Rectangle) {
	inside := d.box.Inset(1)
	if len(d.choices) <= d.lines() {
		return inside, image.Rectangle{}
	}
	return CutLeft(inside, inside.Dx()-ScrollBarSize)
}

func (u *Context) dropBar() {
	d := &u.dropped
	if _, bar := d.parts(); !bar.Empty() {
		d.top = u.ScrollBar("dropped|", bar, Scroll{Offset: d.top, Page: d.lines(), Total: len(d.choices), Line: 1, Vertical: true})
	}
}

// dropInput gives the event to the open list, if there is one.
func (u *Context) dropInput() {
	d := &u.dropped
	if d.owner == "" || u.event.Kind == None || u.event.Kind == Close || u.measuring() {
		return
	}
	u.dropBar()
	u.widgets = u.widgets[:0] // the bar is listed when it is drawn
	rows, _ := d.parts()
	onRow := u.over(rows) && u.active != "dropped|"
	switch {
	case onRow && (u.take(Motion) || u.take(Press) || u.take(Release)):
		d.at = min(d.top+(u.Pointer().Y-rows.Min.Y)/listRowHeight, len(d.choices)-1)
		d.picked = u.event.Kind == Release
	case u.take(Wheel):
		d.top += u.event.Lines
	case u.take(Press), u.take(Cancel), u.Pressed("Esc"):
		*d = dropList{}
	case u.Pressed("Enter", "Space", "F4", "Tab"), u.Stroked(input.Alt, "Up"):
		d.picked = true
	case u.event.Kind == Key, u.event.Kind == Typed:
		d.at = u.stepChoice(d.choices, d.at)
		d.top = min(max(d.top, d.at-d.lines()+1), d.at)
	}
	u.used = true
}

// drawDropped places the open list under its owner, or as near as the window allows, and draws it.
func (u *Context) drawDropped() {
	d := &u.dropped
	if d.owner == "" {
		return
	}
	lines := min(len(d.choices), dropLines, max((u.window.Y-2)/listRowHeight, 1))
	size := image.Pt(d.anchor.Dx(), lines*listRowHeight+2)
	for _, choice := range d.choices {
		size.X = min(max(size.X, u.Measure(choice)+2*cellPadding+ScrollBarSize+2), u.window.X)
	}
	at := image.Pt(max(min(d.anchor.Min.X, u.window.X-size.X), 0), d.anchor.Max.Y)
	if at.Y+size.Y > u.window.Y {
		at.Y = d.anchor.Min.Y - size.Y
	}
	if at.Y < 0 { // it fits on neither side, so it scrolls on the larger
		above, below := d.anchor.Min.Y, u.window.Y-d.anchor.Max.Y
		lines = max((max(above, below)-2)/listRowHeight, 1)
		size.Y, at.Y = lines*listRowHeight+2, d.anchor.Max.Y
		if above > below {
			at.Y = above - size.Y
		}
	}
	d.box = image.Rectangle{Min: at, Max: at.Add(size)}
	d.top = max(min(d.top, len(d.choices)-lines), 0)

	u.Fill(d.box, u.Colors.Field)
	u.Outline(d.box, u.Colors.FieldText)
	box, _ := d.parts()
	rows := Within(box)
	for i := d.top; i < min(d.top+lines, len(d.choices)); i++ {
		row, ink := rows.Take(listRowHeight), u.Colors.FieldText
		if i == d.at {
			u.Fill(row, u.Colors.Highlight)
			ink = u.Colors.HighlightText
		}
		if d.node != nil {
			u.addPart(d.node, access.Node{Role: access.Item, Name: d.choices[i], Box: row, State: access.Selected.If(i == d.at)}, i, len(d.choices), i == d.at)
		}
		u.Label(padded(row), u.Shorten(d.choices[i], render.Regular, padded(row).Dx()), Left, ink)
	}
	u.dropBar()
}
