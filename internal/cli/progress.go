package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows a bar on a terminal once work has taken a second. Use it from one goroutine.
type progress struct {
	env         Env
	label       string
	total, done int
	began       time.Time
	bar         *progressbar.ProgressBar
	redirected  bool // results go to a file or a pipe
}

func (c *call) progress(label string, total int) *progress {
	file, isFile := c.Stdout.(*os.File)
	return &progress{
		env: c.Env, label: label, total: total, began: time.Now(),
		redirected: isFile && !term.IsTerminal(int(file.Fd())),
	}
}

// add counts finished items. A bar that cannot be drawn is no reason to stop the work.
func (p *progress) add(n int) {
	p.done += n
	if p.bar == nil && p.env.Terminal && time.Since(p.began) > time.Second {
		p.bar = progressbar.NewOptions(p.total,
			progressbar.OptionSetWriter(p.env.Stderr),
			progressbar.OptionSetDescription(p.label),
			progressbar.OptionShowCount(),
			progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish(),
		)
	}
	if p.bar != nil {
		_ = p.bar.Set(p.done)
	}
}

// clear takes the bar off the line: before other output, and when the work ends.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// makeRoom clears the bar for a result. Doing so for results that go to a file would keep the bar
// from ever being seen.
func (p *progress) makeRoom() {
	if !p.redirected {
		p.clear()
	}
}
