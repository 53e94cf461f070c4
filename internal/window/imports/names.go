package imports

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
)

const namesWidth = 340

// names is a list of players, in which a tick claims a name at once.
type names struct {
	companion *Companion
	players   []stats.Player
	list      ui.List
}

func (c *Companion) openNames() {
	c.Env.Keeper.Players(&c.listing, func(players []stats.Player) {
		c.Env.Post(dialog.Open{Dialog: &names{companion: c, players: players}})
	})
}

// Run implements [dialog.Dialog].
func (n *names) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "names.title", Width: namesWidth, Buttons: []string{"button.close"}}
	return dialog.CloseOnAnswer(u.Dialog(box, func(f *ui.Flow) { n.run(u, f, 12) }))
}

// run shows at most so many rows at once.
func (n *names) run(u *ui.Context, f *ui.Flow, most int) {
	u.Paragraph(f, u.Words.Text("names.which"), u.Colors.Text)
	f.Take(ui.Gap)
	event := u.List("names.title", f, min(max(len(n.players), 2), most), &n.list, ui.Table{
		Columns: []ui.Column{{Title: "names.me", Free: true}, {Title: "stats.games", Width: 60, Align: ui.Right, Free: true}},
		Rows:    len(n.players), Empty: u.Words.Text("names.none"), Inert: true,
		Ticked: func(row int) bool { return n.players[row].Mine },
		Cell: func(row, column int) string {
			if column == 0 {
				return caption.Player(u.Words, n.players[row].Name)
			}
			return u.Words.Text("unit.count", n.players[row].Games)
		},
	})
	if at := n.list.Selected; event == ui.Toggled {
		n.set(n.players[at:at+1], !n.players[at].Mine)
	}
	if len(n.players) < 2 {
		return
	}
	f.Take(ui.Gap)
	all := !slices.ContainsFunc(n.players, func(p stats.Player) bool { return !p.Mine })
	if u.CheckBox("names.all", f.Take(ui.ChoiceHeight), &all) {
		n.set(n.players, all)
	}
}

func (n *names) set(players []stats.Player, mine bool) {
	n.companion.claim(stats.Names(players), mine)
	for i := range players {
		players[i].Mine = mine
	}
}

// claim takes a player with games of their own from elsewhere for no newcomer. Only the first time
// turns the advanced figures on, so that they stay off if that is the choice.
func (c *Companion) claim(names []string, mine bool) {
	c.Env.Keeper.Claim(names, mine)
	if mine && !c.Env.Settings.NameClaimed {
		c.Env.Post(settings.Change(func(s *settings.Settings) { s.NameClaimed, s.Advanced, s.Experience = true, true, settings.HasWon }))
	}
	c.claimed(names, mine)
}
