package speech

import (
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/mode"
)

// replaySteps gives the step of the cursor that each of a replay's stands for.
func replaySteps() map[command.Name]command.Name {
	return map[command.Name]command.Name{
		command.ReplayCursorLeft: command.CursorLeft, command.ReplayCursorRight: command.CursorRight,
		command.ReplayCursorUp: command.CursorUp, command.ReplayCursorDown: command.CursorDown,
	}
}

func isStep(name command.Name) bool {
	switch name {
	case command.CursorLeft, command.CursorRight, command.CursorUp, command.CursorDown, command.RowStart, command.RowEnd:
		return true
	}
	return replaySteps()[name] != ""
}

// Await takes note of a key's command, to say so if nothing comes of it.
func (t *Teller) Await(name command.Name) {
	acts := []command.Name{
		command.OpenCell, command.FlagCell, command.Hint, command.Odds, command.Review, command.Back,
		command.StepBack, command.StepForward, command.PreviousMark, command.NextMark,
	}
	if isStep(name) || slices.Contains(acts, name) {
		t.awaited = name
	}
}

// Do carries out a command of playing by ear.
func (t *Teller) Do(name command.Name, s board.Snapshot, around mode.Surroundings) {
	at := around.Cursor.Cell
	switch step := replaySteps()[name]; {
	case step != "":
		around.Cursor.Move(step, s.Size, around.Camera)
	case name == command.SayAgain && t.last != "":
		t.say(t.last)
	case name == command.SayText, name == command.SayAgain:
		t.say(onShow(t.told)...)
	case name == command.SpeechDetail:
		all := settings.Details()
		next := all[(slices.Index(all, t.Env.Settings.Speech)+1)%len(all)]
		t.Env.Post(settings.Change(func(s *settings.Settings) { s.Speech = next }))
		t.say(s.Words.Say(next.Message()))
	case s.Hidden:
		t.say(s.Words.Text("strip.paused"))
	case name == command.SayAround:
		t.say(neighbours(s, at))
	case name == command.SayNeeds:
		t.say(needs(s, at))
	case name == command.SayRow:
		t.say(line(s, at, image.Pt(1, 0)))
	case name == command.SayColumn:
		t.say(line(s, at, image.Pt(0, 1)))
	case name == command.SayGame:
		t.say(state(s), progress(s))
	case name == command.NextNumber, name == command.PreviousNumber:
		if t.jump(s, around, name == command.NextNumber, s.IsUnfinished, "speech.no_numbers") && !s.Needs {
			t.say(needs(s, around.Cursor.Cell))
		}
	default:
		t.jump(s, around, name == command.NextMarked, isMarked(s), "speech.no_marks")
	}
}

// isMarked takes the numbers inside a frame for marked only if no cell has a mark of its own.
func isMarked(s board.Snapshot) func(image.Point) bool {
	cells, frame := map[image.Point]bool{}, image.Rectangle{}
	for _, m := range s.Marks {
		if m.Kind == board.Area {
			frame = grid.One(m.Cell).Union(grid.One(m.Cell.Add(m.Reach)))
		} else if m.Kind != board.Mute {
			cells[m.Cell] = true
		}
	}
	if len(cells) == 0 {
		return func(at image.Point) bool { return at.In(frame) && s.IsUnfinished(at) }
	}
	return func(at image.Point) bool { return cells[at] }
}

// jump moves the cursor to the next cell that suits, row by row and round the board, and reports whether there was one.
func (t *Teller) jump(s board.Snapshot, around mode.Surroundings, forward bool, suits func(image.Point) bool, none string) bool {
	from, count, step := around.Cursor.Cell, len(s.Cells), 1
	if !forward {
		step = count - 1
	}
	for i, left := grid.Index(s.Size, from), count; left > 0; left-- {
		i = (i + step) % count
		to := grid.Point(s.Size, i)
		if !suits(to) {
			continue
		}
		if to == from {
			t.say(s.Words.Text("speech.only_one", s.Name(to)))
		}
		around.Cursor.Cell = to
		around.Camera.Follow(to)
		return true
	}
	t.say(s.Words.Text(none))
	return false
}
