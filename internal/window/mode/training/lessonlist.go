package training

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/store"
	"minesweeper/internal/teach/lesson"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

// lessonList is the dialog that starts a lesson. It opens on the first that is not finished.
type lessonList struct {
	course   []lesson.Lesson
	finished []string
	list     ui.List
}

func newLessonList(progress store.Training) *lessonList {
	l := &lessonList{course: lesson.Course(), finished: progress.Lessons}
	l.list.Selected = max(slices.IndexFunc(l.course, func(each lesson.Lesson) bool { return !slices.Contains(l.finished, each.ID) }), 0)
	return l
}

// Run implements [dialog.Dialog].
func (l *lessonList) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "training.lessons_title", Width: 240, Buttons: []string{"button.start", "button.close"}}
	var event ui.ListEvent
	answer := u.Dialog(box, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text("training.lessons_intro"), u.Colors.Text)
		f.Take(ui.Gap)
		event = u.List("training.lessons_title", f, len(l.course), &l.list, ui.Table{
			Columns: []ui.Column{{Width: 22, Align: ui.Right}, {}, {Width: 48}}, Rows: len(l.course),
			Cell: func(row, column int) string {
				state := ""
				if slices.Contains(l.finished, l.course[row].ID) {
					state = u.Words.Text("training.done")
				}
				return [...]string{u.Words.Text("unit.count", row+1), u.Words.Say(l.course[row].Title()), state}[column]
			},
		})
	})
	return startOrClose(event, answer, startLesson(l.list.Selected))
}

func startOrClose(event ui.ListEvent, answer string, start command.Command) command.Command {
	switch {
	case event == ui.Chosen, answer == "button.start":
		return dialog.Close{Then: start}
	case answer != "":
		return dialog.Close{}
	default:
		return nil
	}
}
