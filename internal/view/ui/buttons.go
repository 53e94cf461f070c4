package ui

import "image"

// ToolGap is the space between buttons beside the board.
const ToolGap = 3

func (u *Context) buttonMetrics() (height, gap, padding, least int) {
	if u.inDialog() {
		return ButtonHeight, Gap + 2, 16, 68
	}
	return ToolHeight, ToolGap, 14, 0
}

// Buttons is the one way to lay buttons out. Each row takes one line, whatever the language. It
// gives the button that was pressed, or the zero one.
func (u *Context) Buttons(f *Flow, align Align, rows ...[]Button) (pressed Button) {
	height, gap, _, _ := u.buttonMetrics()
	for i, row := range rows {
		if i > 0 {
			f.Take(gap)
		}
		line, widths := f.Take(height), u.buttonWidths(row, f.Width, align == Justified)
		line.Min.X += (f.Width - sum(widths, len(row), gap)) * int(align) / 2
		for j, b := range row {
			var box image.Rectangle
			box, line = CutLeft(line, widths[j])
			line.Min.X += gap
			if u.Button(b, box) {
				pressed = b
			}
		}
	}
	return pressed
}

// ButtonsWidth gives what a row of buttons takes of some room.
func (u *Context) ButtonsWidth(row []Button, room int) int {
	_, gap, _, _ := u.buttonMetrics()
	return sum(u.buttonWidths(row, room, false), len(row), gap)
}

// widths is an array, so that a frame allocates nothing.
type widths [8]int

func sum(w widths, count, gap int) int {
	total := max(count-1, 0) * gap
	for _, each := range w[:count] {
		total += each
	}
	return total
}

// buttonWidths gives the buttons one width if they fit so. Otherwise they share the room by their labels.
func (u *Context) buttonWidths(row []Button, room int, fills bool) (w widths) {
	const leastPadding = 6
	_, gap, padding, least := u.buttonMetrics()
	widest, count := 0, len(row)
	for i, b := range row {
		w[i] = u.Measure(u.LabelOf(b))
		widest = max(widest, w[i])
	}
	if count == 0 {
		return w
	}
	if share := (room+gap)/count - gap; widest+leastPadding <= share {
		for i := range row {
			w[i] = min(max(widest+padding, least), share)
		}
		if !fills {
			return w
		}
	}
	spare := room - sum(w, count, gap)
	if !fills {
		spare = min(spare, count*padding)
	}
	for i := range row {
		w[i] += (i+1)*spare/count - i*spare/count
	}
	return w
}
