//go:build linux

package xvfb

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// Build compiles a main package, named by its import path, to a file.
func Build(pkg, file string, flags ...string) error {
	args := append(append([]string{"build", "-buildvcs=false", "-o", file}, flags...), pkg)
	if output, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build %s: %w\n%s", pkg, err, output)
	}
	return nil
}

// Process is a program that has been started.
type Process struct {
	tb     testing.TB
	cmd    *exec.Cmd
	output bytes.Buffer
	ended  chan struct{}
}

// Launch starts a program, which is stopped when the test ends, or if the test's own process dies.
func (d *Display) Launch(cmd *exec.Cmd) *Process {
	d.tb.Helper()
	p := &Process{tb: d.tb, cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &p.output, &p.output, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	d.Check(cmd.Start())
	go func() {
		_ = cmd.Wait() // the status is read from cmd
		close(p.ended)
	}()
	d.tb.Cleanup(func() {
		if output := p.Stop(); d.tb.Failed() && output != "" {
			d.tb.Logf("%s printed:\n%s", cmd, output)
		}
	})
	return p
}

// ID gives the process's id.
func (p *Process) ID() int { return p.cmd.Process.Pid }

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(signal os.Signal) { _ = p.cmd.Process.Signal(signal) }

// Wait gives the exit status, which is -1 after a fatal signal, and all that was printed.
func (p *Process) Wait() (status int, output string) {
	p.tb.Helper()
	select {
	case <-p.ended:
	case <-time.After(Patience):
		p.Signal(os.Kill)
		<-p.ended
		p.tb.Errorf("%s did not end", p.cmd)
	}
	return p.cmd.ProcessState.ExitCode(), p.output.String()
}

// Stop asks the process to end, and gives all that it printed.
func (p *Process) Stop() (output string) {
	p.Signal(syscall.SIGTERM)
	_, output = p.Wait()
	return output
}
