//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minesweeper/internal/dev/xvfb"
)

func TestOpenGLDrawsWhatTheSoftwarePainterDoes(t *testing.T) {
	for scale := 1; scale <= 3; scale++ {
		for _, language := range []string{"en", "zh-Hans"} {
			t.Run(fmt.Sprint(language, "/scale", scale), func(t *testing.T) {
				d := newDesk(t)
				d.skipWelcome()
				args := []string{d.boardFile(small()...), "--scale", strconv.Itoa(scale), "--lang", language}
				g := d.start(args...)
				g.wantSnapshot(args)
				g.click(left, 7, 2)
				g.click(right, 0, 0)
				args = append(args, "--open=7,2", "--flag=0,0")
				g.wantSnapshot(args)
				g.click(left, 2, 0) // the verdict adds glyphs to the atlas
				g.wantSnapshot(append(args, "--open=2,0"))
			})
		}
	}
}

// skipWelcome keeps the offer of lessons out of the window, as a snapshot has none.
func (d *desk) skipWelcome() {
	d.Check(os.WriteFile(filepath.Join(d.home, "settings.toml"), []byte("version = 2\nexperience = 'won'\n"), 0o600))
}

// wantSnapshot waits until the window shows what the snapshot command draws, but for the time.
func (g *game) wantSnapshot(args []string) {
	g.t.Helper()
	path := filepath.Join(g.t.TempDir(), "snapshot.png")
	g.Run(g.executable, slices.Concat([]string{"snapshot"}, args, []string{path})...)
	data, err := os.ReadFile(path)
	g.Check(err)
	decoded, err := png.Decode(bytes.NewReader(data))
	g.Check(err)
	painted := image.NewRGBA(decoded.Bounds())
	draw.Draw(painted, painted.Rect, decoded, image.Point{}, draw.Src)

	scale := g.scale()
	clock := image.Rect(-58*scale, 36*scale, -19*scale, 59*scale).Add(image.Pt(painted.Rect.Dx(), 0))
	gameArea := image.Rect(0, 20*scale, painted.Rect.Dx(), (16*len(small())+87)*scale)
	title := image.Rect(0, 0, gameArea.Dx(), 31*scale).Add(image.Pt(0, gameArea.Max.Y))
	xvfb.Await(g.t, func() error {
		shown := g.window.Picture()
		if shown.Rect != painted.Rect {
			return fmt.Errorf("the window is %v, and the snapshot %v", shown.Rect, painted.Rect)
		}
		for _, box := range []image.Rectangle{clock, title} {
			draw.Draw(shown, box, painted, box.Min, draw.Src)
		}
		return compare(shown, painted, gameArea)
	})
}

// compare allows one step of rounding outside the exact part, as text is blended.
func compare(shown, painted *image.RGBA, exact image.Rectangle) error {
	for i, a := range shown.Pix {
		b, at := painted.Pix[i], image.Pt(i%shown.Stride/4, i/shown.Stride)
		if apart := max(a, b) - min(a, b); apart > 1 || apart > 0 && at.In(exact) {
			return fmt.Errorf("pixel %v is %v in the window, and %v in the snapshot", at, shown.At(at.X, at.Y), painted.At(at.X, at.Y))
		}
	}
	return nil
}

func TestTheTitleFollowsTheSystemsLanguageAndThereIsAnIcon(t *testing.T) {
	d := newDesk(t)
	cmd := d.minesweeper()
	cmd.Env = append(cmd.Env, "LANG=zh_TW.UTF-8")
	g := d.startCommand(cmd)
	if title := string(g.window.Property("_NET_WM_NAME")); title != "踩地雷" {
		t.Errorf("the title is %q, want 踩地雷", title)
	}
	if len(g.window.Property("_NET_WM_ICON")) == 0 {
		t.Error("the window has no icon")
	}
}

func TestOpenGL33IsEnough(t *testing.T) {
	d := newDesk(t)
	d.skipWelcome()
	board := d.boardFile(small()...)
	cmd := d.minesweeper(board)
	cmd.Env = append(cmd.Env, "MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=330")
	g := d.startCommand(cmd)
	g.wantSnapshot([]string{board})
	g.quit()
}

func TestAWindowThatCannotOpenGivesOneSentence(t *testing.T) {
	for setting, cause := range map[string]string{"DISPLAY=": "no display", "MESA_GL_VERSION_OVERRIDE=2.1": "OpenGL 3.3"} {
		t.Run(cause, func(t *testing.T) {
			d := newDesk(t)
			cmd := d.minesweeper()
			cmd.Env = append(cmd.Env, setting)
			status, output := d.Launch(cmd).Wait()
			oneSentence := strings.Count(output, "\n") == 1 && !strings.Contains(output, ". ")
			if status != 1 || !oneSentence || !strings.Contains(output, cause) {
				t.Errorf("got status %d and %q; want 1 and one sentence with %q", status, output, cause)
			}
		})
	}
}
