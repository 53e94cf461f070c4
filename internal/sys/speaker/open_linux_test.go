package speaker

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The test runs again in a process of its own, because ALSA writes to the C library's stderr.
func TestAMissingDeviceFailsWithoutAWord(t *testing.T) {
	const inner = "SPEAKER_TEST_INNER"
	if os.Getenv(inner) != "" {
		if _, err := openDevice(); err == nil {
			t.Fatal("a device opened")
		}
		return
	}
	dir := t.TempDir()
	noDevices := filepath.Join(dir, "alsa.conf")
	if err := os.WriteFile(noDevices, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inner+"=1", "PULSE_SERVER=unix:"+dir+"/none", "ALSA_CONFIG_PATH="+noDevices)
	child.Stderr = &stderr
	if out, err := child.Output(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
	if stderr.Len() > 0 {
		t.Errorf("stderr = %q", stderr.String())
	}
}
