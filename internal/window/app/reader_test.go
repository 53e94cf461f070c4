package app

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strings"

	"minesweeper/internal/sys/access"
)

// reader is a screen reader that writes down what it would say.
type reader struct {
	tree    *access.Tree
	said    []string
	handles map[*Dialog]uintptr
}

// listening starts the reader, and forgets its greeting.
func (w *window) listening() *window {
	w.t.Helper()
	w.tree = &access.Tree{}
	w.Listen(true)
	w.turn()
	w.said = nil
	return w
}

func (w *window) describeAll() []access.Window {
	if w.handles == nil {
		w.handles = map[*Dialog]uintptr{}
	}
	game := w.Describe()
	game.Active = w.front == nil
	windows := []access.Window{game}
	for _, d := range w.Dialogs() {
		w.handles[d] = cmp.Or(w.handles[d], uintptr(len(w.handles)+1))
		each := d.Describe()
		each.Handle, each.Active = w.handles[d], w.front == d
		windows = append(windows, each)
	}
	return windows
}

func (w *window) tellReader() {
	if !w.env.ByEar {
		return
	}
	windows, old := w.describeAll(), w.tree
	news := w.News(windows)
	w.tree = old.Next(windows)
	for _, c := range w.tree.Changes(old) {
		switch {
		case c.What == access.Activated, c.What == access.Focused:
			w.said = append(w.said, strings.Join(strings.Fields(c.Name+" "+c.Value+" "+c.Description), " "))
		case c.Ref != w.tree.Focus || c.IsQuiet():
		case c.What == access.Renamed:
			w.said = append(w.said, c.Name)
		case c.What == access.Valued:
			w.said = append(w.said, c.Value)
		}
	}
	if news != "" {
		w.said = append(w.said, news)
	}
}

// speech presses some keys, and gives all that has been said since it was last asked.
func (w *window) speech(strokes string) string {
	w.t.Helper()
	w.keys(strokes)
	said := strings.Join(w.said, " | ")
	w.said = nil
	return strings.ReplaceAll(said, "\u00a0", " ")
}

// wantSpeech wants just this to be said, where "…" stands for anything.
func (w *window) wantSpeech(strokes, want string) {
	w.t.Helper()
	pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + "$")
	if got := w.speech(strokes); !pattern.MatchString(got) {
		w.t.Errorf("%s says %q, want %q", strokes, got, want)
	}
}

// node finds the first of a role whose name starts so.
func (w *window) node(role access.Role, name string) access.Object {
	w.t.Helper()
	for queue := slices.Clone(w.tree.Windows); len(queue) > 0; queue = queue[1:] {
		o, _ := w.tree.Find(queue[0])
		if o.Role == role && strings.HasPrefix(o.Name, name) {
			return o
		}
		for i := range o.Children {
			child, _ := w.tree.Child(o, i)
			queue = append(queue, child.Ref)
		}
	}
	w.t.Fatalf("no node of role %d is called %q", role, name)
	return access.Object{}
}

// checkTree draws the windows as for a screen reader. Whatever can have the keyboard must have a name,
// and whatever text is drawn must belong to a node.
func (w *window) checkTree() {
	w.t.Helper()
	w.scene.Spoken = true
	w.draw()
	w.scene.Spoken = w.env.ByEar
	for i, window := range w.describeAll() {
		seen, boxes, told := map[string]bool{}, []image.Rectangle{}, ""
		window.Root.Walk(func(n *access.Node) {
			if seen[n.ID] || n.Role == 0 || n.State.Has(access.Focusable) && (strings.TrimSpace(n.Name) == "" || isMessageID(n.Name)) {
				w.t.Fatalf("%+v lacks a role, a name or an ID of its own", *n)
			}
			seen[n.ID], told = true, told+n.Name+n.Value+n.Description
			if n.Role < access.MenuBar || n.Role == access.Menu || n.Role == access.MenuItem || n.Role == access.Item || n.Grid != nil {
				boxes = append(boxes, n.Box)
			}
			if n.Grid != nil && (n.Grid.Cell(image.Point{}).Name == "" || slices.Contains(n.Grid.Titles, "")) {
				w.t.Fatalf("the table %q has a cell or a column with no name", n.ID)
			}
		})
		for _, shown := range w.texts {
			isHere := i == 0 && shown.in == nil || i > 0 && w.Dialogs()[i-1] == shown.in
			isTold := strings.Contains(told, strings.TrimSuffix(shown.text, "…")) || slices.ContainsFunc(boxes, shown.box.Overlaps)
			if isHere && !isTold && !w.tip.shown && !w.fixedSize && !w.mayClip {
				w.t.Fatalf("a screen reader gets nothing of %q", shown.text)
			}
		}
	}
}

var isMessageID = regexp.MustCompile(`^(widget|menu|button|keys|action|options|chart|board)\.[a-z_]+$`).MatchString
