//go:build linux

package atspi

import "minesweeper/internal/sys/access"

// role is a role's number and its name in the protocol.
type role struct {
	number uint32
	name   string
}

func roleOf(n *access.Node) role {
	switch {
	case n == nil:
		return role{75, "application"}
	case n.Role == access.Button && n.State.Has(access.Checkable):
		return role{62, "toggle button"}
	case n.Role == access.MenuItem && n.State.Has(access.Checkable):
		return role{8, "check menu item"}
	}
	return [...]role{
		access.Button: {43, "push button"}, access.Link: {88, "link"}, access.CheckBox: {7, "check box"}, access.Radio: {44, "radio button"},
		access.Tabs: {38, "page tab list"}, access.Tab: {37, "page tab"}, access.Field: {79, "entry"}, access.DropDown: {11, "combo box"},
		access.List: {98, "list box"}, access.Item: {32, "list item"}, access.Chart: {80, "chart"}, access.Slider: {51, "slider"},
		access.Picture: {27, "image"}, access.Header: {10, "column header"}, access.ScrollBar: {48, "scroll bar"},
		access.Progress: {29, "label"}, access.Figure: {29, "label"}, access.Text: {29, "label"}, access.Label: {29, "label"},
		access.MenuBar: {34, "menu bar"}, access.Menu: {33, "menu"}, access.MenuItem: {35, "menu item"},
		access.Table: {55, "table"}, access.Cell: {56, "table cell"}, access.Sheet: {92, "document spreadsheet"},
		access.Pane: {39, "panel"}, access.Strip: {54, "status bar"}, access.Frame: {23, "frame"}, access.Dialog: {16, "dialog"},
	}[n.Role]
}

// The numbers of the states.
const (
	active, checked, editable, enabled, expandable, expanded = 1, 4, 7, 8, 9, 10
	focusable, focused, modal, selectable, selected          = 11, 12, 16, 22, 23
	sensitive, showing, singleLine, transient, visible       = 24, 25, 26, 28, 30
	managesDescendants, checkable                            = 31, 41
)

// stateNames has those that change while an object lasts, but for the keyboard's.
func stateNames() map[int]string {
	return map[int]string{
		checked: "checked", enabled: "enabled", expanded: "expanded", focusable: "focusable",
		selected: "selected", sensitive: "sensitive", showing: "showing", checkable: "checkable", transient: "transient",
	}
}

func states(n *access.Node) (set uint64) {
	s, isChoice := n.State, n.Role == access.Item || n.Role == access.Tab
	for state, on := range [...]bool{
		visible: true, showing: !s.Has(access.Hidden), enabled: !s.Has(access.Disabled), sensitive: !s.Has(access.Disabled),
		focusable: s.Has(access.Focusable), modal: s.Has(access.Modal), checked: s.Has(access.Checked), checkable: s.Has(access.Checkable),
		selectable: isChoice, selected: s.Has(access.Selected), expandable: n.Role == access.DropDown, expanded: s.Has(access.Expanded),
		editable: n.Role == access.Field, singleLine: n.Role == access.Field, managesDescendants: n.Grid != nil,
		transient: n.IsRestless(), // so that a reader keeps nothing of it
	} {
		if on {
			set |= 1 << state
		}
	}
	return set
}
