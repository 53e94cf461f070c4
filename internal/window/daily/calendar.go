package daily

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/render"
)

const (
	dayWidth, dayHeight = 40, 2*render.LineHeight + 3
	weeks               = 6 // the most that a month touches
)

// calendar shows a month of results. Its days are midnights in UTC, which no summer time moves.
type calendar struct {
	env     *mode.Env
	open    bool
	reading job.Slot

	today, chosen time.Time
	copied        time.Time     // the day whose result is on the clipboard
	results       stats.Dailies // nil until they have been read
	streak        locale.Message
}

// Start implements [dialog.Working].
func (c *calendar) Start(dialog.Host) {
	c.open, c.streak = true, locale.M("daily.reading")
	c.followDate()
	c.chosen = c.today
	c.env.Keeper.Dailies(&c.reading, c.setResults)
}

// Stop implements [dialog.Working].
func (c *calendar) Stop() {
	c.open = false
	c.reading.Cancel()
}

func (c *calendar) followDate() {
	now := c.env.Wall()
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	if today.Equal(c.today) {
		return
	}
	c.today = today
	c.choose(c.chosen)
	if c.results != nil {
		c.setResults(c.results)
	}
}

func (c *calendar) setResults(results stats.Dailies) {
	c.results, c.streak = results, streakOf(results, c.today)
}

// Run implements [dialog.Dialog].
func (c *calendar) Run(u *ui.Context) command.Command {
	c.followDate()
	box := ui.Dialog{Title: "daily.title", Width: 7*dayWidth + 4, Buttons: []string{"daily.play", "daily.copy", "button.close"}}
	attempt := c.results[c.chosen.Format(time.DateOnly)]
	if attempt.Outcome == "" {
		box.Disabled = []string{"daily.copy"}
	}
	answer := u.Dialog(box, func(f *ui.Flow) {
		c.heading(u, f)
		c.month(u, u.Well(f.Take(weeks*dayHeight+4)))
		f.Take(ui.Gap)
		c.describe(u, f)
		c.useKeys(u)
	})
	switch answer {
	case "":
		return nil
	case "daily.copy":
		c.env.SetClipboard(shareLine(u.Words, c.chosen, attempt))
		c.copied = c.chosen
		return nil
	case "daily.play":
		return dialog.CloseAll{Then: command.PlayDaily(c.chosen.Format(time.DateOnly))}
	}
	return dialog.Close{}
}

// choose goes to a day, but never past today.
func (c *calendar) choose(day time.Time) {
	c.chosen = day
	if day.After(c.today) {
		c.chosen = c.today
	}
}

// turn goes to the same day of another month, or to its last.
func (c *calendar) turn(months int) {
	first := c.firstOfMonth().AddDate(0, months, 0)
	c.choose(first.AddDate(0, 0, min(c.chosen.Day(), first.AddDate(0, 1, -1).Day())-1))
}

func (c *calendar) firstOfMonth() time.Time { return c.chosen.AddDate(0, 0, 1-c.chosen.Day()) }

func (c *calendar) useKeys(u *ui.Context) {
	for key, days := range map[string]int{"Left": -1, "Right": 1, "Up": -7, "Down": 7} {
		if u.Pressed(key) {
			c.choose(c.chosen.AddDate(0, 0, days))
		}
	}
	switch {
	case u.Pressed("PgUp"):
		c.turn(-1)
	case u.Pressed("PgDn"):
		c.turn(1)
	case u.Pressed("Home"):
		c.chosen = c.today
	}
}

func (c *calendar) heading(u *ui.Context, f *ui.Flow) {
	back, rest := ui.CutLeft(f.Take(ui.FieldHeight), ui.FieldHeight)
	title, forward := ui.CutLeft(rest, rest.Dx()-ui.FieldHeight)
	if u.Button(ui.Button{ID: "daily.earlier", Icon: ui.IconLeft, PointerOnly: true}, back) {
		c.turn(-1)
	}
	hasLater := !c.firstOfMonth().AddDate(0, 1, 0).After(c.today)
	if hasLater && u.Button(ui.Button{ID: "daily.later", Icon: ui.IconRight, PointerOnly: true}, forward) {
		c.turn(1)
	}
	u.Label(title, u.Words.Text("daily.month", monthName(u.Words, c.chosen), strconv.Itoa(c.chosen.Year())), ui.Centre, u.Colors.Text)
	f.Take(ui.Gap)
	_, row := ui.CutLeft(f.Take(render.LineHeight+2), 2)
	for name := range strings.FieldsSeq(u.Words.Text("daily.weekdays")) {
		var box image.Rectangle
		box, row = ui.CutLeft(row, dayWidth)
		u.Label(box, name, ui.Centre, u.Colors.Text)
	}
}

// month starts its weeks on Monday, as the boards grow harder from then to Sunday.
func (c *calendar) month(u *ui.Context, area image.Rectangle) {
	first := c.firstOfMonth()
	u.Mention(area, u.Words.Text("daily.keys"))
	for day, slot := first, (int(first.Weekday())+6)%7; day.Month() == first.Month(); day, slot = day.AddDate(0, 0, 1), slot+1 {
		box := image.Rect(0, 0, dayWidth, dayHeight).Add(area.Min).Add(image.Pt(slot%7*dayWidth, slot/7*dayHeight))
		w := ui.Widget{ID: day.Format(time.DateOnly), Role: access.Radio, Label: dateText(u.Words, day), Box: box, State: access.Checked.If(day.Equal(c.chosen))}
		w.Disabled, w.PointerOnly = day.After(c.today), true
		if _, clicked := u.Click(w); clicked {
			c.chosen = day
		}
		c.day(u, box, day)
	}
}

// day tells a result by its text as well as by its colour.
func (c *calendar) day(u *ui.Context, box image.Rectangle, day time.Time) {
	const tint = 0.3
	fill, ink, result := u.Colors.Field, u.Colors.FieldText, ""
	switch attempt, tried := c.results[day.Format(time.DateOnly)]; {
	case attempt.Outcome == stats.Won && attempt.Helped:
		fill, result = ui.Blend(fill, u.Colors.Good, tint/2), clock(attempt.Time)+"*"
	case attempt.Outcome == stats.Won:
		fill, result = ui.Blend(fill, u.Colors.Good, tint), clock(attempt.Time)
	case tried && attempt.Outcome == "":
		fill, result = ui.Blend(fill, u.Colors.Warn, tint), "…"
	case tried:
		fill, result = ui.Blend(fill, u.Colors.Bad, tint), "×"
	}
	if day.Equal(c.chosen) {
		fill, ink = u.Colors.Highlight, u.Colors.HighlightText
	} else if day.After(c.today) {
		ink = ui.Blend(ink, fill, 0.55)
	}
	u.Fill(box.Inset(1), fill)
	if day.Equal(c.today) {
		u.Outline(box, u.Colors.FieldText)
	}
	top, bottom := ui.CutTop(box.Inset(1), render.LineHeight)
	u.Label(top, strconv.Itoa(day.Day()), ui.Centre, ink)
	u.Label(bottom, result, ui.Centre, ink)
}

// clock spells a time as minutes and seconds, in the room that a day has.
func clock(d time.Duration) string {
	seconds := min(int(d.Seconds()), 99*60+59)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (c *calendar) describe(u *ui.Context, f *ui.Flow) {
	words := u.Words
	u.Heading(f, dateText(words, c.chosen)+" · "+caption.Grade(words, deal.DailyGrade(c.chosen.Weekday())))
	news := locale.M("daily.untried")
	switch attempt, tried := c.results[c.chosen.Format(time.DateOnly)]; {
	case c.copied.Equal(c.chosen):
		news = locale.M("daily.copied")
	case attempt.Outcome == stats.Won && attempt.Helped:
		news = locale.M("daily.won_helped", attempt.Time.Seconds())
	case attempt.Outcome == stats.Won:
		news = locale.M("daily.won", attempt.Time.Seconds())
	case tried && attempt.Outcome == "":
		news = locale.M("daily.unfinished")
	case tried:
		news = locale.M("daily." + string(attempt.Outcome))
	}
	room := ui.Within(f.Take(2 * render.LineHeight)) // the same for every day, so that the box stays still
	u.Paragraph(&room, words.Say(news), u.Colors.Text)
	f.Take(ui.Gap)
	u.Paragraph(f, words.Say(c.streak), u.Colors.Text)
}

func monthName(words *locale.Catalog, day time.Time) string {
	return strings.Fields(words.Text("daily.months"))[day.Month()-1]
}

func dateText(words *locale.Catalog, day time.Time) string {
	return words.Text("daily.date", strconv.Itoa(day.Day()), monthName(words, day), strconv.Itoa(day.Year()))
}
