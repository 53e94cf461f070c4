package format

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	"minesweeper/internal/locale"
)

// maxArrayText is twice what the largest board takes.
const maxArrayText = 8 << 20

// spellArray rewrites Metasweeper's list of lists of numbers as rows of signs, on the same lines if
// each row has its own. Any other text it leaves as it is.
func spellArray(plain string) (string, error) {
	at := strings.IndexByte(plain, '[')
	if at < 0 || !regexp.MustCompile(`^\[\[-?\d+[,\]]`).MatchString(squeeze(plain[at:], len("[[-10,"))) {
		return plain, nil
	}
	var numbers [][]int8
	if json.NewDecoder(strings.NewReader(plain[at:min(len(plain), at+maxArrayText)])).Decode(&numbers) != nil {
		return "", locale.M("array.damaged")
	}
	signs := map[int8]byte{-1: '*', 10: '?', 11: 'F', 12: '?', 14: 'F', 15: '*', 16: '*', 18: '?'}
	for n := range int8(9) {
		signs[n] = '0' + byte(n)
	}
	rows := bytes.Repeat([]byte("\n"), strings.Count(plain[:at], "\n"))
	for y, cells := range numbers {
		for _, n := range cells {
			if signs[n] == 0 {
				return "", locale.M("array.bad_number", y+1, int(n))
			}
			rows = append(rows, signs[n])
		}
		rows = append(rows, '\n')
	}
	return string(rows), nil
}
