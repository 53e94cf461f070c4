package format

import (
	"errors"
	"image"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func encoded(e encoding.Encoding, text string) string {
	text, _ = e.NewEncoder().String(text)
	return text
}

func TestTextBoardsAsPeopleWriteThem(t *testing.T) {
	const plain = "*...\n..*.\n"
	for name, text := range map[string]string{
		"plain":             plain,
		"no last line end":  "*...\n..*.",
		"letters":           "xoOo\nOOMo\n",
		"more letters":      "m...\n..X.\n",
		"digits":            "*211\n12*1\n",
		"spaces and tabs":   "  * . . .  \n.\t.\t*\t.\n",
		"CR LF":             "*...\r\n..*.\r\n\x1a",
		"CR":                "*...\r..*.\r",
		"blank lines":       "\n\n*...\n \n..*.\n\n",
		"comments":          "# one\n*...\n  # two ****\n..*.\n#",
		"byte-order mark":   "\uFEFF" + plain,
		"UTF-16LE":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "局面\r\n"+plain),
		"UTF-16BE":          encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), plain),
		"UTF-16LE, no mark": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), plain),
		"UTF-16BE, no mark": encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), plain),
		"UTF-32":            encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), plain),
		"title":             "My best board...\n=====\n\n" + plain,
		"title as wide":     "Test\n" + plain,
		"title of symbols":  "4x2\nRoom 101\n" + plain,
		"title with stars":  "*** Puzzle ***\n" + plain,
		"title in GB18030":  gbName + "\n" + plain,
		"full width":        "＊\u3000．\u3000．\u3000．\n.\u00a0.\u00a0*\u00a0.\n",
		"ellipsis":          "*…\n..*.\n",
		"ruler":             "####\n----\n" + plain + "####\n",
		"size as a title":   "4x2x2\n" + plain,
		"remarks":           plain + "The end\nhmm\n",
		"words on the rows": "*...\n..*. good luck\n",
		"title on a row":    "Try this: " + plain,
		"blanks":            "*---\n--*-\n",
		"date as a title":   "2024-01-02\n# 102\nhmm\n" + plain,
		"chat fence":        "```text\n" + plain + "```\n",
	} {
		t.Run(name, func(t *testing.T) { wantRows(t, mustDecode(t, "a.txt", []byte(text)), "*...", "..*.") })
	}
}

func TestARowMayLookLikeASize(t *testing.T) {
	wantRows(t, mustDecode(t, "a.txt", pack("11211\n1x2x1\n11211\n")), ".....", ".*.*.", ".....")
}

func TestATextBoardNeedsNoMine(t *testing.T) {
	wantRows(t, mustDecode(t, "a.board", pack(".")), ".")
}

func TestAStartCellMustBeSafeAndOnTheBoard(t *testing.T) {
	for comment, kept := range map[string]bool{"# Start: 2, 0": true, "# start 0,0": false, "# start 3,0": false} {
		start := mustDecode(t, "a.txt", pack(comment, "\n*..")).Start
		if (start != nil) != kept || kept && *start != image.Pt(2, 0) {
			t.Errorf("%q gives the start %v", comment, start)
		}
	}
}

func TestBadTextBoardsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"# c\n*..\n\n..\n":                     "line 4 is 2 wide, but the one on line 2 is 3 wide",
		"*.\n...\n...\n":                       "line 2 is 3 wide, but the one on line 1 is 2 wide",
		"oo\nxoo\n":                            "line 2 is 3 wide",
		"*.?.\n....\n":                         "line 1 has “?”",
		"*..?.\n....\n":                        "line 1 has “?”",
		"*..\nwords\n...\n":                    "line 2 has “w”",
		"#..*.\n.....\n....*\n":                "line 1 looks like a row, but # begins a comment",
		"* . .\n# . #\n. . .\n":                "line 2 looks like a row",
		"*....\n.....\n..z..\n":                "line 3 has “z”",
		"*.....\n......\n.....but one short\n": "line 3 has “b”",
		"*.\n.\u2800\n":                        "line 2 has “U+2800”",
		"*.\n.\x1b\n":                          "line 2 has “U+001B”",
		"0 0 0\n0 1 0\n":                       "cell 2 of line 2 says 1, but the mines around it make 0",
		"*9\n":                                 "cell 2 of line 1 says 9",
		"# only this\n":                        "there is no board",
		"**\n":                                 "every cell is “*”",
		"\x89PNG\r\n\x00\x00\x00\x0d":          "not a text file",
		strings.Repeat(".", 1001):              "line 1 is too long; the width must be from 1 to 1000",
		strings.Repeat(".\n", 1001):            "height must be from 1 to 1000, not 1001",
		strings.Repeat(".\n", 5000):            "more than 1000 rows",
	} {
		_, err := decodeRecording("a.txt", []byte(text))
		wantError(t, err, want)
	}
}

func TestAPositionIsABoardOnlyIfItMarksEveryMine(t *testing.T) {
	wantRows(t, mustDecode(t, "a.mine", pack("3x2x3\n2F?\nMHH\n")), ".**", "*..")

	_, err := Open(writeTemp(t, "a.mine", pack("3x2x3\n2FH\nMHH\n")))
	wantError(t, err, "a.mine", "does not say where all the mines lie")
	if position, _ := errors.AsType[OnlyPositionError](err); position.Level.String() != "3x2/3" {
		t.Errorf("level = %v, want 3x2/3", position.Level)
	}
}
