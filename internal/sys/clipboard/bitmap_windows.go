package clipboard

import (
	"encoding/binary"
	"slices"
)

// The lengths of a BMP file's own header, and of the plainest one that follows it.
const fileHeader, plainHeader = 14, 40

// bitmapFile makes a BMP file of the clipboard's bitmap, or gives nil if that is too short. It drops the
// masks of the colours, which are the usual ones, and which the decoder takes only in a later header.
func bitmapFile(bitmap []byte) []byte {
	const withMasks = 3
	if len(bitmap) < plainHeader {
		return nil
	}
	order := binary.LittleEndian
	header, rest := slices.Clone(bitmap[:plainHeader]), int(order.Uint32(bitmap))
	depth, colours := order.Uint16(header[14:]), int(order.Uint32(header[32:]))
	if order.Uint32(header[16:]) == withMasks {
		rest = max(rest, plainHeader+3*4)
		order.PutUint32(header[16:], 0)
	}
	if depth > 8 {
		rest, colours = rest+4*colours, 0
	} else if colours == 0 {
		colours = 1 << depth
	}
	order.PutUint32(header, plainHeader)
	file := append(make([]byte, 0, fileHeader+len(bitmap)), "BM\x00\x00\x00\x00\x00\x00\x00\x00"...)
	file = order.AppendUint32(file, uint32(fileHeader+plainHeader+4*colours))
	return append(append(file, header...), bitmap[min(max(rest, 0), len(bitmap)):]...)
}
