package command

// The commands that measure a game, or race it.
const (
	FewestClicks   Name = "fewest_clicks"
	WastedClicks   Name = "wasted_clicks"
	Trail          Name = "trail"
	PaceGraph      Name = "pace_graph"
	ChooseCounters Name = "choose_counters"

	Race          Name = "race" // the game on show
	RaceBest      Name = "race_best"
	SideBySide    Name = "side_by_side"
	CopyChallenge Name = "copy_challenge"
)

// RacePath races the replay or challenge at a path.
type RacePath string

func (RacePath) Command() {}

func measuringRows() []Row {
	return []Row{
		{Name: FewestClicks, Label: "menu.fewest_clicks"},
		{Name: WastedClicks, Label: "menu.wasted_clicks"},
		{Name: Trail, Label: "menu.trail"},
		{Name: PaceGraph, Label: "menu.pace_graph"},
		{Name: ChooseCounters, Label: "menu.choose_counters"},
		{Name: Race, Label: "menu.race"},
		{Name: RaceBest, Label: "menu.race_best"},
		{Name: SideBySide, Label: "menu.side_by_side"},
		{Name: CopyChallenge, Label: "menu.copy_challenge"},
	}
}
