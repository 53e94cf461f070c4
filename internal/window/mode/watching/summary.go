package watching

import (
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
)

// summary is the head of the pane.
type summary struct {
	headline string   // what happened
	reasons  []string // why, and any advice that was asked for
	figures  []string // of the moment on show
}

func (m *Mode) summary(words *locale.Catalog, advice []string) summary {
	s := summary{headline: words.Text("replay.title")}
	if m.played != nil {
		s.headline = words.Say(m.found)
	}
	messages := m.reviewText()
	if len(messages) > 0 {
		s.headline, messages = words.Say(messages[0]), messages[1:]
	}
	for _, message := range messages {
		if text := words.Say(message); text != "" {
			s.reasons = append(s.reasons, text)
		}
	}
	s.reasons = append(s.reasons, advice...)
	if player := m.Recording.Player; player != "" {
		s.figures = append(s.figures, words.Text("replay.player", player))
	}
	r := m.Result()
	s.figures = append(s.figures,
		words.Text("replay.time", r.Time.Seconds(), m.Final().Time.Seconds()),
		words.Text("replay.speed", r.Solved, r.BV3, r.Speed()),
		words.Text("replay.clicks", r.Clicks.Left, r.Clicks.Right, r.Clicks.Chord),
	)
	m.countWaste(&s, words)
	return s
}

func (s summary) run(u *ui.Context, f *ui.Flow) command.Command {
	u.Heading(f, s.headline)
	for _, text := range s.reasons {
		f.Take(ui.Gap)
		u.Paragraph(f, text, u.Colors.Text)
	}
	u.Groove(f.Take(3 * ui.Gap))
	for _, text := range s.figures {
		u.Paragraph(f, text, u.Colors.Text)
	}
	return nil
}
