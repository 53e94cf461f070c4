package speaker

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/sys/sound"
)

// startServer runs a PulseAudio of the test's own, and gives the pipe that it plays into.
func startServer(t *testing.T) *os.File {
	if _, err := exec.LookPath("pulseaudio"); err != nil {
		t.Skip("pulseaudio is not installed")
	}
	dir := t.TempDir()
	for name, value := range map[string]string{
		"HOME": dir, "XDG_RUNTIME_DIR": dir, "XDG_CONFIG_HOME": dir, "LC_ALL": "C",
		"PULSE_SERVER": "unix:" + dir + "/socket", "DBUS_SESSION_BUS_ADDRESS": "unix:path=" + dir + "/none",
	} {
		t.Setenv(name, value)
	}
	ctx, stop := context.WithTimeout(context.Background(), 20*time.Second) // ends a read that would hang
	server := exec.CommandContext(ctx, "pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no",
		"--realtime=no", "--high-priority=no", "--log-level=info", "--log-target=stderr",
		"-L", "module-pipe-sink format=float32le rate=48000 channels=1 file="+dir+"/out",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+dir+"/socket")
	log, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	t.Cleanup(func() {
		stop()
		_ = server.Wait() // it was killed
	})
	if err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(log); !strings.Contains(lines.Text(), "startup complete"); {
		if !lines.Scan() {
			t.Fatal("pulseaudio did not start")
		}
	}
	out, err := os.Open(dir + "/out")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = out.Close() })
	return out
}

func TestAServerPlaysEverySampleBeforeAndAfterARest(t *testing.T) {
	output := startServer(t)
	out, err := openDevice()
	if err != nil {
		t.Fatal(err)
	}
	tick := encode(sound.Tick)
	for round := range 2 {
		out.play(sound.Tick)
		var heard []byte
		for block := make([]byte, 4096); !bytes.Contains(heard, tick); {
			n, err := output.Read(block)
			if err != nil {
				t.Fatalf("tick %d was not heard: %v", round+1, err)
			}
			heard = append(heard[max(len(heard)-len(tick), 0):], block[:n]...)
		}
		if err := errors.Join(out.Suspend(), out.Resume()); err != nil {
			t.Fatal(err)
		}
	}
}
