// Package speech is playing by ear. It compares each frame with the last and announces what is new, so no
// feature has to, and it answers the keys that ask about the board.
package speech

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/mode"
)

// Moment is what the windows show after a frame.
type Moment struct {
	Windows  []access.Window // the game's is first
	Board    board.Snapshot
	Cursor   image.Point
	IsReplay bool
	Playing  bool // then its moves come too fast to be told
	Busy     bool // a worker is about to change what is on show
}

// Teller follows the windows for as long as a screen reader listens.
type Teller struct {
	Env *mode.Env

	told    Moment
	texts   map[uintptr][]string // of each window, as they were last told
	answers []string
	awaited command.Name // a key that must not be met with silence
	last    string       // announcement, unless it was an answer
}

// News describes the dialogs of a moment, and gives what to announce of it, or "". What happens while the player
// is in another program waits.
func (t *Teller) News(now Moment) string {
	t.describe(now.Windows[1:])
	if !slices.ContainsFunc(now.Windows, func(w access.Window) bool { return w.Active }) {
		return ""
	}
	isFirst := t.texts == nil
	same, moved := now.Board.Follows(t.told.Board)
	if now.Busy && !same {
		return ""
	}
	var news []string
	if moved && !now.Playing {
		news = changes(now.Board, t.told.Board, now.Cursor)
	}
	var texts, marked []string
	if now.Busy { // the words and the marks come with the worker's answer
		now.Board.Marks = t.told.Board.Marks
	} else {
		if now.IsReplay && hasNewMarks(now.Board, t.told.Board, isMove) {
			clear(t.texts) // the words on this move may be those on the last
		}
		texts = t.newTexts(now.Windows)
	}
	if !now.Playing && (!same || hasNewMarks(now.Board, t.told.Board, isTold)) {
		marked = marks(now.Board)
	}
	news = append(news, withMarks(texts, marked, now)...)
	switch {
	case isFirst:
		news = append(news, t.greeting(now.Board.Words))
	case !same && !now.Playing && len(news) == 0:
		news = append(news, state(now.Board))
	}
	if len(news) > 0 {
		t.last = join(news)
	}
	t.answerSilence(now, len(news) > 0 || !same || moved)
	text := join(slices.Concat(news, t.answers))
	t.told, t.answers = now, nil
	return text
}

// withMarks names the cells after the words that are about them, but before a last mention of a key or a button.
func withMarks(texts, marks []string, m Moment) []string {
	mentions := map[string]bool{}
	m.Windows[0].Root.Walk(func(n *access.Node) { mentions[n.Name] = n.Role == access.Text && !n.State.Has(access.Focusable) })
	at := len(texts)
	for at > 0 && mentions[texts[at-1]] {
		at--
	}
	return slices.Concat(texts[:at], marks, texts[at:])
}

// join makes sentences of some texts, and says none twice.
func join(texts []string) string {
	var said []string
	for _, text := range texts {
		if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(".!?:…。！？：", last) {
			text += "."
		}
		if text != "." && !slices.Contains(said, text) {
			said = append(said, text)
		}
	}
	return strings.Join(said, " ")
}

// inUse gives a window as it was last told, if it had the keyboard then.
func (t *Teller) inUse(w access.Window) *access.Node {
	for _, old := range t.told.Windows {
		if old.Handle == w.Handle && old.Active {
			return old.Root
		}
	}
	return nil
}

// describe gives each dialog its paragraphs in one, which a reader says when it gets the keyboard. They stay so
// while it is in use, or a reader that is slow to ask would say what is also announced.
func (t *Teller) describe(dialogs []access.Window) {
	for _, w := range dialogs {
		if old := t.inUse(w); old != nil && w.Active {
			w.Root.Description = old.Description
		} else {
			w.Root.Description = join(textsOf(w.Root))
		}
	}
}

func textsOf(root *access.Node) (texts []string) {
	root.Walk(func(n *access.Node) {
		if n.Role == access.Text && !n.State.Has(access.Running) {
			texts = append(texts, n.Name)
		}
	})
	return texts
}

// newTexts gives the paragraphs that have appeared in the game's window, or in a dialog that was in use
// already. A dialog is read whole when it gets the keyboard.
func (t *Teller) newTexts(windows []access.Window) (news []string) {
	before := t.texts
	t.texts = map[uintptr][]string{}
	for i, w := range windows {
		t.texts[w.Handle] = textsOf(w.Root)
		if old := before[w.Handle]; i == 0 || t.inUse(w) != nil && w.Active {
			news = append(news, slices.DeleteFunc(slices.Clone(t.texts[w.Handle]), func(text string) bool { return slices.Contains(old, text) })...)
		}
	}
	return news
}

func (t *Teller) greeting(words *locale.Catalog) string {
	key := func(name command.Name) string { return caption.FirstKey(words, t.Env.Settings.Keys, name) }
	return words.Text("speech.greeting", key(command.OpenCell), key(command.FlagCell), key(command.SayAround), key(command.HowToPlay))
}

// answerSilence speaks up when a key has changed nothing, which a player who sees would know at a glance.
func (t *Teller) answerSilence(now Moment, happened bool) {
	name := t.awaited
	if happened = happened || now.Cursor != t.told.Cursor || len(now.Windows) != len(t.told.Windows); now.Busy && !happened && !isStep(name) {
		return
	}
	t.awaited = ""
	switch words := now.Board.Words; {
	case name == command.Odds && now.Board.HasOdds() != t.told.Board.HasOdds():
		t.say(words.Text(map[bool]string{true: "odds.point", false: "speech.no_odds"}[now.Board.HasOdds()]))
	case name == "", happened:
	case name == command.Back:
		if len(now.Board.Marks) < len(t.told.Board.Marks) {
			t.say(words.Text("speech.unmarked"))
		}
	case now.Board.Hidden:
		t.say(words.Text("strip.paused"))
	case isStep(name):
		t.Env.Play(sound.Edge) // whatever the options, which are for the clock and the end
		t.say(words.Text("speech.edge"))
	case name == command.Hint:
		t.say(withMarks(textsOf(now.Windows[0].Root), marks(now.Board), now)...)
	case name == command.OpenCell && now.Board.IsUnfinished(now.Cursor):
		t.say(words.Text("speech.no_change"), needs(now.Board, now.Cursor))
	default:
		t.say(words.Text("speech.no_change"))
	}
}

func (t *Teller) say(answers ...string) { t.answers = append(t.answers, answers...) }

// onShow gives all the words and figures around the board, and its marks.
func onShow(m Moment) (texts []string) {
	for _, part := range m.Windows[0].Root.Children {
		for _, n := range part.Children {
			if n.Role.IsReading() {
				texts = append(texts, strings.TrimSpace(n.Name+" "+n.Value))
			}
		}
	}
	texts = withMarks(texts, marks(m.Board), m)
	if len(texts) == 0 {
		return []string{m.Board.Words.Text("speech.no_text")}
	}
	return texts
}
