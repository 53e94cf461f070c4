package imports

import (
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/render"
)

// folders is the dialog that lists the watched folders.
type folders struct {
	companion *Companion
	list      ui.List
}

// Run implements [dialog.Dialog].
func (d *folders) Run(u *ui.Context) command.Command {
	c := d.companion
	paths := c.Env.Settings.WatchedFolders
	box := ui.Dialog{Title: "watch.title", Width: 420, Buttons: []string{"watch.add", "watch.remove", "names.button", "button.close"}}
	if len(paths) == 0 {
		box.Disabled = box.Buttons[1:3]
	} else {
		box.Default = "button.close"
	}
	answer := u.Dialog(box, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text("watch.how"), u.Colors.Text)
		f.Take(ui.Gap)
		u.List("watch.title", f, 5, &d.list, d.table(u, paths, f.Width))
		f.Take(ui.Gap)
		u.Running(func() { u.Shortened(f.Take(render.LineHeight), u.Words.Say(d.progress()), ui.Left, u.Colors.Text) })
	})
	switch answer {
	case "watch.add":
		return dialog.Open{Dialog: dialog.NewPickFolder("watch.pick", func(path string) {
			c.setWatched(path, true)
			d.list.Select(len(c.Env.Settings.WatchedFolders) - 1)
		})}
	case "watch.remove":
		c.setWatched(paths[d.list.Selected], false)
		return nil
	case "names.button":
		return command.MyNames
	}
	return dialog.CloseOnAnswer(answer)
}

func (d *folders) table(u *ui.Context, paths []string, width int) ui.Table {
	const stateWidth = 90
	return ui.Table{
		Columns: []ui.Column{{Title: "watch.folder", Free: true}, {Title: "watch.state", Width: stateWidth}},
		Rows:    len(paths), Empty: u.Words.Text("watch.none"), Inert: true,
		Cell: func(row, column int) string {
			switch {
			case column == 0:
				return u.Ending(locale.Plain(paths[row]), width-stateWidth-2*ui.ScrollBarSize)
			case d.companion.state.Gone[paths[row]]:
				return u.Words.Text("watch.missing")
			}
			return u.Words.Text("watch.watching")
		},
	}
}

func (d *folders) progress() locale.Message {
	switch c := d.companion; {
	case c.state.Left > 0:
		return locale.M("import.progress", c.state.Done, c.state.Done+c.state.Left)
	case c.imported > 0:
		return locale.M("watch.imported", locale.Count(c.imported))
	}
	return locale.Message{}
}
