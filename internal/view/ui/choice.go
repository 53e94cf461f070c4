package ui

import (
	"cmp"
	"image"
	"image/color"

	"minesweeper/input"
	"minesweeper/internal/sys/access"
)

const (
	// ChoiceHeight is the height of a check box or a radio button.
	ChoiceHeight = 17
	// ChoiceIndent is the width that one takes beside its text.
	ChoiceIndent = 20
	// TabsHeight is the height that [Context.Tabs] takes from its box, margins included.
	TabsHeight = tabHeight + 2*PageMargin
	// PageMargin is what it takes from each side.
	PageMargin = 6

	tabHeight = 20
	tickSize  = 13
)

// The layers of a radio button.
const (
	radioField  Icon = "    ####    /  ########  / ########## / ########## /############/############/############/############/ ########## / ########## /  ########  /    ####    "
	radioShadow Icon = "    ####    /  ##    ##  / #          / #          /#           /#           /#           /#           / #          / #          /            /            "
	radioDark   Icon = "            /    ####    /  ##    ##  /  #         / #          / #          / #          / #          /  #         /  #         /            /            "
	radioLight  Icon = "            /            /          # /          # /           #/           #/           #/           #/          # /          # /  ##    ##  /    ####    "
	radioDot    Icon = " ## /####/####/ ## "
)

// CheckBox runs a box that is ticked while on, and reports a change. Any arguments fill its label in.
func (u *Context) CheckBox(id string, r image.Rectangle, on *bool, args ...any) (changed bool) {
	sign, down, changed := u.choice(Widget{ID: id, Role: access.CheckBox, Label: u.Words.Text(id, args...), Box: r, State: access.Checked.If(*on)}, tickSize)
	*on = *on != changed
	u.tickBox(sign, *on, down)
	return changed
}

func (u *Context) tickBox(sign image.Rectangle, on, down bool) {
	inside := u.Well(sign)
	if down {
		u.Fill(inside, u.Colors.Surface)
	}
	if on {
		u.Icon(inside, iconCheck, u.Colors.FieldText)
	}
}

// Forced draws a check box that is ticked and greyed.
func (u *Context) Forced(id string, r image.Rectangle) {
	sign, _, _ := u.choice(Widget{ID: id, Role: access.CheckBox, Box: r, State: access.Checked, Disabled: true}, tickSize)
	u.Sunken(sign)
	u.Icon(sign, iconCheck, u.Colors.DimText)
}

// Radio runs one button of a group, and reports that the user picked it.
func (u *Context) Radio(id string, r image.Rectangle, chosen bool) (picked bool) {
	sign, down, picked := u.choice(Widget{ID: id, Role: access.Radio, Box: r, State: access.Checked.If(chosen)}, 12)
	field := u.Colors.Field
	if down {
		field = u.Colors.Surface
	}
	layer := func(icon Icon, ink color.RGBA) {
		u.dots(sign, string(icon), u.Scale(), func(byte) color.RGBA { return ink })
	}
	layer(radioField, field)
	layer(radioShadow, u.Colors.Shadow)
	layer(radioDark, u.Colors.Outline)
	layer(radioLight, u.Colors.Light)
	if chosen {
		layer(radioDot, u.Colors.FieldText)
	}
	return picked
}

// choice runs the text of a check box or radio button, and gives the square for its sign.
func (u *Context) choice(w Widget, size int) (sign image.Rectangle, down, picked bool) {
	r, text, ink := w.Box, cmp.Or(w.Label, u.Words.Text(w.ID)), u.Colors.Text
	if w.Disabled {
		ink = u.Colors.DimText
	}
	_, label := CutLeft(r, ChoiceIndent-2)
	label.Max.X = min(label.Max.X, label.Min.X+u.Measure(text))
	w.Box.Max = label.Max
	down, picked = u.Click(w)
	u.Label(label, text, Left, ink)
	u.FocusRing(w.ID, image.Rect(label.Min.X-2, r.Min.Y, label.Max.X+2, r.Max.Y), u.Colors.Text)
	return image.Rect(0, 0, size, size).Add(r.Min.Add(image.Pt(0, (r.Dy()-size)/2))), down, picked
}

// Tabs fills a box with a row of tabs over a page. Titles are message IDs. It gives the inside of
// the page, and reports a change of index. Ctrl+Tab turns the page from any widget.
func (u *Context) Tabs(id string, r image.Rectangle, titles []string, index *int) (inside image.Rectangle, changed bool) {
	before, count := *index, len(titles)
	row, page := CutTop(r, tabHeight)
	tab := func(index int) (box image.Rectangle) {
		_, rest := CutLeft(row, 2)
		for _, title := range titles[:index+1] {
			box, rest = CutLeft(rest, u.Measure(u.Words.Text(title))+14)
		}
		return box
	}
	grabbed, focused := u.control(Widget{ID: id, Role: access.Tabs, Label: u.Words.Text("widget.pages"), Box: row})
	for i, title := range titles {
		if n, chosen := u.node(), i == *index; n != nil {
			u.addPart(n, access.Node{Role: access.Tab, Name: u.Words.Text(title), Box: tab(i), State: access.Selected.If(chosen)}, i, count, focused && chosen)
		}
		if grabbed && u.over(tab(i)) {
			*index = i
		}
	}
	switch {
	case focused && u.Pressed("Right"), u.Stroked(input.Ctrl, "Tab"), u.Stroked(input.Ctrl, "PgDn"):
		*index = (*index + 1) % count
	case focused && u.Pressed("Left"), u.Stroked(input.Ctrl|input.Shift, "Tab"), u.Stroked(input.Ctrl, "PgUp"):
		*index = (*index + count - 1) % count
	}
	if *index != before {
		u.focus = id // the widget that had the keyboard may be gone
	}

	u.Raised(page)
	for i, title := range titles {
		if box := tab(i); i != *index {
			box.Min.Y += 2
			u.tab(box, title)
		}
	}
	front := tab(*index)
	front = image.Rect(front.Min.X-2, front.Min.Y, front.Max.X+2, front.Max.Y+1)
	u.tab(front, titles[*index])
	u.FocusRing(id, image.Rect(front.Min.X+3, front.Min.Y+3, front.Max.X-4, front.Max.Y-2), u.Colors.Text)
	return page.Inset(PageMargin), *index != before
}

func (u *Context) tab(r image.Rectangle, title string) {
	p, c := u.pen(r), u.Colors
	left, top, right, bottom := p.box.Min.X, p.box.Min.Y, p.box.Max.X, p.box.Max.Y
	p.Fill(p.box, c.Surface)
	p.Fill(image.Rect(left, top+2, left+1, bottom), c.Light)
	p.Fill(image.Rect(left+1, top+1, left+2, top+2), c.Light)
	p.Fill(image.Rect(left+2, top, right-2, top+1), c.Light)
	p.Fill(image.Rect(right-2, top+1, right-1, top+2), c.Outline)
	p.Fill(image.Rect(right-1, top+2, right, bottom), c.Outline)
	p.Fill(image.Rect(right-2, top+2, right-1, bottom), c.Shadow)
	r.Min.Y += 2
	u.Label(r, u.Words.Text(title), Centre, c.Text)
}
