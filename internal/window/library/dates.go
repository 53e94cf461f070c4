package library

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

// period is a choice of dates. The zero value is any.
type period struct {
	days     int    // up to and including today
	from, to string // as [parseDate] takes them; both count, and "" is open
	asks     bool   // it stands for the dialog that asks for other dates
}

func periods(years []int, present period) []period {
	all := []period{{}, {days: 1}, {days: 7}, {days: 30}, {days: 365}}
	for _, year := range years {
		all = append(all, period{from: strconv.Itoa(year), to: strconv.Itoa(year)})
	}
	if !slices.Contains(all, present) {
		all = append(all, present)
	}
	return append(all, period{asks: true})
}

func periodName(words *locale.Catalog, p period) string {
	switch {
	case p.asks:
		return words.Text("filter.other_dates")
	case p.days > 0:
		return words.Text("filter.days", p.days)
	case p == period{}:
		return words.Text("filter.all")
	case p.from == p.to:
		return p.from
	}
	return strings.TrimSpace(p.from + " – " + p.to)
}

// dates gives the first moment of the period and the first after it, each zero if it is open.
func (p period) dates(now time.Time) (from, to time.Time) {
	if p.days > 0 {
		year, month, day := now.Local().Date()
		return time.Date(year, month, day+1-p.days, 0, 0, 0, 0, time.Local), time.Time{}
	}
	from, _, _ = parseDate(p.from) // both were checked as they were typed
	_, to, _ = parseDate(p.to)
	return from, to
}

// parseDate gives the start and the end of a year, a month or a day that is written year first.
func parseDate(text string) (start, end time.Time, err error) {
	if text == "" {
		return start, end, nil
	}
	dashed := strings.NewReplacer("/", "-", ".", "-").Replace(text)
	for _, form := range []struct {
		layout              string
		years, months, days int
	}{{"2006", 1, 0, 0}, {"2006-1", 0, 1, 0}, {"2006-1-2", 0, 0, 1}} {
		if start, err = time.ParseInLocation(form.layout, dashed, time.Local); err == nil {
			return start, start.AddDate(form.years, form.months, form.days), nil
		}
	}
	return start, end, locale.M("dates.not_a_date", text)
}

// datesDialog asks for the first and the last date of a period.
type datesDialog struct {
	fields  [2]ui.Field
	problem error
	then    func(period)
}

func newDates(present period, then func(period)) *datesDialog {
	return &datesDialog{fields: [2]ui.Field{ui.NewField(present.from, 20), ui.NewField(present.to, 20)}, then: then}
}

func dateLabels() [2]string { return [...]string{"dates.from", "dates.to"} }

func (d *datesDialog) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "dates.title", Width: 200, Buttons: []string{"button.ok", "button.cancel"}}
	answer := u.Dialog(box, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text("dates.how"), u.Colors.Text)
		for i, id := range dateLabels() {
			f.Take(ui.Gap)
			u.Field(id, u.Labelled(f, id, 80), &d.fields[i])
		}
		u.Problem(f, d.problem)
	})
	switch answer {
	case "":
		return nil
	case "button.ok":
		p, bad, err := d.read()
		d.problem = err
		if err != nil {
			u.Refuse(dateLabels()[bad], &d.fields[bad])
			return nil
		}
		d.then(p)
	}
	return dialog.Close{}
}

// read gives the period, or an error and the index of the field at fault.
func (d *datesDialog) read() (p period, bad int, err error) {
	for i, into := range []*string{&p.from, &p.to} {
		*into = d.fields[i].Figures()
		if _, _, err := parseDate(*into); err != nil {
			return p, i, err
		}
	}
	if from, to := p.dates(time.Time{}); p.to != "" && !from.Before(to) {
		return p, 1, locale.M("dates.backwards")
	}
	return p, 0, nil
}
