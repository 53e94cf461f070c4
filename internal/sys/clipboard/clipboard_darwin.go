package clipboard

import (
	"context"
	"errors"
	"os/exec"
)

func readPicture(context.Context) ([]byte, error) { return nil, nil }

func writePicture(context.Context, []byte) error { return errors.ErrUnsupported }

func readText(ctx context.Context) (string, error) {
	paste := exec.CommandContext(ctx, "/usr/bin/pbpaste")
	paste.Env = []string{"LANG=en_US.UTF-8"} // which chooses its encoding
	text, err := paste.Output()
	return string(text[:min(len(text), most)]), err
}
