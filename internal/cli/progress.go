package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress shows a bar on a terminal once work has taken a second. Use it from one goroutine.
type progress struct {
	env         Env
	label       string
	total, done int
	began       time.Time
	bar         *progressbar.ProgressBar
}

func (c *call) progress(label string, total int) *progress {
	return &progress{env: c.Env, label: label, total: total, began: time.Now()}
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
