package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// progress shows a line on a terminal once work has taken a second. Use it from one goroutine.
// The usual library links in net/http, which costs the window megabytes of memory.
type progress struct {
	env         Env
	label       string
	total, done int
	due         time.Time // of the next line
	width       int       // of the line on show
	redirected  bool      // results go to a file or a pipe
}

func (c *call) progress(label string, total int) *progress {
	file, isFile := c.Stdout.(*os.File)
	return &progress{
		env: c.Env, label: label, total: total, due: time.Now().Add(time.Second),
		redirected: isFile && !term.IsTerminal(int(file.Fd())),
	}
}

// add counts finished items. A line that cannot be drawn is no reason to stop the work.
func (p *progress) add(n int) {
	p.done += n
	if p.env.Terminal && time.Now().After(p.due) {
		line := fmt.Sprintf("%s %d%% (%d of %d)", p.label, 100*p.done/max(p.total, 1), p.done, p.total)
		_, _ = fmt.Fprint(p.env.Stderr, "\r", line)
		p.width, p.due = len(line), time.Now().Add(100*time.Millisecond)
	}
}

// clear takes the line away: before other output, and when the work ends.
func (p *progress) clear() {
	if p.width > 0 {
		_, _ = fmt.Fprint(p.env.Stderr, "\r", strings.Repeat(" ", p.width), "\r")
		p.width = 0
	}
}

// makeRoom clears the line for a result. Doing so for results that go to a file would keep it
// from ever being seen.
func (p *progress) makeRoom() {
	if !p.redirected {
		p.clear()
	}
}
