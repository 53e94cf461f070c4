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
	Windows []access.Window // the game's is first
	Board   board.Snapshot
	Cursor  image.Point
	Playing bool // a replay, whose moves come too fast to be told
	Busy    bool // a worker is about to change what is on show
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

// News gives what to announce of a moment, or "". What happens while the player is in another program waits.
func (t *Teller) News(now Moment) string {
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
		texts = t.newTexts(now.Windows)
	}
	if !now.Playing && (!same || hasNewMarks(now.Board, t.told.Board)) {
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

// withMarks names the cells right after the words that are about them: the pane's, or else the strip's message.
func withMarks(texts, marks []string, m Moment) []string {
	var later []string
	for _, part := range m.Windows[0].Root.Children {
		for _, n := range part.Children {
			isMessage := n.State.Has(access.Focusable) && len(texts) > 0 && slices.Contains(textsOf(part), texts[0])
			if part.Role == access.Strip && !isMessage {
				later = append(later, n.Name)
			}
		}
	}
	at := slices.IndexFunc(texts, func(text string) bool { return slices.Contains(later, text) })
	if at < 0 {
		at = len(texts)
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

// Text gives the paragraphs of a window in one, as a dialog is read when it opens.
func Text(root *access.Node) string { return join(textsOf(root)) }

func textsOf(root *access.Node) (texts []string) {
	root.Walk(func(n *access.Node) {
		if (n.Role == access.Text || n.Role == access.Link) && !n.State.Has(access.Running) {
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
		wasInUse := slices.ContainsFunc(t.told.Windows, func(old access.Window) bool { return old.Handle == w.Handle && old.Active })
		if old := before[w.Handle]; i == 0 || wasInUse && w.Active {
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
	case name == "", happened:
	case now.Board.Hidden:
		t.say(words.Text("strip.paused"))
	case isStep(name):
		t.Env.Play(sound.Edge) // whatever the options, which are for the clock and the end
		t.say(words.Text("speech.edge"))
	case name == command.Hint:
		t.say(onShow(now)...)
	case name == command.OpenCell && now.Board.IsUnfinished(now.Cursor):
		t.say(words.Text("speech.no_change"), needs(now.Board, now.Cursor))
	default:
		t.say(words.Text("speech.no_change"))
	}
}

func (t *Teller) say(answers ...string) { t.answers = append(t.answers, answers...) }

// onShow gives all the words around the board, and its marks.
func onShow(m Moment) []string {
	texts := withMarks(textsOf(m.Windows[0].Root), marks(m.Board), m)
	if len(texts) == 0 {
		return []string{m.Board.Words.Text("speech.no_text")}
	}
	return texts
}
