package library

import (
	"image"
	"strconv"
	"strings"

	"minesweeper/internal/command"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

// numbers is the conditions on games' numbers. One with no number is none, and those come last.
type numbers struct {
	rows [4]stats.Condition
	asks bool // it stands for the dialog that asks for others
}

func (n numbers) conditions() (set []stats.Condition) {
	for _, c := range n.rows {
		if c.Number != nil {
			set = append(set, c)
		}
	}
	return set
}

func numberChoices(present numbers) []numbers {
	if present == (numbers{}) {
		return []numbers{{}, {asks: true}}
	}
	return []numbers{{}, present, {asks: true}}
}

func numbersName(words *locale.Catalog, n numbers) string {
	var parts []string
	for _, c := range n.conditions() {
		value := typedValue(words, c) + words.Text(unitOf(c.Number))
		parts = append(parts, words.Text("numbers.condition", measureName(words, c.Number.Name), string(c.Relation), value))
	}
	switch {
	case n.asks:
		return words.Text("numbers.choose")
	case parts == nil:
		return words.Text("filter.all")
	}
	return strings.Join(parts, " · ")
}

func relationName(words *locale.Catalog, r stats.Relation) string {
	return words.Text(map[stats.Relation]string{
		"<": "numbers.under", "<=": "numbers.at_most", "=": "numbers.exactly", ">=": "numbers.at_least", ">": "numbers.over",
	}[r])
}

// unitOf gives the ID of what follows a typed value, or "".
func unitOf(n *stats.Number) string {
	if n == nil {
		return ""
	}
	return map[measure.Unit]string{measure.Seconds: "unit.second", measure.Share: "unit.percent_sign"}[n.Unit]
}

// typedFactor turns a value into what is typed for it.
func typedFactor(n *stats.Number) float64 {
	if n.Unit == measure.Share {
		return 100
	}
	return 1
}

func typedValue(words *locale.Catalog, c stats.Condition) string {
	text := strconv.FormatFloat(measure.Rounded(c.Value*typedFactor(c.Number)), 'f', -1, 64)
	return strings.Replace(text, ".", words.Text("number.decimal_sign"), 1)
}

// parseTyped takes either decimal sign, and the unit after the number.
func parseTyped(text string, n *stats.Number) (float64, error) {
	value, err := stats.ParseValue(strings.Replace(strings.TrimRight(text, "%s秒 "), ",", ".", 1))
	if err != nil {
		return 0, locale.M("where.not_a_number", text)
	}
	return value / typedFactor(n), nil
}

// numbersDialog asks for the conditions.
type numbersDialog struct {
	draft   numbers
	fields  [len(numbers{}.rows)]ui.Field
	problem error
	then    func(numbers)
}

func newNumbers(words *locale.Catalog, present numbers, then func(numbers)) *numbersDialog {
	d := &numbersDialog{draft: present, then: then}
	for i, c := range present.rows {
		d.fields[i] = ui.NewField("", 20)
		if c.Number != nil {
			d.fields[i].Set(typedValue(words, c))
		} else {
			d.draft.rows[i].Relation = stats.Relations()[0]
		}
	}
	if present == (numbers{}) {
		d.draft.rows[0].Number = stats.NumberNamed(measure.Time)
	}
	return d
}

// Run implements [dialog.Dialog].
func (d *numbersDialog) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "numbers.title", Width: 340, Buttons: []string{"button.ok", "button.cancel"}}
	u.Prefer(ui.Nth("numbers.value", 0))
	answer := u.Dialog(box, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text("numbers.how"), u.Colors.Text)
		for i := range d.fields {
			f.Take(ui.Gap)
			d.runRow(u, f.Take(ui.FieldHeight), i)
		}
		foot := ui.Within(f.Take(3 * ui.FieldHeight)) // for a refusal, and for the long list of numbers to drop into
		u.Problem(&foot, d.problem)
	})
	if answer != "button.ok" {
		return dialog.CloseOnAnswer(answer)
	}
	chosen, bad, err := d.read()
	d.problem = err
	if err != nil {
		u.Refuse(ui.Nth("numbers.value", bad), &d.fields[bad])
		return nil
	}
	d.then(chosen)
	return dialog.Close{}
}

func (d *numbersDialog) runRow(u *ui.Context, r image.Rectangle, row int) {
	take := func(width int) (box image.Rectangle) {
		box, r = ui.CutLeft(r, width)
		r.Min.X += ui.Gap
		return box
	}
	c, all := &d.draft.rows[row], []*stats.Number{nil}
	for _, n := range stats.Numbers() {
		if n.Unit != measure.YesNo {
			all = append(all, stats.NumberNamed(n.Name))
		}
	}
	ui.Choose(u, ui.Nth("numbers.number", row), take(150), &c.Number, all, func(words *locale.Catalog, n *stats.Number) string {
		if n == nil {
			return none
		}
		return measureName(words, n.Name)
	})
	ui.Choose(u, ui.Nth("numbers.relation", row), take(94), &c.Relation, stats.Relations(), relationName)
	before := d.fields[row].Figures()
	u.Field(ui.Nth("numbers.value", row), take(64), &d.fields[row])
	if d.fields[row].Figures() != before {
		d.problem = nil
	}
	u.Label(r, strings.TrimSpace(u.Words.Text(unitOf(c.Number))), ui.Left, u.Colors.Text)
}

// read gives the rows that are filled in, or an error and the index of the row at fault.
func (d *numbersDialog) read() (chosen numbers, bad int, err error) {
	count := 0
	for i, c := range d.draft.rows {
		text := d.fields[i].Figures()
		switch {
		case text == "":
			continue
		case c.Number == nil:
			return chosen, i, locale.M("numbers.of_what", text)
		}
		if c.Value, err = parseTyped(text, c.Number); err != nil {
			return chosen, i, err
		}
		chosen.rows[count], count = c, count+1
	}
	return chosen, 0, nil
}
