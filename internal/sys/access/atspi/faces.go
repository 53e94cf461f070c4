//go:build linux

package atspi

import (
	"image"
	"strconv"

	"minesweeper/internal/sys/access"
)

// mostListed is the most children that a reader gets at once. A table's are asked for one by one.
const mostListed = 1000

func (o object) interfaces() (names []string) {
	if o.Node == nil {
		return []string{prefix + "Accessible", prefix + "Application"}
	}
	for _, each := range [...]struct {
		name string
		has  bool
	}{
		{"Accessible", true}, {"Component", true}, {"Action", o.CanPress() || o.Keys != ""}, {"Table", o.Grid != nil}, {"TableCell", o.Role == access.Cell},
		{"Text", o.Role == access.Field || o.Role == access.DropDown}, {"Value", o.Role == access.Slider},
	} {
		if each.has {
			names = append(names, prefix+each.name)
		}
	}
	return names
}

func (o object) application() face {
	return face{
		properties: map[string]any{"ToolkitName": o.bridge.name, "Version": "1", "AtspiVersion": "2.1", "Id": o.id.Load()},
		methods:    map[string]method{"GetLocale": gives(""), "GetApplicationBusAddress": gives("")},
	}
}

func (o object) count() int {
	if o.Node == nil {
		return len(o.tree.Windows)
	}
	return o.Count()
}

func (o object) child(index int) reference {
	switch {
	case o.Node != nil:
		return o.found(o.tree.Child(o.Object, index))
	case index < 0 || index >= o.count():
		return o.none()
	}
	return o.reference(o.tree.Windows[index])
}

type relation struct {
	Kind    uint32
	Targets []reference
}

func (o object) accessible() face {
	name, description, id, parent, set := o.bridge.name, "", "", o.none(), uint64(0)
	attributes, relations := map[string]string{}, []relation{}
	if desktop := o.desktop.Load(); desktop != nil {
		parent = *desktop
	}
	if n := o.Node; n != nil {
		name, description, id, parent, set = nameOf(n), n.Description, n.ID, o.reference(o.Parent), o.states()
		attributes, relations = attributesOf(n), o.relations()
	}
	role := roleOf(o.Node)
	return face{
		properties: map[string]any{
			"Name": name, "Description": description, "Parent": parent, "ChildCount": int32(o.count()), "Locale": "", "AccessibleId": id, "HelpText": "",
		},
		methods: map[string]method{
			"GetChildAtIndex": func(a arguments) []any { return []any{o.child(a.number(0))} },
			"GetChildren": func(arguments) []any {
				children := []reference{}
				for i := range min(o.count(), mostListed) {
					children = append(children, o.child(i))
				}
				return []any{children}
			},
			"GetIndexInParent": gives(int32(o.Index)), "GetRelationSet": gives(relations),
			"GetRole": gives(role.number), "GetRoleName": gives(role.name), "GetLocalizedRoleName": gives(role.name),
			"GetState": gives([]uint32{uint32(set), uint32(set >> 32)}), "GetAttributes": gives(attributes),
			"GetApplication": gives(o.reference(access.Ref{})), "GetInterfaces": gives(o.interfaces()),
		},
	}
}

// nameOf ends in the value where the role has no place for one.
func nameOf(n *access.Node) string {
	if n.Value != "" && (n.Role == access.Figure || n.Role == access.Progress) {
		return n.Name + " " + n.Value
	}
	return n.Name
}

func (o object) states() uint64 {
	set := states(o.Node)
	switch {
	case o.isAside:
		set &^= 1 << showing
	case o.Ref == o.tree.Active:
		set |= 1 << active
	case o.Ref == o.tree.Focus:
		set |= 1 << focused
	}
	return set
}

func attributesOf(n *access.Node) map[string]string {
	switch {
	case n.Of > 0:
		return map[string]string{"posinset": strconv.Itoa(n.Place), "setsize": strconv.Itoa(n.Of)}
	case n.Role == access.Slider:
		return map[string]string{"valuetext": n.Value}
	case n.Role == access.Table:
		return map[string]string{"layout-guess": "false"}
	}
	return map[string]string{}
}

// relations ties text to what holds it. Orca would read some loose text of a dialog, in place of the description that has it all.
func (o object) relations() []relation {
	const descriptionFor = 17
	if roleOf(o.Node).name != "label" {
		return []relation{}
	}
	return []relation{{descriptionFor, []reference{o.reference(o.Parent)}}}
}

// origin gives where the window's corner lies in a kind of coordinates.
func (o object) origin(kind int) image.Point {
	const screen, parent = 0, 2
	switch above, has := o.tree.Find(o.Parent); {
	case kind == screen:
		return o.Window.Origin
	case kind == parent && has:
		return above.Box.Min.Mul(-1)
	}
	return image.Point{}
}

type extents struct{ X, Y, Width, Height int32 }

func (o object) extents(kind int) extents {
	at := o.Box.Min.Add(o.origin(kind))
	return extents{int32(at.X), int32(at.Y), int32(o.Box.Dx()), int32(o.Box.Dy())}
}

func (o object) request(press bool) []any {
	r := o.Ask(press)
	o.bridge.host.Post(func() { o.bridge.host.Request(r) })
	return []any{true}
}

func (o object) component() face {
	const widgetLayer = uint32(3)
	pixel := func(a arguments) image.Point { return image.Pt(a.number(0), a.number(1)).Sub(o.origin(a.number(2))) }
	return face{methods: map[string]method{
		"Contains":             func(a arguments) []any { return []any{pixel(a).In(o.Box)} },
		"GetAccessibleAtPoint": func(a arguments) []any { return []any{o.found(o.tree.Under(o.Object, pixel(a)))} },
		"GetExtents":           func(a arguments) []any { return []any{o.extents(a.number(0))} },
		"GetPosition": func(a arguments) []any {
			e := o.extents(a.number(0))
			return []any{e.X, e.Y}
		},
		"GetSize": gives(int32(o.Box.Dx()), int32(o.Box.Dy())), "GetLayer": gives(widgetLayer), "GetMDIZOrder": gives(int16(0)), "GetAlpha": gives(1.0),
		"GrabFocus": func(arguments) []any { return o.request(false) },
	}}
}

func (o object) action() face {
	const name = "activate"
	keys := ";;" + o.Keys // after the underlined letter, and the way there through the menus
	return face{
		properties: map[string]any{"NActions": int32(1)},
		methods: map[string]method{
			"GetName": gives(name), "GetLocalizedName": gives(name), "GetDescription": gives(""), "GetKeyBinding": gives(keys),
			"GetActions": gives([]struct{ Name, Description, Keys string }{{name, "", keys}}),
			"DoAction":   func(arguments) []any { return o.request(true) },
		},
	}
}

func (o object) value() face {
	return face{properties: map[string]any{
		"MinimumValue": 0.0, "MaximumValue": 100.0, "MinimumIncrement": 1.0, "CurrentValue": 100 * o.Share, "Text": o.Value,
	}}
}
