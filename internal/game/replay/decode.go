package replay

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"strings"

	"minesweeper/internal/locale"
)

// Decode reads a whole file. One that is cut, damaged or from a newer version is an error.
func Decode(data []byte) (*Recording, error) { return Journal{}.decodeWhole(data) }

func (j Journal) decodeWhole(data []byte) (*Recording, error) {
	d, err := j.decode(data)
	switch {
	case err != nil:
		return nil, err
	case !d.ended:
		return nil, errCut()
	}
	return &d.rec, nil
}

// Recover reads the whole chunks at the start of a file that may have been cut at any length,
// and gives the journal that goes on after them. A cut after the header is no error. Damage is,
// and then the recording holds what came before it. It is nil if the header cannot be read.
// The journal of an older version is empty, so that the file is written anew.
func Recover(data []byte) (*Recording, Journal, error) { return Journal{}.recover(data) }

func (j Journal) recover(data []byte) (*Recording, Journal, error) {
	d, err := j.decode(data)
	switch {
	case d.journal.size == 0:
		return nil, j, cmp.Or(err, errCut())
	case d.version < version:
		return &d.rec, j, err
	}
	return &d.rec, d.journal, err
}

// decoder is a recording as far as its file has been read.
type decoder struct {
	rec     Recording
	journal Journal // up to the last chunk before the end
	version byte
	mines   bitmap // after the last deal
	ended   bool
}

// decode reads chunks until the file ends, is cut or is damaged. Only the last is an error.
func (j Journal) decode(data []byte) (d decoder, err error) {
	d.journal.within = j.within
	defer func() {
		if len(d.rec.Deals) > 1 {
			d.rec.Redealt = Redeal(nil, d.rec.Deals)
		}
	}()
	switch {
	case len(data) <= len(Magic) && strings.HasPrefix(Magic, string(data)):
		return d, nil
	case IsNewer(data):
		return d, locale.M("msr.newer")
	case !bytes.HasPrefix(data, []byte(Magic)) || data[len(Magic)] == 0:
		return d, locale.M("msr.foreign")
	case len(data) > j.limits().size:
		return d, errTooLong()
	}
	if d.version = data[len(Magic)]; d.version >= 2 {
		d.journal.sum = firstSum(d.version)
	}
	for at := len(Magic) + 1; at < len(data); {
		if d.ended {
			return d, errDamaged(at)
		}
		framed, payload, whole := splitChunk(data[at:])
		if !whole {
			break
		}
		end := at + len(framed) + crc32.Size
		sum := crc32.Update(d.journal.sum, crc32.IEEETable, framed)
		if sum != binary.LittleEndian.Uint32(data[end-crc32.Size:]) {
			return d, errDamaged(at)
		}
		next := d // a bad chunk leaves no trace
		if err := next.readChunk(framed[0], payload, at); err != nil {
			return d, err
		}
		if d, at = next, end; !d.ended {
			d.journal.size, d.journal.sum = int64(end), sum
		}
	}
	return d, nil
}

func errDamaged(at int) error { return locale.M("msr.damaged", at) }

// splitChunk finds the first chunk without its checksum, and the payload in it.
func splitChunk(data []byte) (framed, payload []byte, whole bool) {
	// A power cut can leave zeros where the last write should be.
	if len(bytes.TrimLeft(data, "\x00")) == 0 {
		return nil, nil, false
	}
	length, size := binary.Uvarint(data[1:])
	room := len(data) - 1 - size - crc32.Size
	if size <= 0 || room < 0 || length > uint64(room) {
		return nil, nil, false
	}
	framed = data[:1+size+int(length)]
	return framed, framed[1+size:], true
}

func (d *decoder) readChunk(kind byte, payload []byte, at int) (err error) {
	r := &reader{rest: payload}
	if !r.require((kind == headerChunk) == (d.journal.size == 0)) {
		return errDamaged(at)
	}
	switch kind {
	case headerChunk:
		d.rec.Header, err = readHeader(r, d.version)
		d.journal.switches = d.rec.switches()
	case playChunk:
		err = d.readPlay(r)
	case packedChunk:
		if err = d.unpack(r); err == nil {
			err = d.readPlay(r)
		}
	case endChunk:
		if d.ended = true; len(payload) > 0 {
			d.rec.StatedTime = new(r.millis())
		}
	default:
		r.require(false)
	}
	if r.broken || err == nil && len(r.rest) > 0 {
		return errDamaged(at)
	}
	return err
}

// unpack replaces what is left in the reader with its inflated form.
func (d *decoder) unpack(r *reader) error {
	room := d.journal.limits().unpacked - d.journal.unpacked
	play, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(r.rest)), int64(room)+1))
	if len(play) > room {
		return errTooLong()
	}
	r.require(err == nil)
	r.rest = play
	d.journal.unpacked += max(len(play), packFrom) // inflating even a tiny chunk has its cost
	return nil
}
