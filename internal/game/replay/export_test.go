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
