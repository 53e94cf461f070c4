package minefield

// Rules are the ways in which a game departs from the classic one, which is the zero value.
type Rules struct {
	NoFlags  bool // cells cannot be marked
	NoChords bool // a chord does nothing

	FourWayFlood bool // a zero opens the cells beside it, but not those at its corners

	// FlagChecksNumber makes a flag move on an open number judge the flags around it: a wrong
	// one loses, and a complete set opens the number's other neighbours.
	FlagChecksNumber bool

	LimitFlags    bool // there are never more flags than mines
	LastFlagEnds  bool // as many flags as mines end the game: a win if all are right, else a loss
	ExactFlagsWin bool // flagging exactly the mines wins
	WinNeedsFlags bool // opening every safe cell wins only once every mine is flagged

	UncoverAtEnd   bool // a finished game shows every number and mine
	ShowMinesAtWin bool // a win shows the mines instead of flagging them
}

// flagsCanEnd reports whether a flag can decide the game. Such a flag needs mines to be judged
// against, so it cannot come before the first click.
func (r Rules) flagsCanEnd() bool {
	return r.LastFlagEnds || r.ExactFlagsWin || r.WinNeedsFlags
}
