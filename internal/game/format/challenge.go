package format

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// A challenge line is "msrace1-", letters, "-" and the board's share line, which a release that
// knows no challenges still finds. docs/races.md gives it bit by bit.
const (
	challengeVersion = 1
	challengeWord    = "msrace"

	// These keep a line for an expert board within 250 characters.
	maxChallengeName = 30 // bytes
	maxSplits        = 30
	splitBits        = 9

	lengthBits = 5
	millisBits = 31
	solvedBits = 20
	wholeTime  = 1<<splitBits - 1 // a split is a share of the game's time, in these parts
)

// Challenge is as much of a game as it takes to race it.
type Challenge struct {
	Board  *replay.Recording // with its start cell and rules, and no moves
	Player string
	Won    bool
	Time   time.Duration
	Pace   play.Pace
	Replay *replay.Recording // the whole game, or nil if only a line came
}

// ChallengeOf gives the challenge that a game sets. There is none until a cell has been opened.
func ChallengeOf(rec *replay.Recording) (*Challenge, error) {
	pace, r := play.PaceOf(rec)
	if r.State == minefield.Ready {
		return nil, locale.M("challenge.not_played")
	}
	rules := edition.DefaultRuleSet()
	rules.Edition, rules.NoFlags = rec.RuleSet.Edition, rec.RuleSet.NoFlags
	round := play.Finish(rec)
	board := replay.OfBoard(round.Game.Layout(), round.Start(), rules)
	return &Challenge{Board: board, Player: rec.Player, Won: r.State == minefield.Won, Time: r.Time, Pace: pace, Replay: rec}, nil
}

// Line gives the challenge as one short line for a chat. It keeps some splits of the pace, and the
// start of a long name.
func (c *Challenge) Line() string {
	var w letterWriter
	w.writeText(strings.ToValidUTF8(c.Player[:min(len(c.Player), maxChallengeName)], ""))
	w.writeText(c.Board.RuleSet.Edition)
	w.writeSwitch(c.Board.RuleSet.NoFlags)
	w.writeSwitch(c.Won)
	total := min(c.Time.Milliseconds(), 1<<millisBits-1)
	w.write(int(total), millisBits)
	w.write(len(c.Pace), solvedBits)
	for _, solved := range splits(len(c.Pace)) {
		at := min(c.Pace[solved-1].Milliseconds(), total)
		w.write(int((at*wholeTime+total/2)/max(total, 1)), splitBits)
	}
	w.write(0, (letterBits-w.count)%letterBits)
	return sealChallenge(string(w.letters), c.Board)
}

// sealChallenge makes the line from its letters, with a check that covers the board too.
func sealChallenge(letters string, board *replay.Recording) string {
	head, tail := fmt.Sprintf("%s%d-%s", challengeWord, challengeVersion, letters), "-"+ShareLine(board.Layout(), board.Start)
	var check letterWriter
	check.write(int(crc32.ChecksumIEEE([]byte(head+tail))>>(32-checkBits)), checkBits)
	return head + string(check.letters) + tail
}

// splits gives the counts of solved 3BV whose times a line keeps.
func splits(solved int) []int {
	counts := make([]int, min(solved, maxSplits))
	for i := range counts {
		counts[i] = (i + 1) * solved / len(counts)
	}
	return counts
}

// findChallenge reads the first whole challenge line in a text that is in lower case and has no
// white space. It gives nothing and no error if the text has no sign of one.
func findChallenge(joined string) (*Challenge, error) {
	if !strings.Contains(joined, challengeWord) {
		return nil, nil
	}
	var cause error
	head := regexp.MustCompile(challengeWord + `(\d{1,4})-`)
	for _, at := range head.FindAllStringSubmatchIndex(joined, maxShareTries) {
		if atoi(joined[at[2]:at[3]]) > challengeVersion {
			cause = locale.M("challenge.newer")
		} else if c, err := decodeChallenge(joined[at[0]:], at[1]-at[0]); err == nil {
			return c, nil
		} else {
			cause = err
		}
	}
	return nil, cause
}

// decodeChallenge reads the line that the text begins with, whose letters are at the given offset.
func decodeChallenge(text string, lettersAt int) (*Challenge, error) {
	damaged := locale.M("challenge.damaged")
	letters, rest, _ := strings.Cut(text[lettersAt:], "-")
	letters = letters[:max(len(letters)-checkBits/letterBits, 0)]
	board, _ := findShareLine(rest)
	if board == nil {
		return nil, damaged
	}
	line := sealChallenge(letters, board)
	if !strings.HasPrefix(text, line) {
		return nil, damaged
	}
	r := letterReader{letters: letters}
	c := &Challenge{Player: strings.ToValidUTF8(r.readText(), "\uFFFD")}
	rules := edition.DefaultRuleSet()
	rules.Edition, rules.NoFlags = r.readText(), r.read(1) == 1
	if _, err := edition.Find(rules.Edition); err != nil {
		return nil, locale.M("challenge.newer")
	}
	c.Board = replay.OfBoard(board.Layout(), board.Start, rules)
	c.Board.Ghost = line
	c.Won, c.Time = r.read(1) == 1, millis(r.read(millisBits))
	solved := r.read(solvedBits)
	if solved > board.Layout().Measures().BV3 {
		return nil, damaged
	}
	var from time.Duration
	for _, count := range splits(solved) {
		to, steps := max(c.Time*time.Duration(r.read(splitBits))/wholeTime, from), time.Duration(count-len(c.Pace))
		for step := range steps { // an even pace between two splits
			c.Pace = append(c.Pace, to-(to-from)/steps*(steps-1-step))
		}
		from = to
	}
	return c, nil
}

func (w *letterWriter) writeSwitch(on bool) {
	if on {
		w.write(1, 1)
	} else {
		w.write(0, 1)
	}
}

func (w *letterWriter) writeText(text string) {
	w.write(len(text), lengthBits)
	for _, b := range []byte(text) {
		w.write(int(b), 8)
	}
}

func (r *letterReader) readText() string {
	text := make([]byte, r.read(lengthBits))
	for i := range text {
		text[i] = byte(r.read(8))
	}
	return string(text)
}
