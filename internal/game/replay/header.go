package replay

import (
	"image"
	"math"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

// The header's switches.
const (
	isNoGuess = 1 << iota
	isForgiving
	isGiven
	isPractice
	hasStart
	hasStarted
	isNoFlags
	isHelped
	isUnranked
	allSwitches = 1<<iota - 1
)

const (
	maxCellSize = math.MaxUint16
	maxMode     = math.MaxUint16
	maxSeconds  = 1 << 40 // from 1970, either way
	maxOffset   = 24 * 60 * 60
)

func (h *Header) switches() (switches int) {
	_, offset := h.Started.Zone()
	seconds := h.Started.Unix()
	dated := !h.Started.IsZero() && max(seconds, -seconds) <= maxSeconds && max(offset, -offset) <= maxOffset
	for bit, on := range map[int]bool{
		isNoGuess: h.RuleSet.NoGuess, isForgiving: h.RuleSet.Forgiving, isGiven: h.Given,
		isPractice: h.Practice, hasStart: h.Start != nil, hasStarted: dated, isNoFlags: h.RuleSet.NoFlags,
		isHelped: h.Helped, isUnranked: h.Unranked,
	} {
		if on {
			switches |= bit
		}
	}
	return switches
}

// encodeHeader cuts a text that is too long, and leaves out a ghost or a date that is.
func encodeHeader(h Header, mostText int) []byte {
	if len(h.Ghost) > mostText {
		h.Ghost = ""
	}
	h.Player, h.Source = h.Player[:min(len(h.Player), mostText)], h.Source[:min(len(h.Source), mostText)]

	var w writer
	switches := h.switches()
	for _, n := range []int{switches, h.Level.Size.X, h.Level.Size.Y, h.Level.Mines, h.CellSize} {
		w.count(n)
	}
	for _, s := range []string{string(h.LevelName), h.RuleSet.Edition, string(h.RuleSet.FirstClick), h.Player} {
		w.text(s)
	}
	if h.Start != nil {
		w.count(h.Start.X)
		w.count(h.Start.Y)
	}
	if switches&hasStarted != 0 {
		_, offset := h.Started.Zone()
		w.signed(h.Started.Unix())
		w.count(h.Started.Nanosecond())
		w.signed(int64(offset))
	}
	w.count(h.RuleSet.Range.Min)
	w.count(h.RuleSet.Range.Max)
	for _, s := range []string{string(h.RuleSet.Grade), h.Daily, h.Source, h.Ghost} {
		w.text(s)
	}
	w.count(h.Mode)
	return w
}

func readHeader(r *reader, fileVersion byte) (Header, error) {
	var h Header
	switches := r.count(allSwitches)
	h.RuleSet.NoGuess, h.RuleSet.Forgiving = switches&isNoGuess != 0, switches&isForgiving != 0
	h.Given, h.Practice, h.RuleSet.NoFlags = switches&isGiven != 0, switches&isPractice != 0, switches&isNoFlags != 0
	h.Helped, h.Unranked = switches&isHelped != 0, switches&isUnranked != 0
	size := image.Pt(r.count(math.MaxInt32), r.count(math.MaxInt32))
	if err := minefield.CheckSize(size); err != nil {
		return h, err
	}
	h.Level = minefield.Level{Size: size, Mines: r.count(size.X * size.Y)}
	h.CellSize = r.count(maxCellSize)
	h.LevelName, h.RuleSet.Edition = edition.LevelName(r.text()), r.text()
	h.RuleSet.FirstClick, h.Player = minefield.FirstClick(r.text()), r.text()
	if switches&hasStart != 0 {
		h.Start = new(image.Pt(r.count(size.X-1), r.count(size.Y-1)))
	}
	if switches&hasStarted != 0 {
		started := time.Unix(r.signed(maxSeconds), r.unsigned(int64(time.Second-1)))
		h.Started = started.In(time.FixedZone("", int(r.signed(maxOffset))))
	}
	if fileVersion >= 2 {
		h.RuleSet.Range = edition.BV3Range{Min: r.count(edition.MostBV3), Max: r.count(edition.MostBV3)}
		h.RuleSet.Grade, h.Daily, h.Source, h.Ghost = edition.Grade(r.text()), r.text(), r.text(), r.text()
	}
	if fileVersion >= 3 {
		h.Mode = r.count(maxMode)
	}
	_, dateErr := time.Parse(time.DateOnly, h.Daily)
	r.require(h.Daily == "" || dateErr == nil)
	r.require(h.CellSize > 0 && (h.LevelName.IsStandard() || string(h.LevelName) == h.Level.String()))
	return h, h.RuleSet.Check()
}
