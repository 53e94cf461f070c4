package ui

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/sys/access"
)

// telling is what a pass has for a screen reader. With none listening it stays empty.
type telling struct {
	spoken       bool
	nodes        []*access.Node
	last         *access.Node // of a widget
	focused      *access.Node // a part of the widget that has the keyboard, such as a row of a list
	texts, words int          // so far, for their IDs
	running      bool
}

// Spoken reports whether a screen reader listens.
func (u *Context) Spoken() bool { return u.spoken }

// tells reports whether this pass makes nodes: only that of a frame does.
func (u *Context) tells() bool { return u.spoken && u.event.Kind == None }

func (u *Context) addNode(w Widget) {
	if !u.tells() {
		return
	}
	n := &access.Node{ID: w.ID, Role: w.Role, Name: w.Label, Value: w.Value, Box: u.Zoom().Rect(w.Box), State: w.State}
	n.State |= access.Disabled.If(w.Disabled) | access.Focusable.If(u.isStop(w)) | access.Running.If(u.running)
	n.State |= access.Hidden.If(!u.view.Empty() && !w.Box.Overlaps(u.view))
	u.nodes, u.last = append(u.nodes, n), n
}

// AddNode adds the node of something that is no widget.
func (u *Context) AddNode(n *access.Node) {
	if u.tells() {
		u.nodes = append(u.nodes, n)
	}
}

// node gives that of the last widget, to add to, or nil if this pass makes none.
func (u *Context) node() *access.Node {
	if !u.tells() {
		return nil
	}
	return u.last
}

// addPart gives a widget's node a child, of which there are so many in all.
func (u *Context) addPart(n *access.Node, part access.Node, index, count int, focused bool) *access.Node {
	part.ID, part.Place, part.Of = n.ID+"/"+strconv.Itoa(index), index+1, count
	part.Box, part.State = u.Zoom().Rect(part.Box), part.State|access.Focusable
	n.Children = append(n.Children, &part)
	if focused {
		u.focused = &part
	}
	return &part
}

// Tell gives a screen reader a text that is drawn in a box in some other way. Like any paragraph, it is
// announced when it appears, and Tab stops at it.
func (u *Context) Tell(r image.Rectangle, text string) {
	if u.spoken && text != "" && !u.measuring() {
		u.texts++
		u.add(Widget{ID: Nth("text", u.texts), Role: access.Text, Label: oneLine(text), Box: r})
	}
}

// Mention is [Context.Tell] for words that only stand for what others can see, so Tab passes them by.
func (u *Context) Mention(r image.Rectangle, text string) { u.addWords(access.Text, r, text) }

func (u *Context) addWords(role access.Role, r image.Rectangle, text string) {
	if u.tells() && text != "" {
		u.words++
		u.AddNode(&access.Node{ID: Nth("words", u.words), Role: role, Name: text, Box: u.Zoom().Rect(r)})
	}
}

// Running runs widgets whose text follows a clock, which a screen reader must not speak unasked.
func (u *Context) Running(run func()) {
	u.running = true
	run()
	u.running = false
}

// Group puts the nodes that some widgets make under one, whose name is a message.
func (u *Context) Group(role access.Role, id string, r image.Rectangle, run func()) {
	first := len(u.nodes)
	run()
	if children := withoutCaptions(u.nodes[first:]); len(children) > 0 {
		u.nodes = append(u.nodes[:first], &access.Node{ID: id, Role: role, Name: u.Words.Text(id), Box: u.Zoom().Rect(r), Children: children})
	}
}

// Nodes gives those of the last frame, and the one that has the keyboard, if any has.
func (u *Context) Nodes() (nodes []*access.Node, focus *access.Node) {
	nodes, focus = withoutCaptions(u.nodes), u.focused
	for _, top := range nodes {
		top.Walk(func(n *access.Node) {
			if focus == nil && n.ID == u.focus {
				focus = n
			}
		})
	}
	return nodes, focus
}

// withoutCaptions drops the labels that another node says already: those on its face, and its name beside it.
func withoutCaptions(nodes []*access.Node) []*access.Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(label *access.Node) (said bool) {
		if label.Role != access.Label {
			return false
		}
		middle := label.Box.Min.Add(label.Box.Max).Div(2)
		for _, top := range nodes {
			top.Walk(func(n *access.Node) {
				said = said || n.Role != access.Label && (n.Name == label.Name || middle.In(n.Box))
			})
		}
		return said
	})
}

// oneLine parts the lines of a text by a pause.
func oneLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, ".\n", ". "), "\n", ", ")
}
