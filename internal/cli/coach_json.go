package cli

import (
	"minesweeper/internal/game/measure"
	"minesweeper/internal/teach/coach"
)

type coachJSON struct {
	Games  int        `json:"games"`
	Rough  bool       `json:"rough"`
	Costs  []costJSON `json:"costs"`
	Losses []lossJSON `json:"losses"`
	accountJSON
	Against    *accountJSON `json:"against,omitzero"`
	Difference []stepJSON   `json:"difference,omitzero"`
}

type accountJSON struct {
	Wins    int         `json:"wins"`
	TimeMS  *int64      `json:"time_ms"`
	Account []entryJSON `json:"account"`
}

type entryJSON struct {
	Kind         string  `json:"kind"`
	MovesPerGame float64 `json:"moves_per_game"`
	MSPerGame    int64   `json:"ms_per_game"`
}

type stepJSON struct {
	Kind      string  `json:"kind"`
	ByCountMS int64   `json:"by_count_ms"`
	ByPaceMS  int64   `json:"by_pace_ms"`
	MarginMS  *int64  `json:"margin_ms"`
	Sureness  *string `json:"sureness"`
}

type costJSON struct {
	Cause     coach.Cause   `json:"cause"`
	Family    *string       `json:"family"`
	Moves     int           `json:"moves"`
	MSPerGame int64         `json:"ms_per_game"`
	Advice    string        `json:"advice"`
	Trend     []int64       `json:"trend"`
	Examples  []exampleJSON `json:"examples"`
}

type lossJSON struct {
	Pattern  string        `json:"pattern"`
	Family   string        `json:"family"`
	Games    int           `json:"games"`
	Examples []exampleJSON `json:"examples"`
}

type exampleJSON struct {
	File    string `json:"file"`
	TimeMS  int64  `json:"time_ms"`
	PauseMS int64  `json:"pause_ms"`
}

func (o coaching) json() coachJSON {
	out := coachJSON{Games: len(o.games), Rough: o.games.Rough(), Costs: []costJSON{}, Losses: []lossJSON{}, accountJSON: accountJSONOf(o.account)}
	for _, cost := range o.games.Costs() {
		line := costJSON{
			Cause: cost.Cause, Moves: cost.Moves, MSPerGame: cost.PerGame.Milliseconds(),
			Advice: cost.Remedy.Error(), Trend: []int64{}, Examples: examplesJSONOf(cost.Examples),
		}
		if name, is := cost.Cause.Pattern(); is {
			line.Family = new(name.Family().String())
		}
		for _, period := range cost.Trend {
			line.Trend = append(line.Trend, period.PerGame.Milliseconds())
		}
		out.Costs = append(out.Costs, line)
	}
	for _, loss := range o.games.Losses() {
		out.Losses = append(out.Losses, lossJSON{string(loss.Pattern), loss.Pattern.Family().String(), loss.Games, examplesJSONOf(loss.Examples)})
	}
	if o.comparison == nil {
		return out
	}
	out.Against, out.Difference = new(accountJSONOf(o.comparison.Against)), []stepJSON{}
	for _, s := range o.comparison.Steps {
		step := stepJSON{Kind: s.Kind.String(), ByCountMS: s.ByCount.Milliseconds(), ByPaceMS: s.ByPace.Milliseconds()}
		if s.Kind != coach.Boards && o.comparison.Enough() {
			step.MarginMS, step.Sureness = new(s.Margin.Milliseconds()), new(s.Sureness.String())
		}
		out.Difference = append(out.Difference, step)
	}
	return out
}

func accountJSONOf(a coach.Account) accountJSON {
	out := accountJSON{Wins: a.Wins, Account: []entryJSON{}}
	if a.Wins > 0 {
		out.TimeMS = new(a.Time.Milliseconds())
	}
	for _, e := range a.Entries {
		out.Account = append(out.Account, entryJSON{e.Kind.String(), measure.Rounded(e.Moves), e.Time.Milliseconds()})
	}
	return out
}

func examplesJSONOf(all []coach.Example) []exampleJSON {
	out := []exampleJSON{}
	for _, e := range all {
		out = append(out, exampleJSON{e.Game.Replay, e.Time.Milliseconds(), e.Pause.Milliseconds()})
	}
	return out
}
