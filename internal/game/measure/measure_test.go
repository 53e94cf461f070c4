package measure_test

import (
	"encoding/json"
	"image"
	"math"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

func TestFiguresOfAnUnfinishedGame(t *testing.T) {
	r := play.Result{Level: minefield.Level{Size: image.Pt(9, 9), Mines: 10}, Time: 10 * time.Second, Solved: 5}
	r.BV3, r.Effective, r.Clicks.Left = 20, 8, 10
	wantNear(t, values(measure.Game{Result: r}), map[string]any{
		"ioe": 0.5, "correctness": 0.8, "throughput": 0.625, "rqp": 20.0, "qg": 10.023745, "stnb": 1.795736, "estimated_ms": 40000.0,
	})
	r.Solved, r.Level.Mines = 0, 11
	if f := values(measure.Game{Result: r}); f["rqp"] != nil || f["qg"] != nil || f["stnb"] != nil || f["estimated_ms"] != nil {
		t.Errorf("with nothing solved on a custom board: %+v", f)
	}
}

// The reference set is players' own replays, which are not ours to ship, with ms-toollib's figures.
func TestMeasuresMatchTheReferenceSet(t *testing.T) {
	fixture.EachReferenceReplay(t, "measures.jsonl", func(t *testing.T, path string, want map[string]any) {
		rec, err := format.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		g := measure.Game{Result: play.Finish(rec).Result()}
		g.ZiNi, g.HumanZiNi = clicks.ZiNi(rec.Layout())
		wantNear(t, values(g), want)
	})
}

// wantNear checks every value of want that is not null against the JSON of figures, to the six
// decimals that the reference keeps.
func wantNear(t *testing.T, figures any, want map[string]any) {
	t.Helper()
	var got map[string]any
	data, _ := json.Marshal(figures)
	if err := json.Unmarshal(data, &got); err != nil {
		t.Fatal(err)
	}
	for key, value := range want {
		a, isNumber := got[key].(float64)
		b, _ := value.(float64)
		if near := isNumber && math.Abs(a-b) < 1e-6; value != nil && got[key] != value && !near {
			t.Errorf("%s = %v, want %v", key, got[key], value)
		}
	}
}

func values(g measure.Game) map[string]any {
	all := map[string]any{}
	measure.AddValues(all, g)
	return all
}

func TestEveryMeasureHasALabelAndAnExplanation(t *testing.T) {
	texts := locale.Load(locale.English, "").Texts()
	for _, r := range measure.Table() {
		if texts["counter."+string(r.Name)] == "" || texts["explain."+string(r.Name)] == "" {
			t.Errorf("the catalogues lack counter.%s or explain.%[1]s", r.Name)
		}
	}
}
