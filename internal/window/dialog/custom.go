package dialog

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/minefield"
)

// Custom asks for a level. A bad value is explained, and all that was typed stays.
type Custom struct {
	fields  [3]ui.Field
	problem error
	recent  []edition.LevelName

	title, prompt string // message IDs; the prompt may be ""
	first         string // the field that starts with the keyboard
	then          func(minefield.Level) command.Command
}

// customParts names the fields as [minefield.RangeError] does.
func customParts() []string { return []string{"width", "height", "mines"} }

// NewCustom returns the dialog with a level filled in, and some others on offer.
func NewCustom(level minefield.Level, recent []edition.LevelName) *Custom {
	c := &Custom{title: "custom.title", first: "custom.width"}
	c.recent = slices.DeleteFunc(slices.Clone(recent), edition.LevelName.IsStandard)
	c.then = func(l minefield.Level) command.Command { return command.ChooseLevel(l.String()) }
	c.fill(level)
	return c
}

const labelWidth = 90

func (c *Custom) fill(level minefield.Level) {
	for i, n := range []int{level.Size.X, level.Size.Y, level.Mines} {
		c.fields[i] = ui.NewField(strconv.Itoa(n), 9)
	}
}

// offerRecent runs a drop-down that fills the fields in, and follows what is typed there.
func (c *Custom) offerRecent(u *ui.Context, f *ui.Flow) {
	level, _, _ := c.read()
	chosen := edition.LevelName(level.String())
	if !slices.Contains(c.recent, chosen) {
		chosen = ""
	}
	name := func(words *locale.Catalog, level edition.LevelName) string {
		return cmp.Or(caption.Level(words, level), words.Text("custom.choose"))
	}
	box := u.Labelled(f, "custom.recent", labelWidth)
	if ui.Choose(u, "custom.recent", box, &chosen, append([]edition.LevelName{""}, c.recent...), name) && chosen != "" {
		c.fill(edition.Default().Level(chosen, nil))
	}
	u.Groove(f.Take(3 * ui.Gap))
}

// NewSize is [NewCustom] for the editor. It starts in the field for the mines, which is empty if
// there are none, and the level gives the command.
func NewSize(level minefield.Level, prompt string, then func(minefield.Level) command.Command) *Custom {
	c := NewCustom(level, nil)
	c.title, c.prompt, c.first, c.then = "editor.size_title", prompt, "custom.mines", then
	if level.Mines == 0 {
		c.fields[2].Set("")
	}
	return c
}

// Run implements [Dialog].
func (c *Custom) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: c.title, Width: narrow + 10, Buttons: []string{"button.ok", "button.cancel"}}
	answer := u.Dialog(box, func(f *ui.Flow) {
		u.Prefer(c.first)
		if c.prompt != "" {
			u.Paragraph(f, u.Words.Text(c.prompt), u.Colors.Text)
			f.Take(ui.Gap)
		}
		if len(c.recent) > 0 {
			c.offerRecent(u, f)
		}
		for i, part := range customParts() {
			u.Field("custom."+part, u.Labelled(f, "custom."+part, labelWidth), &c.fields[i])
			f.Take(ui.Gap)
		}
		u.Problem(f, c.problem)
	})
	if answer != "button.ok" {
		return CloseOnAnswer(answer)
	}
	level, bad, err := c.read()
	c.problem = err
	if err != nil {
		u.Refuse("custom."+customParts()[bad], &c.fields[bad])
		return nil
	}
	return Close{Then: c.then(level)}
}

// read gives the level, or an error and the index of the field at fault.
func (c *Custom) read() (level minefield.Level, bad int, err error) {
	for i, into := range []*int{&level.Size.X, &level.Size.Y, &level.Mines} {
		text := c.fields[i].Figures()
		if *into, err = strconv.Atoi(text); err != nil {
			return level, i, locale.M("custom.not_a_number", text)
		}
	}
	err = level.Check()
	if outOfRange, ok := errors.AsType[*minefield.RangeError](err); ok {
		bad = max(slices.Index(customParts(), outOfRange.Part), 0)
	}
	return level, bad, err
}
