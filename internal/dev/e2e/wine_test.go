//go:build linux && wine

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/game/format"
	"minesweeper/internal/skin"
)

const windowsUser = "玩家"

// windows is a desk with the built zip unpacked, a new Wine folder, and a drive D:.
type windows struct {
	*desk
	script, programs, prefix, driveD string
}

func newWindows(t *testing.T) *windows {
	t.Helper()
	xvfb.Need(t, "wine", "unzip", "xclip")
	root, err := filepath.Abs("../../..")
	zips, _ := filepath.Glob(filepath.Join(root, "dist", "*-windows-*.zip"))
	if err != nil || len(zips) != 1 {
		t.Fatalf("dist has the zips %q (%v); run make clean test-wine", zips, err)
	}
	w := &windows{
		desk: newManagedDesk(t), script: filepath.Join(root, "internal/dev/packaging/windows/wine.sh"),
		programs: t.TempDir(), prefix: t.TempDir(), driveD: t.TempDir(),
	}
	w.Run("unzip", "-qj", zips[0], "*.exe", "-d", w.programs)
	t.Cleanup(func() {
		stop := w.Command("wineserver", "--kill")
		stop.Env = append(stop.Env, "WINEPREFIX="+w.prefix)
		_ = stop.Run() // it fails if the server has ended by itself
	})
	w.console("--version") // which makes the Wine folder
	w.Check(os.Symlink(w.driveD, filepath.Join(w.prefix, "dosdevices", "d:")))
	return w
}

func (w *windows) program(name string, args ...string) *exec.Cmd {
	cmd := w.Command("sh", append([]string{w.script, filepath.Join(w.programs, name)}, args...)...)
	cmd.Env = append(cmd.Env, "MINESWEEPER_WINE="+w.prefix, "USER="+windowsUser)
	return cmd
}

func (w *windows) console(args ...string) string {
	w.t.Helper()
	status, output := w.Launch(w.program("minesweeper-console.exe", args...)).Wait()
	if status != 0 {
		w.t.Fatalf("%q ended with status %d: %s", args, status, output)
	}
	return output
}

func (w *windows) wantGames(count int) {
	w.t.Helper()
	want(w.t, "the games", func() int { return strings.Count(w.console("history", "--json"), `"outcome"`) }, count)
}

// choose answers a dialog for files, which keys open, with a typed path.
func (g *game) choose(keys, title, path string) {
	g.t.Helper()
	g.keys(keys)
	g.wantDialog(title, g.window)
	g.keys("ctrl+a")
	g.Run("xdotool", "type", path)
	g.keys("Return")
}

func TestWinePastesPlaysSavesAndImports(t *testing.T) {
	w := newWindows(t)
	w.Check(os.CopyFS(filepath.Join(w.driveD, "录像"), os.DirFS("../../game/format/testdata")))
	if got := w.console("import", `D:\录像\MODE-*.evf`); !strings.HasPrefix(got, "Imported: 2.") {
		t.Errorf("importing by a wildcard gives %q, want two games", got)
	}

	w.ownClipboard(strings.Join(small(), "\n")) // early, as Wine takes a while to notice
	g := w.startCommand(w.program("minesweeper.exe", "--scale", "2"))
	g.keys("ctrl+v")
	g.wantBoard(covered(8, 3)...)
	g.click(left, 7, 2)
	g.wantBegun()
	g.click(left, 0, 0)
	g.click(left, 1, 0)
	g.click(left, 0, 2)
	g.wantFace(skin.Cool)
	w.wantGames(3)
	replays := filepath.Join(w.prefix, "drive_c/users", windowsUser, "AppData/Local/minesweeper/replays/*.msr")
	if found, _ := filepath.Glob(replays); len(found) != 3 {
		t.Errorf("the user's folder has the replays %q, want three", found)
	}

	size := g.size()
	g.choose("ctrl+s", "Save", `d:\won.evf`)
	saved := filepath.Join(w.driveD, "won.evf")
	w.wantFile(saved)
	if rec, err := format.Open(saved); err != nil || len(rec.Events) == 0 {
		t.Errorf("the saved game is %+v (%v)", rec, err)
	}
	g.wantFocus()
	want(t, "the size once the dialog has closed", g.size, size)

	w.Check(os.Mkdir(filepath.Join(w.driveD, "new"), 0o700))
	w.Check(os.Rename(filepath.Join(w.driveD, "录像", "hinted.rawvf"), filepath.Join(w.driveD, "new", "hinted.rawvf")))
	g.choose("alt+g f i", "Folder of Replays to Import", `D:\new`)
	w.wantGames(4)
	g.wantDialog("Import Replays", g.window)
	g.keys("Tab space") // to watch the folder
	w.saveReplay("marks.avf", filepath.Join(w.driveD, "new", "今天", "a.avf"))
	w.wantGames(5)
	w.saveReplay("left-click-on-preflag.rawvf", filepath.Join(w.driveD, "new", "今天", "b.rawvf"))
	w.wantGames(6)
	g.keys("Return")
	statistics := g.wantDialog("Statistics", g.window)
	g.keys("F5")
	g.wantDialog("Options", statistics)
	g.keys("Escape")
	g.wantDialog("Statistics", g.window)
	g.keys("Escape")
	g.wantFocus()
	g.quit()
}

func TestWinePastesAndCopiesAPicture(t *testing.T) {
	w := newWindows(t)
	w.answersAPicture("image/bmp", bmp.Encode, func() *game { return w.startCommand(w.program("minesweeper.exe", "--scale", "2")) })
}

func TestWineSpeaksThroughMSAA(t *testing.T) {
	w := newWindows(t)
	build := exec.Command("go", "build", "-o", w.programs, "minesweeper/internal/dev/tools/msaaclient")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	w.Check(build.Run())
	w.Check(os.WriteFile(filepath.Join(w.driveD, "board.txt"), []byte(strings.Join(small(), "\n")), 0o600))
	log := filepath.Join(t.TempDir(), "heard")
	client := w.program("msaaclient.exe", "covered, H3", "Z:"+filepath.Join(w.programs, "minesweeper.exe"), "--scale", "2", `D:\board.txt`)
	client.Args = append([]string{"sh", "-c", `exec "$@" >"$0"`, log}, client.Args...)
	w.Launch(client)
	hear := func(lines ...string) {
		t.Helper()
		xvfb.Await(t, func() error {
			heard, _ := os.ReadFile(log) // it is not there at first
			for _, line := range lines {
				if !regexp.MustCompile("(?m)^" + line).Match(heard) {
					return fmt.Errorf("no %s in\n%s", line, heard)
				}
			}
			return nil
		})
	}
	hear(`focus role=0x1d .*"covered, A1"`, `alert role=0x8 .*The arrows move`, `tree +role=0x29 .*"Mines left" "2"`, `tree +role=0x18 .*"Board"`,
		`focus .*"empty, H3"`, `alert .*"Opened `)
	w.xdotool("key F10")
	hear(`focus role=0xc .*"New"`)
	w.xdotool("key Escape 4")
	hear(`focus role=0x2a .*"Width:" "8"`)
	w.xdotool("key Escape")
	hear(`(?s)focus [^\n]*"Width:".*focus [^\n]*"empty, H3"`)
	w.xdotool("key Home space Up Up space Right space")
	hear(`alert .*"You won in`)
}
