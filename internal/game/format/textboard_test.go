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
		"full width":        "＊\u3000．．．\n.\u00a0.*.\n",
		"ellipsis":          "*…\n..*.\n",
		"chat fence":        "```text\n" + plain + "```\n",
	} {
		t.Run(name, func(t *testing.T) { wantRows(t, mustDecode(t, "a.txt", []byte(text)), "*...", "..*.") })
	}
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
		"# c\n*..\n\n..\n":            "line 4 is 2 wide, but the one on line 2 is 3 wide",
		"*.\n...\n...\n":              "line 2 is 3 wide, but the one on line 1 is 2 wide",
		"oo\nxoo\n":                   "line 2 is 3 wide",
		"*.?.\n....\n":                "line 1 has “?”",
		"*..?.\n....\n":               "line 1 has “?”",
		"*..\nwords\n...\n":           "line 2 has “w”",
		"*..\r\n...\r\nThe end\r\n":   "line 3 has “T”",
		"*.\n.\x1b\n":                 "line 2 has “\uFFFD”",
		"0 0 0\n0 1 0\n":              "cell 2 of line 2 says 1, but the mines around it make 0",
		"*9\n":                        "cell 2 of line 1 says 9",
		"# only this\n":               "there is no board",
		"**\n":                        "from 0 to 1, not 2",
		"\x89PNG\r\n\x00\x00\x00\x0d": "not a text file",
		strings.Repeat(".", 1001):     "line 1 is too long; the width must be from 1 to 1000",
		strings.Repeat(".\n", 1001):   "height must be from 1 to 1000, not 1001",
		strings.Repeat(".\n", 5000):   "more than 1000 rows",
	} {
		_, err := decode("a.txt", []byte(text))
		wantError(t, err, want)
	}
}

func TestReadPosition(t *testing.T) {
	for text, want := range map[string]string{
		"3x2x2\n1F?\n1MH\n":                     "1F#\n1##",
		"\uFEFF3X2X2\r\n1OI\r\n1hH\r\nthe end":  "1F#\n1##",
		"Title\n3 x 2 x 2\n\n 1 f H\n\n1 H H\n": "1F#\n1##",
		"3x3x2\n1F\n\n1 z\n":                    "1F#\n###\n1##",
	} {
		view, err := ReadPosition([]byte(text))
		if err != nil || view.String() != want || view.Mines != 2 {
			t.Errorf("%q gives %q with %d mines (%v), want %q", text, view, view.Mines, err, want)
		}
	}
	for text, want := range map[string]string{
		"1HH\n":                "line 1 does not give the board's size",
		"3x2x1\n1HH\n":         "ends at line 2, short of the header's height of 2",
		"3x1x1\n1HHH\n":        "line 2 has 4 cells, but the header gives a width of 3",
		"999999999x1x1\nHHH\n": "at line 1, the width must be from 1 to 1000",
	} {
		_, err := ReadPosition([]byte(text))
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
