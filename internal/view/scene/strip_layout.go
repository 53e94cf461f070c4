package scene

import (
	"image"

	"minesweeper/internal/view/ui"
)

// stripPlace is where the strip lies, in device pixels, and how it is made to fit there.
type stripPlace struct {
	left, top, width, height int
	scale                    int
	lines                    []ui.Text
	plain                    bool // it has its own scale and lines
}

func (s *Scene) stripHeight(strip Strip, width, scale int) int {
	height, _ := strip.run(s.trial(scale), image.Point{}, width/scale)
	return height * scale
}

// trial gives widgets that are only measured.
func (s *Scene) trial(scale int) *ui.Context {
	s.measuring.Begin(s.Frame.Canvas(scale).Muted(), s.Theme(), ui.Event{Kind: ui.Measure})
	return &s.measuring
}

// furniture gives the strip without what comes and goes. A replay keeps that of the game that it
// covers, so that its board lies in the same place.
func (s *Scene) furniture() Strip {
	if s.Strip.Transport != nil {
		return Strip{Rows: s.lastRows, Reserved: s.Strip.Reserved}
	}
	return Strip{Rows: s.Strip.Rows, Reserved: s.Strip.Reserved}
}

// chooseStrip places the strip under a game area, in a window that can be no larger than size.
func (s *Scene) chooseStrip(area image.Rectangle, size image.Point) stripPlace {
	place, found := s.squeezeStrip(area, size.X, size.Y-area.Min.Y-s.rowsHeight(area))
	if !found { // the board gives way anyway
		place, _ = s.squeezeStrip(area, size.X, size.Y/3)
	}
	return place
}

// squeezeStrip tries the area's width, the window's, lines run together, and then smaller text.
func (s *Scene) squeezeStrip(area image.Rectangle, width, room int) (place stripPlace, found bool) {
	try := func(left, width, scale int, lines []ui.Text) bool {
		strip := s.Strip
		strip.Lines = lines
		place = stripPlace{left: left, width: width, scale: scale, lines: lines, height: s.stripHeight(strip, width, scale)}
		place.plain = scale == s.Scale && len(lines) == len(s.Strip.Lines)
		return place.height <= room
	}
	for scale := s.Scale; scale > 0; scale-- {
		if try(area.Min.X, area.Dx(), scale, s.Strip.Lines) || try(0, width, scale, s.Strip.Lines) ||
			try(0, width, scale, runTogether(s.Strip.Lines)) {
			return place, true
		}
	}
	return place, false
}

// spillLines moves the strip's lines to the pane, if they have no room under the board and the
// pane has room beside it.
func (s *Scene) spillLines(area image.Rectangle, size image.Point) {
	core := s.core(area)
	if len(s.Strip.Lines) == 0 || size.X-core.Max.X < s.paneWidth(0) {
		return
	}
	if core.Min.Y+s.rowsHeight(core)+s.stripHeight(s.Strip, area.Dx(), s.Scale) > size.Y {
		for _, line := range s.Strip.Lines {
			s.Strip.Pane = append(s.Strip.Pane, line)
		}
		s.Strip.Lines, s.Strip.WidePane = nil, true
	}
}

// runTogether joins neighbouring paragraphs of one colour that take no click.
func runTogether(lines []ui.Text) (joined []ui.Text) {
	for _, line := range lines {
		if last := len(joined) - 1; last >= 0 && joined[last].IsError == line.IsError && joined[last].Link == "" && line.Link == "" {
			joined[last].Text += "   " + line.Text
		} else {
			joined = append(joined, line)
		}
	}
	return joined
}
