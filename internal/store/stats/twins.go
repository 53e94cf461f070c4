package stats

import (
	"hash/maphash"
	"slices"
)

// Shape is what two files of one game share beside their layout, whatever their formats.
type Shape struct {
	width, height, left, right, chord int
	timeMS                            int64
}

// Shape gives the game's.
func (r *Record) Shape() Shape { return Shape{r.Width, r.Height, r.Left, r.Right, r.Chord, r.TimeMS} }

// Twins gathers a history so as to find the games of a shape.
type Twins struct {
	log    *Log
	shapes map[Shape][]int32 // of the log's records
}

// NewTwins returns those of no games.
func NewTwins() *Twins { return &Twins{log: NewLog(0), shapes: map[Shape][]int32{}} }

// Take adds a line.
func (t *Twins) Take(e Entry) {
	next := len(t.log.records)
	if e.Review == nil {
		t.log.Take(e)
	}
	if len(t.log.records) > next {
		t.shapes[e.Game.Shape()] = append(t.shapes[e.Game.Shape()], int32(next))
	}
}

// Find gives a copy of the first game that is the same as another, or nil. boardOf names the layout of a
// game whose record is too old to.
func (t *Twins) Find(game *Record, boardOf func(id string) string) *Record {
	for _, i := range t.shapes[game.Shape()] {
		if r := &t.log.records[i]; r.Board == game.Board || !r.Detailed() && boardOf(r.ID) == game.Board {
			return new(*r)
		}
	}
	return nil
}

func (d *Digest) twinHash(shape Shape, board string) uint32 {
	return uint32(maphash.Comparable(d.seed, shape) ^ maphash.String(d.seed, board))
}

// MayHaveTwin is false if [Twins] would find nothing, which spares a new game the reading of them.
func (d *Digest) MayHaveTwin(r *Record) bool {
	whole, undetailed := d.twinHash(r.Shape(), r.Board), d.twinHash(r.Shape(), "")
	return slices.ContainsFunc(d.games, func(g digested) bool { return g.twin == whole || g.twin == undetailed })
}
