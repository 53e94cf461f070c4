package dialog

import (
	"image"
	"strings"

	"minesweeper/internal/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
)

const (
	spriteSide  = 16
	patchSide   = 3 * spriteSide
	sketchWidth = 2*patchSide + spriteSide
)

// sketch is a rule with two patches of a board, drawn as rows split by "/".
type sketch struct {
	text          string // a message ID
	before, after string
	click         *image.Point
}

func (h *Help) sketches() []sketch {
	rules := h.Edition.Rules
	all := []sketch{{"help.goal", "###/#2#/###", "#*#/#2#/##*", nil}}
	if !rules.NoFlags {
		all = append(all, sketch{"help.flags", "011/01#/011", "011/01F/011", new(image.Pt(2, 1))})
	}
	if !rules.NoChords {
		text := "help.chords"
		if h.ClickChords {
			text = "help.click_chords"
		}
		all = append(all, sketch{text, "F##/11#/###", "F11/111/111", new(image.Pt(1, 1))})
	}
	return all
}

func (h *Help) rules(u *ui.Context, f *ui.Flow) {
	for _, s := range h.sketches() {
		h.patch(u, f.At, s.before)
		u.Icon(image.Rect(patchSide, 0, patchSide+spriteSide, patchSide).Add(f.At), ui.IconRight, u.Colors.Text)
		h.patch(u, f.At.Add(image.Pt(patchSide+spriteSide, 0)), s.after)
		if s.click != nil {
			tip := f.At.Add(s.click.Mul(spriteSide)).Add(image.Pt(10, 7))
			u.Art(tip, skin.Overlay(skin.Pointer), spriteSide)
		}
		beside(u, f, image.Pt(sketchWidth+2*ui.Gap, patchSide), s.text)
		f.Take(ui.Gap + 2)
	}
	u.Paragraph(f, u.Words.Text("help.start"), u.Colors.Text)
	if h.TapFlags && !h.Edition.Rules.NoFlags {
		f.Take(ui.Gap)
		u.Heading(f, u.Words.Text("help.tap"))
	}
	if house := h.Edition.HouseRules(); len(house) > 0 {
		f.Take(ui.Gap)
		u.Heading(f, u.Words.Text("help.house"))
		for _, id := range house {
			u.Icon(image.Rect(0, 1, 6, 14).Add(f.At), "###/###/###", u.Colors.Text)
			beside(u, f, image.Pt(9, 0), id)
		}
	}
}

// beside sets a text to the right of a picture of some size, and takes the height of the two.
func beside(u *ui.Context, f *ui.Flow, picture image.Point, id string) {
	write := func(f *ui.Flow) { u.Paragraph(f, u.Words.Text(id), u.Colors.Text) }
	height := u.Height(f.Width-picture.X, write)
	_, text := ui.CutLeft(f.Take(max(height, picture.Y)), picture.X)
	text.Min.Y += (text.Dy() - height) / 2
	write(new(ui.Within(text)))
}

func (h *Help) patch(u *ui.Context, at image.Point, rows string) {
	for i, sign := range strings.ReplaceAll(rows, "/", "") {
		cell, found := map[rune]minefield.Cell{'#': minefield.Covered, 'F': minefield.Flagged, '*': minefield.Mine}[sign]
		if !found {
			cell = minefield.Cell(sign - '0')
		}
		u.Art(at.Add(image.Pt(i%3, i/3).Mul(spriteSide)), skin.Cell(cell, h.Edition.Mooncakes), spriteSide)
	}
	u.Outline(image.Rect(0, 0, patchSide, patchSide).Add(at), u.Colors.Shadow)
}
