package replay

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"time"

	"minesweeper/internal/locale"
)

// A file is Magic, a version byte, and chunks. docs/storage.md gives it byte by byte.
const (
	Extension = ".msr"
	Magic     = "\x89MSR"
	version   = 1
)

// The kinds of chunk.
const (
	headerChunk = 'H'
	playChunk   = 'P'
	packedChunk = 'Z' // a play chunk under DEFLATE
	endChunk    = 'E'
)

// The header's switches.
const (
	isNoGuess = 1 << iota
	isForgiving
	isGiven
	isPractice
	hasStart
	hasStarted
	allSwitches = 1<<iota - 1
)

// Compression lets a small file claim a great deal, so a reader stops at these totals.
const (
	maxEvents     = 1 << 23 // 38 hours of pointer motion
	maxPauses     = 1 << 20
	maxDeals      = 1 << 16
	maxDealtCells = 1 << 27
	maxUnpacked   = 64 << 20
	maxMillis     = math.MaxInt64 / int64(time.Millisecond)
)

func errCut() error     { return locale.M("msr.cut") }
func errTooLong() error { return locale.M("msr.too_long") }

// IsNewer reports whether data is in a version of the format that came after this program.
func IsNewer(data []byte) bool {
	rest, ours := bytes.CutPrefix(data, []byte(Magic))
	return ours && len(rest) > 0 && rest[0] > version
}

// chunk frames a payload. Each checksum goes on from the last, so that a lost or repeated chunk
// shows too.
func (j *Journal) chunk(out []byte, kind byte, payload []byte) []byte {
	start := len(out)
	out = append(binary.AppendUvarint(append(out, kind), uint64(len(payload))), payload...)
	j.sum = crc32.Update(j.sum, crc32.IEEETable, out[start:])
	return binary.LittleEndian.AppendUint32(out, j.sum)
}

// writer builds a payload.
type writer []byte

func (w *writer) unsigned(n int64) { *w = binary.AppendUvarint(*w, uint64(n)) }
func (w *writer) count(n int)      { w.unsigned(int64(n)) }
func (w *writer) signed(n int64)   { *w = binary.AppendVarint(*w, n) }

func (w *writer) millis(d time.Duration) { w.unsigned(max(d.Milliseconds(), 0)) }

func (w *writer) text(s string) {
	w.count(len(s))
	*w = append(*w, s...)
}

// reader takes a payload apart. After the first bad value it is broken, and gives only zeros.
type reader struct {
	rest   []byte
	broken bool
}

// require breaks the reader unless ok, and reports whether it is still whole.
func (r *reader) require(ok bool) bool {
	r.broken = r.broken || !ok
	return !r.broken
}

func (r *reader) unsigned(most int64) int64 {
	n, size := binary.Uvarint(r.rest)
	if !r.require(size > 0 && most >= 0 && n <= uint64(most)) {
		return 0
	}
	r.rest = r.rest[size:]
	return int64(n)
}

func (r *reader) count(most int) int { return int(r.unsigned(int64(most))) }

// signed reads a value from -most to most.
func (r *reader) signed(most int64) int64 {
	n, size := binary.Varint(r.rest)
	if !r.require(size > 0 && -most <= n && n <= most) {
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *reader) millis() time.Duration {
	return time.Duration(r.unsigned(maxMillis)) * time.Millisecond
}

func (r *reader) bytes(n int) []byte {
	if !r.require(n <= len(r.rest)) {
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) text() string { return string(r.bytes(r.count(len(r.rest)))) }
