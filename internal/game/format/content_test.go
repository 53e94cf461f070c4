package format

import (
	"image"
	"regexp"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
)

func referenceRows() []string { return []string{"......", "*....*", "......", "..**..", "......"} }

// passedOn gives the reference board in each form that people pass on.
func passedOn() map[string]string {
	const numbers = "110011\n*1001*\n122221\n01**10\n012210\n"
	layout := fixture.Layout(referenceRows()...)
	names := strings.NewReplacer("0", "||:zero:||", "1", "||:one:||", "2", "||:two:||", "*", "||:bomb:||")
	emoji := strings.NewReplacer("0", "0️⃣", "1", "1️⃣", "2", "2️⃣", "*", "💣", "U", "⬜", "F", "🚩")
	const meta = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: A: B\nrows: 5\ncolumns: 6\nmines: 4\ngame_mode: classic\n\n[real]\n"
	return map[string]string{
		"grid":              strings.Join(referenceRows(), "\n") + "\n",
		"share line":        ShareLine(layout, nil),
		"spoilers":          SpoilerGrid(layout, &image.Point{X: 2}),
		"emoji names":       names.Replace(numbers),
		"names in capitals": strings.ToUpper(names.Replace(numbers[:7])) + names.Replace(numbers[7:]),
		"squares for zeros": strings.ReplaceAll(emoji.Replace(numbers), "0️⃣", "⬜"),
		"Metasweeper":       meta + numbers + "\n[view]\n110011\nF1001F\n122221\n01FF10\n012210\n",
		"Metasweeper emoji": meta + emoji.Replace(numbers+"[view]\nU10011\nF1001U\n122221\n01UU10\n012210\n"),
		"Llama link":        "https://llamasweeper.com/#/game/board-editor?b=65&m=0880o0",
		"PTT link":          "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?b=0605&amp;m=088\n0o0",
		"Tatham":            "6x5:2,0,u02100c00",
		"Tatham link":       "mines.html#6x5n4%3A2%2C0%2Cu02100c00",
		"MBF in bytes":      "06 05 00 04 00 01 05 01\n02 03 03 03",
		"MBF in one word":   "060500040001050102030303",
		"RAWVF": "RawVF_Version: Rev6\nWidth: 6\nHeight: 5\nMines: 4\nBoard:\n000000\n*0000*\n000000\n00**00\n000000\n" +
			"Events:\n0.000 lc 3 1 (40 8)\n0.000 lr 3 1 (40 8)\n",
	}
}

func TestEveryFormSurvivesAChat(t *testing.T) {
	eachLine := func(before string) func(string) string {
		return func(text string) string { return regexp.MustCompile(`(?m)^`).ReplaceAllString(text, before) }
	}
	for chat, mangle := range map[string]func(string) string{
		"untouched":   func(text string) string { return text },
		"typeset":     strings.NewReplacer("-", "–", "6x5", "6×5", "...", "…", " ", "\u00a0").Replace,
		"Markdown":    strings.NewReplacer("*", `\*`, "-", `\-`, "|", `\|`, "_", `\_`, "[", `\[`).Replace,
		"quoted":      eachLine("> "),
		"twice":       eachLine(">> > "),
		"indented":    eachLine("    "),
		"CR LF":       strings.NewReplacer("\n", " \r\n").Replace,
		"fenced":      func(text string) string { return "```text\n" + text + "\n```" },
		"amid words":  func(text string) string { return "Puzzle 1\n" + text + "\ngood luck, 60 s to beat" },
		"with a word": func(text string) string { return strings.TrimSpace(text) + " good luck" },
	} {
		for form, text := range passedOn() {
			t.Run(chat+"/"+form, func(t *testing.T) {
				pasted, err := pastedBoard(mangle(text))
				if err != nil {
					t.Fatal(err)
				}
				wantRows(t, pasted, referenceRows()...)
				wantRows(t, mustDecode(t, "a.txt", []byte(mangle(text))), referenceRows()...)
			})
		}
	}
}

// The ids were printed by Mines itself, which starts every game on a zero.
func TestAMaskedGameID(t *testing.T) {
	for id, mines := range map[string]int{"5x5:3,0,mfed4b50": 3,
		"9x9:8,6,m80932b5002e4cfd86a4d8": 10,
		"30x16:0,13,m66677e97b257e5d5d22d2e77ba29133867b41cb9ea3a87d584df0f25ee5ee226aa39b701f693701b1e92654e6be1b42fbcc8b77bcee51620fd569196": 99,
	} {
		rec, err := pastedBoard(id)
		if err != nil || rec.Level.Mines != mines || rec.Start == nil || rec.Layout().Cell(*rec.Start) != 0 {
			t.Errorf("%s gives %+v, %v", id, rec, err)
		}
	}
}

// typedPositions gives texts that all show the same cells, and the total that each states.
func typedPositions() map[string]int {
	return map[string]int{
		"3x2x2\n1FH\n1MH\n":                                 2,
		"\uFEFF3X2X2\r\n1OI\r\n1hH\r\nthe end":              2,
		"Title\n3 × 2 / 2\n\n 1 f H\n\n1 H H ok?":           2,
		"3x2x2\n1F \n1 z\n":                                 2,
		"3x2x2\n1F.\n1..\n":                                 2,
		"index.html?board=3x2x2&analysis=adacaaacb2SbT":     2,
		"rows: 2\ncolumns: 3\nmines: 2\n[view]\n1#?\n1@U\n": 2,
		"1F?\n1??\n": 0,
		"Stuck here:\n> 1 F #\n> 1 # #\nAny ideas?": 0,
		"1️⃣🚩⬜\n1️⃣⬜⬜\n":                            0,
		"1F_\n1_*\n":                                0,
	}
}

func TestPositionsAsPeopleWriteThem(t *testing.T) {
	for text, mines := range typedPositions() {
		c, err := Paste(text)
		if p := c.Position; err != nil || p == nil || p.String() != "1F#\n1##" || p.Mines != mines || p.Stated != (mines > 0) {
			t.Errorf("%q gives %+v (%v)", text, p, err)
		}
	}
	if c, err := Decode("a.mine", pack("###\n#1#\n###\n")); err != nil || c.Position.String() != "###\n#1#\n###" {
		t.Errorf("rows that begin with # give %+v (%v)", c.Position, err)
	}
}

func TestASavedPositionIsNeverTakenForABoard(t *testing.T) {
	view := fixture.View(1, "1#", "F#")
	if c, err := Decode("a.mine", []byte(PositionText(view))); err != nil || c.Recording != nil || c.Position.String() != view.String() {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestWhatIsUnclearOrDamagedSaysSo(t *testing.T) {
	for text, want := range map[string]string{
		"4x3x2\n.1??\n.1??\n.1??\n":   "line 2 has “.”, which could be an empty open cell or a covered one",
		"01?\n.1?\n":                  "line 2 has “.”",
		"⬜1⬛\n⬜1⬛\n":                  "line 1 has “U+2B1C”",
		"5x3x3\nHHHHH\nH0HH\nHHHHH\n": "line 3 has 4 cells, but the header gives a width of 5",
		"3x1x1\n1HHH\n":               "line 2 has 4 cells",
		"3x1x1\n1HH\n\nHHH\n":         "line 4 is a row too many",
		"3x2x1\n1HH\n":                "ends at line 2, short of the header's height of 2",
		"999999999x1x1\nHHH\n":        "at line 1, the width must be from 1 to 1000",
		":one::my_own_mine::one:\n:one::one::one:\n000\n": "line 1 has “:”",
		"*.,..\n..,..\n.*,..\n":                           "line 1 has “,”",
		"1??\n1?\n1??\n":                                  "line 2 is 2 wide",
		"1??\n1z?\n1??\n":                                 "line 2 has “z”",
		"???\n#1z\n1??\n":                                 "line 2 has “z”",
		"?b=65&m=0880 ok":                                 "cut short or damaged",
		"6x5:2,0,u02100c":                                 "cut short or damaged",
		"?analysis=adacaaacb2Sb":                          "cut short or damaged",
		"9x9n10#123456789012345":                          "another program's seed",
		"06 05 00 04 00 01 05 01":                         "ends too soon",
		"[view]\n1U\n":                                    "must be given before line 1",
		"rows: 1\ncolumns: 2\nmines: 1\n[real]\n*1\n[view]\nU2\n": "cell 2 of line 7 says 2",
		"?":                  "holds no board",
		"what is this?\n???": "holds no board",
	} {
		_, err := Paste(text)
		wantError(t, err, want)
	}
}
