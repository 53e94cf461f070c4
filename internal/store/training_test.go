package store

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

func progressSample(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/progress-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func storeWithProgress(t *testing.T, data []byte) *Store {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, trainingFile), data, 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(home)
}

func finishing(lesson string) func(*Training) { return func(t *Training) { t.Finish(lesson) } }

func TestProgressOfVersion1OpensWholeAndIsAddedTo(t *testing.T) {
	want := Training{Version: trainingVersion, Lessons: []string{"numbers", "flags", "safe"}, Drills: []Drill{
		{Ended: time.Date(2027, 1, 4, 9, 30, 0, 0, time.UTC), Pattern: "1-2-1", Right: 9, Missed: 1, MedianMS: 1840},
	}}
	for _, mark := range []string{"", "\ufeff"} {
		s := storeWithProgress(t, append([]byte(mark), progressSample(t)...))
		for _, change := range []func(*Training){finishing("safe"), finishing("flags"), nil} {
			if got, notices, err := Open(s.data).ChangeTraining(change); err != nil || notices != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, %v, %v", got, notices, err)
			}
		}
	}
}

func TestProgressOfVersion2KeepsTheFirstDateOfItsAim(t *testing.T) {
	sample, err := os.ReadFile("testdata/progress-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	s, first := storeWithProgress(t, sample), time.Date(2027, 1, 4, 9, 30, 0, 0, time.UTC)
	aim := Aim{Since: first.AddDate(0, 0, 1), Kind: "far", Width: 30, Height: 16, Mines: 99}
	if _, _, err = s.ChangeTraining(func(t *Training) { t.TakeAim(aim) }); err != nil {
		t.Fatal(err)
	}
	if now, _ := os.ReadFile(s.path(trainingFile)); !bytes.Equal(now, sample) {
		t.Errorf("more of the same made it %s", now)
	}
	aim.Kind = "near"
	if got, _, _ := s.ChangeTraining(func(t *Training) { t.TakeAim(aim) }); !reflect.DeepEqual(*got.Aim, aim) {
		t.Errorf("another aim made it %+v", got.Aim)
	}
}

func TestProgressOfANewerVersionIsLeftUntouched(t *testing.T) {
	newer := []byte(`{"version": 3, "lessons": {"numbers": 3}}`)
	s := storeWithProgress(t, newer)
	_, _, err := s.ChangeTraining(finishing("safe"))
	if now, _ := os.ReadFile(s.path(trainingFile)); err == nil || !strings.Contains(err.Error(), "newer version") || !bytes.Equal(now, newer) {
		t.Errorf("error %v, and the file is now %s", err, now)
	}
}

func TestDamagedProgressIsSetAside(t *testing.T) {
	damaged := progressSample(t)[:40]
	s := storeWithProgress(t, damaged)
	got, notices, err := s.ChangeTraining(finishing("safe"))
	kept, _ := os.ReadFile(s.path(damagedFolder, trainingFile))
	if err != nil || len(notices) != 1 || len(got.Lessons) != 1 || !bytes.Equal(kept, damaged) {
		t.Errorf("got %+v, %v, %v, and kept %q", got, notices, err, kept)
	}
}

func TestLookingAtProgressWritesNothing(t *testing.T) {
	home := t.TempDir()
	_, _, err := Open(home).ChangeTraining(nil)
	if files, _ := os.ReadDir(home); err != nil || len(files) > 0 {
		t.Errorf("error %v, files %v", err, files)
	}
}

func TestOnlyAPatternsOwnOldestResultGivesWay(t *testing.T) {
	progress := Training{Drills: []Drill{{Pattern: "hole", Right: 1}}}
	for i := range mostDrills + 1 {
		progress.Add(Drill{Pattern: "1-1", Right: 1, MedianMS: int64(i)})
	}
	if kept := progress.Of("1-1"); len(kept) != mostDrills || kept[0].MedianMS != 1 || len(progress.Of("hole")) != 1 {
		t.Errorf("%d results kept, from %+v", len(kept), kept[0])
	}
}

func FuzzParseTraining(f *testing.F) {
	f.Add(progressSample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		progress, err := parseTraining(data)
		if err != nil {
			return
		}
		if text, err := json.Marshal(progress); err == nil {
			if again, err := parseTraining(text); err != nil || len(again.Drills) != len(progress.Drills) {
				t.Errorf("%s reads back as %+v, %v", text, again, err)
			}
		}
	})
}
