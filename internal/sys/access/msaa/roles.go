//go:build windows

package msaa

import "minesweeper/internal/sys/access"

// roleOf gives a ROLE_SYSTEM number. An announcement has no role in the tree, and is an alert.
func roleOf(n *access.Node) int64 {
	return [...]int64{
		0: 0x08, access.Button: 0x2B, access.Link: 0x1E, access.CheckBox: 0x2C, access.Radio: 0x2D, access.Tabs: 0x3C, access.Tab: 0x25,
		access.Field: 0x2A, access.DropDown: 0x2E, access.List: 0x21, access.Item: 0x22, access.Chart: 0x11, access.Slider: 0x33,
		access.Picture: 0x28, access.Header: 0x19, access.ScrollBar: 0x03, access.Progress: 0x30,
		access.Figure: 0x29, access.Text: 0x29, access.Label: 0x29, access.MenuBar: 0x02, access.Menu: 0x0C, access.MenuItem: 0x0C,
		access.Table: 0x18, access.Cell: 0x1D, access.Sheet: 0x10, access.Pane: 0x14, access.Strip: 0x17, access.Frame: 0x0A, access.Dialog: 0x12,
	}[n.Role]
}

// statesOf gives a set of STATE_SYSTEM bits.
func statesOf(n *access.Node, hasFocus bool) (set int64) {
	const (
		unavailable, selected, focused, pressed, checked, expanded, collapsed = 0x1, 0x2, 0x4, 0x8, 0x10, 0x200, 0x400
		offScreen, focusable, selectable, hasPopUp                            = 0x10000, 0x100000, 0x200000, 0x40000000
	)
	s, opens := n.State, n.Role == access.Menu || n.Role == access.DropDown
	for bit, on := range map[int64]bool{
		unavailable: s.Has(access.Disabled), selected: s.Has(access.Selected), focused: hasFocus,
		pressed: s.Has(access.Checked) && n.Role == access.Button, checked: s.Has(access.Checked) && n.Role != access.Button,
		expanded: s.Has(access.Expanded), collapsed: opens && !s.Has(access.Expanded), hasPopUp: opens, offScreen: s.Has(access.Hidden),
		focusable: s.Has(access.Focusable), selectable: n.Role == access.Item || n.Role == access.Tab,
	} {
		if on {
			set |= bit
		}
	}
	return set
}
