package watch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/store"
)

// rig drives a watch of one folder on a clock of its own.
type rig struct {
	*Watch
	fixture.Notifier
	t            *testing.T
	home, folder string
	now          time.Duration
	woken        bool
	last         News
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, home: t.TempDir(), folder: filepath.Join(t.TempDir(), "a", "replays")}
	r.must(os.MkdirAll(r.folder, 0o700))
	return r.restart()
}

func (r *rig) restart() *rig {
	r.Watch = New(store.Open(r.home), r.Open, func() { r.woken = true })
	r.Remembers, r.woken, r.last = true, true, News{}
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// want lets time pass, and checks each batch as "imported/duplicates/failed", and each problem by some of its words.
func (r *rig) want(d time.Duration, wanted ...string) {
	r.t.Helper()
	var got []string
	for end := r.now + d; ; {
		if !r.woken && (!r.last.Timed || r.last.Wake > end) {
			r.now = end
			break
		}
		if !r.woken {
			r.now = max(r.now, r.last.Wake)
		}
		r.woken = false
		r.last = r.Step(context.Background(), r.now, []string{r.folder})
		for _, problem := range r.last.Problems {
			got = append(got, problem.Error())
		}
		if b := r.last.Batch; b != nil {
			got = append(got, fmt.Sprintf("%d/%d/%d", b.Imported, b.Duplicates, b.Failed))
		}
	}
	fits := len(got) == len(wanted)
	for i := 0; fits && i < len(got); i++ {
		fits = strings.Contains(got[i], wanted[i])
	}
	if !fits {
		r.t.Fatalf("by %v the news is %q, want %q", r.now, got, wanted)
	}
}

func (r *rig) wantIdle() {
	r.t.Helper()
	if r.last.Timed || r.woken {
		r.t.Errorf("the watch asks for another step: %+v", r.last)
	}
}

func win(n int) []byte {
	rec := fixture.Recording(fixture.Layout(".*."), fixture.Open(0, 0), fixture.Open(2, 0))
	rec.Given, rec.StatedTime = false, new(time.Duration(n+1)*time.Second)
	return replay.Encode(rec)
}

func (r *rig) save(name string, data []byte) { r.Write(r.t, filepath.Join(r.folder, name), data) }

func TestWhatIsThereMakesOneBatchAndEachNewGameAnother(t *testing.T) {
	r := newRig(t)
	for i := range store.ImportBatch + 2 {
		r.save(fmt.Sprint(i, ".msr"), win(i))
	}
	r.save("torn.avf", nil)
	r.want(time.Second, "66/0/1")
	r.save("new.msr", win(100))
	r.save("notes.doc", win(101))
	r.want(time.Second, "1/0/0")
	r.save("2026/12/deep.msr", win(102))
	r.want(time.Second, "1/0/0")
	r.save("2026/12/again.MSR", win(102))
	r.want(time.Second, "0/1/0")
	r.wantIdle()
}

func TestAFileIsReadOnlyOnceItIsWhole(t *testing.T) {
	rawvf, err := os.ReadFile("../../game/format/testdata/hinted.rawvf")
	if err != nil {
		t.Fatal(err)
	}
	lastClick := strings.LastIndex(string(rawvf), " lc ")
	for name, c := range map[string]struct {
		data []byte
		cut  int
	}{"a.msr": {win(1), 30}, "a.rawvf": {rawvf, strings.LastIndex(string(rawvf[:lastClick]), "\n") + 1}} {
		r := newRig(t)
		r.want(time.Second, "0/0/0")
		r.save(name, nil)
		r.want(3 * time.Second)
		r.save(name, c.data[:c.cut])
		r.want(8 * time.Second)
		r.save(name, c.data)
		r.want(time.Second, "1/0/0")
		r.want(time.Minute)
	}
}

func TestAFileThatKeepsGrowingWaitsThoughNoNewsOfItComes(t *testing.T) {
	r := newRig(t)
	r.want(time.Second, "0/0/0")
	r.save("a.msr", win(1))
	r.want(settle / 2)
	r.must(os.WriteFile(filepath.Join(r.folder, "a.msr"), win(1000), 0o600))
	r.want(settle)
	r.want(settle, "1/0/0")
}

func TestABadFileIsToldOnceAndTriedAgainWhenItChanges(t *testing.T) {
	r := newRig(t)
	r.save("good.msr", win(0))
	r.want(time.Second, "1/0/0")
	r.save("a.msr", []byte("rubbish"))
	r.want(time.Minute, "0/0/1")
	r.wantIdle()
	r.restart().want(time.Minute, "0/0/0")
	r.save("a.msr", win(1))
	r.want(time.Second, "1/0/0")
}

func TestTheNextStartReadsOnlyWhatIsNew(t *testing.T) {
	r := newRig(t)
	r.save("a.msr", win(1))
	r.want(time.Second, "1/0/0")
	r.must(os.WriteFile(filepath.Join(r.folder, "b.msr"), win(2), 0o600))
	r.must(os.Chtimes(filepath.Join(r.folder, "b.msr"), time.Unix(1e9, 0), time.Unix(1e9, 0))) // as a copy of an old game has
	r.restart().want(time.Second, "1/0/0")
	r.must(os.Remove(filepath.Join(r.home, "history.jsonl")))
	r.restart().want(time.Second, "2/0/0")
}

func TestAFolderThatGoesIsToldOnceAndFollowedWhenItIsBack(t *testing.T) {
	r := newRig(t)
	r.want(time.Second, "0/0/0")
	r.must(os.RemoveAll(filepath.Dir(r.folder)))
	r.Tell(r.folder, true)
	r.want(time.Minute, "has gone")
	r.wantIdle()
	r.restart().want(time.Minute, "0/0/0")
	if !r.last.Gone[r.folder] {
		t.Error("the folder passes for present")
	}
	r.save("a.msr", win(1))
	r.want(time.Second, "1/0/0")
	r.Remove(t, r.folder)
	r.want(time.Second, "has gone")
}

func TestMissedChangesAreFoundByLookingAgain(t *testing.T) {
	r := newRig(t)
	r.want(time.Second, "0/0/0")
	r.must(os.WriteFile(filepath.Join(r.folder, "a.msr"), win(1), 0o600))
	r.Tell("", false)
	r.want(time.Second, "1/0/0")
}

func TestAFolderThatCannotBeFollowedIsToldOnceAndStillRead(t *testing.T) {
	r := newRig(t)
	r.Refusal = syscall.ENOSPC
	r.save("a.msr", win(1))
	r.want(time.Second, "can watch no more folders", "1/0/0")
	r.Tell("", false)
	r.want(time.Second)
}

func TestGamesWaitWhileTheHistoryCannotBeWritten(t *testing.T) {
	r := newRig(t)
	r.want(time.Second, "0/0/0")
	block := filepath.Join(r.home, "history.jsonl")
	r.must(os.Mkdir(block, 0o700))
	r.save("a.msr", win(1))
	r.want(time.Minute, "cannot be imported yet")
	r.must(os.Remove(block))
	r.want(afterError, "1/0/0")
}

func TestTheStoresOwnGamesAreNotImportedFromIt(t *testing.T) {
	r := newRig(t)
	r.folder = r.home
	r.save("unfinished/1/ranked.msr", win(1))
	r.save("in/a.msr", win(2))
	r.want(time.Second, "1/0/0")
	r.Tell(filepath.Join(r.home, "replays"), true)
	r.want(time.Minute)
}

func TestOtherFilesBesideAMissingFolderWakeNothing(t *testing.T) {
	r := newRig(t)
	r.must(os.Remove(r.folder))
	r.want(time.Second, "has gone", "0/0/0")
	r.Write(t, r.folder+"2.msr", win(1))
	r.wantIdle()
}

func TestAWatchOfNothingLetsGo(t *testing.T) {
	r := newRig(t)
	r.save("deep/a.msr", win(1))
	r.want(settle / 2)
	if news := r.Step(context.Background(), r.now, nil); news.Timed || r.Follows() != 0 {
		t.Errorf("%d folders are followed, and the news is %+v", r.Follows(), news)
	}
}
