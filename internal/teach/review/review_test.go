package review

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

type moves = []minefield.Move

func game(edition string, rows []string, script moves) *replay.Recording {
	rec := fixture.Recording(fixture.Layout(rows...), script...)
	rec.RuleSet.Edition = edition
	return rec
}

func mustReview(t testing.TB, rec *replay.Recording) *Report {
	t.Helper()
	report, err := Review(t.Context(), rec)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestVerdicts(t *testing.T) {
	open, flag, chord := fixture.Open, fixture.Flag, fixture.Chord
	for _, c := range []struct {
		name, edition string
		rows          []string
		moves         moves
		verdict       Verdict
		sentence      string
	}{
		{"won", "classic", []string{"..*"}, moves{open(0, 0)}, Won, "The game was won."},
		{"not begun", "classic", []string{"*.."}, moves{flag(0, 0)}, Unfinished, "The game was not finished."},
		{"left running", "classic", []string{"*.."}, moves{open(1, 0)}, Unfinished, "The game was not finished."},
		{
			"a chord on a 50/50", "classic", []string{"*.."}, moves{open(1, 0), flag(2, 0), chord(1, 0)},
			WrongFlag, "The flag was on the wrong side of a 50/50, which had to be guessed sooner or later.",
		},
		{
			"a chord", "classic", []string{"*...*."}, moves{open(1, 0), flag(2, 0), chord(1, 0)},
			WrongFlag, "A flag beside that number was wrong, so its other cells were not safe.",
		},
		{
			"a check", "pebbles", []string{"*...*."}, moves{open(1, 0), flag(2, 0), flag(1, 0)},
			WrongFlag, "The check found a wrong flag.",
		},
		{
			"the last flag", "lastflag", []string{"*..."}, moves{open(1, 0), flag(3, 0)},
			WrongFlag, "The last flag was placed, and not all were right.",
		},
		{
			"a proved mine", "classic", []string{".*.*."}, moves{open(0, 0), open(1, 0)},
			CertainMine, "The numbers showed that this cell was a mine.",
		},
		{
			"the count proves a cell safe", "classic", []string{"*..."}, moves{open(1, 0), open(0, 0)},
			NeedlessGuess, "That was a guess with a risk of 50%, while another cell was sure to be safe.",
		},
		{
			"the safe cell is under a flag", "classic", []string{"*..."}, moves{open(1, 0), flag(3, 0), open(0, 0)},
			NeedlessGuess, "That was a guess with a risk of 50%, while another cell was sure to be safe.",
		},
		{
			"a coin toss", "classic", []string{"*.."}, moves{open(1, 0), open(0, 0)},
			ForcedGuess, "That was a 50/50, which had to be guessed sooner or later.",
		},
		{
			"a safer guess was on offer", "classic", []string{"*....*"}, moves{open(1, 0), open(0, 0)},
			ForcedGuess, "No cell was sure to be safe. That guess had a risk of 50%, and the safest had 33.3%.",
		},
		{
			"the first click", "classic", []string{"*..."}, moves{open(0, 0)},
			ForcedGuess, "On this board the first click was a guess, with a risk of 25%.",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			j, err := Judge(t.Context(), game(c.edition, c.rows, c.moves))
			if err != nil || j.Verdict != c.verdict || j.Message().Error() != c.sentence {
				t.Errorf("%s: %q (%v), want %s: %q", j.Verdict, j.Message(), err, c.verdict, c.sentence)
			}
		})
	}
}

func TestA5050TakenEarlyIsCalledThat(t *testing.T) {
	// Two mines wall the top row in, while the cells below them are proved safe.
	rows := []string{"*.", "..", "**", "..", ".."}
	before := moves{fixture.Open(0, 3), fixture.Open(0, 1), fixture.Open(1, 1)}
	const says = "That was a 50/50, which had to be guessed sooner or later."
	for column, verdict := range []Verdict{NeedlessGuess, Unfinished} {
		report := mustReview(t, game("classic", rows, append(before, fixture.Open(column, 0))))
		guess, mark := report.Guesses[len(report.Guesses)-1], report.Highlights[len(report.Highlights)-1]
		if report.Verdict != verdict || !guess.Unavoidable || guess.Forced || mark.Kind == Needless || mark.Message().Error() != says {
			t.Errorf("%s after %+v, marked %q", report.Verdict, guess, mark.Message())
		}
	}
}

func TestAChordIsOneBetOnItsFlag(t *testing.T) {
	// The 1 in the corner has three covered neighbours, so the flag is right one time in three.
	report := mustReview(t, game("classic", []string{".*", ".."}, moves{fixture.Open(0, 0), fixture.Flag(1, 1), fixture.Chord(0, 0)}))
	if g := report.Guesses; len(g) != 2 || !near(g[0].Risk, 1./3) || !near(g[1].Risk, 1./2) || !near(report.Survival, 1./3) {
		t.Errorf("guesses %+v with survival %v", g, report.Survival)
	}
	if taken, survived, predicted := report.Luck(); taken != 1 || survived != 0 || !near(predicted, 2./3) {
		t.Errorf("luck = %d, %d, %v, want 1, 0, 2/3", taken, survived, predicted)
	}
}

func TestAForgivenGuessIsStillAGuess(t *testing.T) {
	rec := game("classic", []string{"*.."}, moves{fixture.Open(1, 0), fixture.Open(0, 0)})
	rec.Deals = append(rec.Deals, replay.Deal{Before: 3, Layout: fixture.Layout("..*")})
	report := mustReview(t, rec)
	want := []Guess{{Moment: Moment{Event: 3, Time: time.Second}, Gamble: pattern.Gamble{Risk: 0.5, Forced: true, Unavoidable: true}}}
	if report.Verdict != Won || !slices.Equal(report.Guesses, want) {
		t.Errorf("%s with %+v, want a win with %+v", report.Verdict, report.Guesses, want)
	}
	if got, want := report.Summary().Error(), "1 guess. The chance of surviving it was 50%."; got != want {
		t.Errorf("summary = %q, want %q", got, want)
	}
}

// delay makes the player wait before a move of a [fixture.Recording].
func delay(rec *replay.Recording, move int, by time.Duration) {
	for i := 2 * move; i < len(rec.Events); i++ {
		rec.Events[i].At += by
	}
}

func TestMarksAndHeat(t *testing.T) {
	open, flag := fixture.Open, fixture.Flag
	rec := game("classic", []string{"*..*..*..*..*"}, moves{
		flag(0, 0), open(1, 0), open(2, 0), flag(3, 0), open(2, 0), open(7, 0), flag(6, 0), flag(6, 0), open(3, 0), flag(3, 0), open(3, 0),
	})
	delay(rec, 1, time.Hour) // before the game has begun
	delay(rec, 3, 4*time.Second)
	delay(rec, 4, time.Second) // a click that changes nothing ends no pause
	report := mustReview(t, rec)

	type shown struct {
		event    int
		at       time.Duration
		column   int
		sentence string
	}
	var got []shown
	for _, m := range report.Highlights {
		got = append(got, shown{m.Event, m.Time / time.Second, m.Cell.X, m.Message().Error()})
	}
	want := []shown{
		{5, 1, 2, "No cell was sure to be safe. That guess had a risk of 50%."},
		{6, 6, 3, "This move took 5 s."},
		{11, 9, 7, "No cell was sure to be safe. That guess had a risk of 33.3%."},
		{18, 13, 3, "This move took 2 s."},
		{21, 14, 3, "The numbers showed that this cell was a mine."},
	}
	if !slices.Equal(got, want) {
		t.Errorf("marks = %v, want %v", got, want)
	}
	if spent := report.Heat[image.Pt(3, 0)]; spent != 8*time.Second || report.Heat.Hottest() != spent || len(report.Heat) != 4 {
		t.Errorf("heat = %v", report.Heat)
	}
}

func TestOnlyTheLongestHesitationsAreMarked(t *testing.T) {
	rec := game("classic", []string{"*.."}, append(moves{fixture.Open(1, 0)}, slices.Repeat(moves{fixture.Flag(0, 0)}, 30)...))
	for move := 1; move <= 8; move++ {
		delay(rec, move, time.Duration(move)*time.Second)
	}
	var pauses []float64
	for _, m := range mustReview(t, rec).Highlights {
		pauses = append(pauses, m.Pause.Seconds())
	}
	if want := []float64{5, 6, 7, 8, 9}; !slices.Equal(pauses, want) {
		t.Errorf("pauses = %v, want %v", pauses, want)
	}
}

func TestASpentBudgetIsAdmitted(t *testing.T) {
	rec := game("classic", []string{"*....*"}, moves{fixture.Open(1, 0), fixture.Open(0, 0)})
	report, err := review(t.Context(), rec, 0, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	if report.Verdict != Unknown || report.Fatal.Exact || len(report.Guesses) > 0 || *report.Unjudged != (Moment{3, time.Second}) {
		t.Errorf("report = %+v", report)
	}
	if got, want := report.Message().Error()+" "+report.Summary().Error(),
		"That position is too hard to judge. From 1 s on, the game is too hard to judge."; got != want {
		t.Errorf("sentences = %q, want %q", got, want)
	}

	rec = game("classic", []string{"*....*"}, moves{fixture.Open(1, 0), fixture.Flag(2, 0), fixture.Chord(1, 0)})
	if j, _ := judge(t.Context(), play.Finish(rec), 0); j.Verdict != WrongFlag {
		t.Errorf("a wrong flag needs no solver, but the verdict is %s", j.Verdict)
	}
}

func TestAReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Review(ctx, game("classic", []string{"..*"}, moves{fixture.Open(0, 0)})); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}

func TestACertainMineIsNotCalledAGuess(t *testing.T) {
	report, err := Review(t.Context(), fixture.Recording(fixture.Layout(".*.*."), fixture.Open(0, 0), fixture.Open(1, 0)))
	if err != nil || report.Verdict != CertainMine || report.Summary().Error() != "No move was a guess." {
		t.Errorf("%+v, error %v", report, err)
	}
}
