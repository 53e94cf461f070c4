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
	version   = 3
)

// The kinds of chunk.
const (
	headerChunk = 'H'
	playChunk   = 'P'
	packedChunk = 'Z' // a play chunk under DEFLATE
	endChunk    = 'E'
)

const (
	// MaxSize is the most bytes that a file has.
	MaxSize = 64 << 20
	// MotionEvents is the length of a recording from which the pointer's path is left out, to keep
	// the room for moves: 9 hours of a pointer that never rests.
	MotionEvents = 1 << 21

	endRoom   = 16 // bytes, for the last chunk
	maxMillis = math.MaxInt64 / int64(time.Millisecond)
)

// limits are the totals that a writer stays within. Compression lets a small file claim a great
// deal, so a reader stops at them.
type limits struct {
	events, motion, deals, pauses int
	text, unpacked, size          int // bytes
}

func (j Journal) limits() limits {
	if j.within != nil {
		return *j.within
	}
	return limits{
		events: 1 << 23, motion: MotionEvents, deals: 1 << 20, pauses: 1 << 20,
		text: 8 << 20, unpacked: 64 << 20, size: MaxSize,
	}
}

func errCut() error      { return locale.M("msr.cut") }
func errTooLong() error  { return locale.M("msr.too_long") }
func errOutgrown() error { return locale.M("msr.outgrown") }

// IsNewer reports whether data is in a version of the format that came after this program.
func IsNewer(data []byte) bool {
	rest, ours := bytes.CutPrefix(data, []byte(Magic))
	return ours && len(rest) > 0 && rest[0] > version
}

// firstSum starts the checksums, so that they cover the version too. Version 1 started from 0.
func firstSum(fileVersion byte) uint32 { return crc32.ChecksumIEEE(append([]byte(Magic), fileVersion)) }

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
