package replay

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// MendChecksums gives a copy of a file in which every whole chunk has the right checksum.
func MendChecksums(data []byte) []byte {
	data = bytes.Clone(data)
	var sum uint32
	if len(data) > len(Magic) && data[len(Magic)] >= 2 {
		sum = firstSum(data[len(Magic)])
	}
	for at := len(Magic) + 1; at < len(data); at += crc32.Size {
		framed, _, whole := splitChunk(data[at:])
		if !whole {
			break
		}
		sum, at = crc32.Update(sum, crc32.IEEETable, framed), at+len(framed)
		binary.LittleEndian.PutUint32(data[at:], sum)
	}
	return data
}

// Small gives an empty journal whose limits are so many events and bytes.
func Small(events, motion, deals, pauses, unpacked, size int) Journal {
	return Journal{within: &limits{events, motion, deals, pauses, 16, unpacked, size}}
}

// Encode, Decode and Recover keep to the journal's limits.
func (j Journal) Encode(rec *Recording) ([]byte, error)            { return j.encode(new(Encoder), rec) }
func (j Journal) Decode(data []byte) (*Recording, error)           { return j.decodeWhole(data) }
func (j Journal) Recover(data []byte) (*Recording, Journal, error) { return j.recover(data) }
