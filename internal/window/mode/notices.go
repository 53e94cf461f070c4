package mode

import (
	"cmp"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
)

// Notices are messages that stay in the strip until the next move, game or mode, or Esc.
type Notices struct {
	// Lasts reports whether the trouble of a message ID goes on. Until it ends, only Esc takes its notice away.
	Lasts func(id string) bool

	list []notice
}

type notice struct {
	locale.Message
	rank scene.Rank
}

// Warn adds news of trouble, unless it is there already.
func (n *Notices) Warn(m locale.Message) {
	if n.Lasts(m.ID) {
		n.Withdraw(m.ID) // or each unsaved game would add a line
	}
	if !slices.ContainsFunc(n.list, func(old notice) bool { return old.Error() == m.Error() }) {
		n.list = append(n.list, notice{Message: m, rank: scene.Trouble})
	}
}

// Inform answers the player's last request, in place of any earlier answer.
func (n *Notices) Inform(m locale.Message) {
	n.Clear()
	n.list = append(n.list, notice{Message: m, rank: scene.Answer})
}

// Clear takes away all but those that last, which from now on give way to what the player asks for.
func (n *Notices) Clear() {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !n.Lasts(old.ID) })
	for i := range n.list {
		n.list[i].rank = scene.Lingering
	}
}

// Dismiss takes them all away, and reports whether there were any.
func (n *Notices) Dismiss() (had bool) {
	had, n.list = len(n.list) > 0, nil
	return had
}

// AddTo shows the first of those that matter most. Trouble has a button that goes on to the next.
func (n *Notices) AddTo(strip *scene.Strip, words *locale.Catalog) {
	if len(n.list) == 0 {
		return
	}
	first := slices.MaxFunc(n.list, func(a, b notice) int { return cmp.Compare(a.rank, b.rank) })
	m := Worded(first.Message, first.rank, words)
	if m.IsError {
		done := ui.Button{ID: "button.ok", Command: command.Call(func() {
			n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.Error() == first.Error() })
		})}
		if len(n.list) > 1 {
			done.ID = "button.next"
		}
		m.Offers = []ui.Button{done}
	}
	strip.Show(m)
}

// Withdraw takes away the notices with an ID, as what they warned of is over.
func (n *Notices) Withdraw(id string) {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.ID == id })
}

// Worded gives a notice for the strip. Paths, which would leave no room for the cause, wait behind More.
func Worded(notice locale.Message, rank scene.Rank, words *locale.Catalog) scene.Message {
	m := scene.Message{Rank: rank, Text: words.Sentence(notice.Brief()), IsError: rank != scene.Answer}
	if whole := words.Sentence(notice); whole != m.Text {
		m.More = scene.ShowWhole(whole)
	}
	return m
}
