package mode

import (
	"slices"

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
	isError bool
}

// Warn adds news of trouble, unless it is there already.
func (n *Notices) Warn(m locale.Message) {
	if n.Lasts(m.ID) {
		n.Withdraw(m.ID) // or each unsaved game would add a line
	}
	if !slices.ContainsFunc(n.list, func(old notice) bool { return old.Error() == m.Error() }) {
		n.list = append(n.list, notice{Message: m, isError: true})
	}
}

// Inform answers the player's last request, in place of any earlier answer.
func (n *Notices) Inform(m locale.Message) {
	n.Clear()
	n.list = append(n.list, notice{Message: m})
}

// Clear takes away all but those that last.
func (n *Notices) Clear() {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !n.Lasts(old.ID) })
}

// Dismiss takes them all away.
func (n *Notices) Dismiss() { n.list = nil }

// AddTo ends a strip with the notices. They show even when Options hides the strip.
func (n *Notices) AddTo(strip *scene.Strip, words *locale.Catalog) {
	for _, each := range n.list {
		strip.Lines = append(strip.Lines, ui.Text{Text: words.Sentence(each.Message), IsError: each.isError})
	}
}

// Withdraw takes away the notices with an ID, as what they warned of is over.
func (n *Notices) Withdraw(id string) {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.ID == id })
}
