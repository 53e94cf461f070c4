package options

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/hands"
)

// controlsPage has what the buttons of the mouse do. It offers only what the edition has.
type controlsPage struct{ draft *settings.Settings }

func leftButtonName(words *locale.Catalog, b hands.LeftButton) string {
	return words.Text([...]string{
		hands.OpensOnRelease: "options.on_release", hands.OpensOnPress: "options.on_press",
		hands.HoldFlags: "options.hold_flags", hands.HoldOpens: "options.hold_opens",
	}[b])
}

func holdName(words *locale.Catalog, ms int) string {
	return words.Text("options.seconds", float64(ms)/1000)
}

func (p controlsPage) Run(u *ui.Context, f *ui.Flow) {
	s := p.draft
	rules := s.RuleSet().Row().Rules
	left, all := hands.LeftButtonOf(s, rules), []hands.LeftButton{hands.OpensOnRelease, hands.OpensOnPress}
	if !rules.NoFlags {
		all = append(all, hands.HoldFlags, hands.HoldOpens)
	}
	if choose(u, f, "options.left_button", &left, all, leftButtonName) {
		s.OpenOnPress, s.LongPress, s.TapFlags = left == hands.OpensOnPress, left == hands.HoldFlags, left == hands.HoldOpens
	}
	if rules.NoFlags {
		return
	}
	if left == hands.HoldFlags || left == hands.HoldOpens {
		choose(u, f, "options.hold", &s.HoldMS, []int{150, 200, 250, 300, 350, 400, 500, 600, 800, 1000, 1500}, holdName)
	} else {
		u.Greyed("options.hold", labelled(u, f, "options.hold"), holdName(u.Words, s.HoldMS))
	}
	rule(u, f)
	if !rules.NoChords {
		tick(u, f, "options.click_chords", &s.ClickChords)
	}
	tick(u, f, "options.click_flags", &s.ClickFlags)
	note(u, f, ui.ChoiceIndent-2, "options.click_flags_note")
	tick(u, f, "options.marks", &s.QuestionMarks)
	tick(u, f, "options.flag_button", &s.FlagButton)
}

func (p controlsPage) Reset() {
	s, usual := p.draft, settings.Default()
	s.OpenOnPress, s.LongPress, s.TapFlags, s.HoldMS = usual.OpenOnPress, usual.LongPress, usual.TapFlags, usual.HoldMS
	s.ClickChords, s.ClickFlags, s.QuestionMarks, s.FlagButton = usual.ClickChords, usual.ClickFlags, usual.QuestionMarks, usual.FlagButton
}
