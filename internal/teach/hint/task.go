package hint

import "minesweeper/internal/locale"

// Way is how a player puts a flag on a cell, and takes it off.
type Way uint8

// The ways.
const (
	RightClick Way = iota
	LongPress
	FlagButton // flag mode is off, and its button is on show
	Tap        // a click flags, and a long press opens
	FlagMode   // a click flags, so none opens
)

func (w Way) words() locale.Message {
	return locale.M([...]string{
		RightClick: "way.right_click", LongPress: "way.long_press", FlagButton: "way.flag_button",
		Tap: "way.flag_mode", FlagMode: "way.flag_mode",
	}[w])
}

// ToFlag tells how to flag some mines.
func (w Way) ToFlag(mines int) locale.Message { return locale.M("hint.do_flag", mines, w.words()) }

// toOpen mends words that say to click a cell, where the click would flag it.
func (w Way) toOpen(words locale.Message) locale.Message {
	switch w {
	case FlagMode:
		return locale.Then(locale.M("hint.leave_flag_mode"), words)
	case Tap:
		return locale.M("hint.do_hold")
	}
	return words
}

// task is what a page leaves to do. It is worded last, as the way may change while the page is on show.
type task struct {
	safe, mines, wrongFlags int
	noFlags                 bool
}

// Told gives what the page says, and then what to do, if anything.
func (p Page) Told(way Way) locale.Message {
	if p.task == (task{}) {
		return p.message
	}
	return locale.Then(p.message, p.task.words(way))
}

func (t task) words(way Way) locale.Message {
	switch {
	case t.wrongFlags > 0:
		return locale.M("hint.do_unflag", t.wrongFlags, way.words())
	case t.mines == 0:
		return way.toOpen(locale.M("hint.do_open", t.safe))
	case t.safe == 0 && t.noFlags:
		return locale.M("hint.do_avoid", t.mines)
	case t.safe == 0:
		return way.ToFlag(t.mines)
	case t.noFlags:
		return way.toOpen(locale.M("hint.do_open_ticked"))
	default:
		return locale.Then(locale.M("hint.do_flag_marked", way.words()), way.toOpen(locale.M("hint.do_open_each")))
	}
}
