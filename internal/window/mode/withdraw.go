package mode

import "slices"

// Withdraw takes away the notices with an ID, as what they warned of is over.
func (n *Notices) Withdraw(id string) {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.ID == id })
}
