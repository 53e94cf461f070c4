package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const (
	// maxTitleLines is how many lines of other text may stand around a grid.
	maxTitleLines = 100
	// maxRowText is enough characters for the widest row of the longest emoji names.
	maxRowText = 32 * minefield.MaxSide
)

var startComment = regexp.MustCompile(`^#(?i:start):?(\d{1,4}),(\d{1,4})$`)

// row is a line with one character a cell, if it is a row at all.
type row struct {
	line
	written string // with its spaces
}

func (r row) only(signs string) bool { return strings.TrimLeft(r.text, signs) == "" }

// firstOutside gives the first character that is none of the signs.
func (r row) firstOutside(signs string) rune {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(r.text, signs))
	return first
}

// isRuler reports whether the line could be a mere rule across the page.
func (r row) isRuler() bool { return r.only("#-_") }

// isPlainComment reports whether a line begins with # and has more in it than cells and one slip.
// The comment that names the start cell is kept too.
func (r row) isPlainComment() bool {
	if r.text[0] != '#' {
		return false
	}
	words := strings.Fields(r.written[:min(len(r.written), maxRowText)])
	isSpacedAsText := len(words) > 1 && words[0] == "#" && len(words) < r.width()
	hasWords := r.width()-countOf(r.text, positionSigns+"@") > 1
	return (isSpacedAsText || hasWords) && !startComment.MatchString(r.text)
}

func countOf(text, signs string) (count int) {
	for _, sign := range text {
		if strings.ContainsRune(signs, sign) {
			count++
		}
	}
	return count
}

// rowsOf gives the lines of an unmangled text that are neither blank nor plainly comments.
func rowsOf(text string) ([]row, error) {
	text, err := spellArray(text)
	if err != nil {
		return nil, err
	}
	var rows []row
	emoji := emojiCells()
	for l := range lines(text) {
		r := row{line{l.number, squeeze(l.text, maxRowText)}, l.text}
		if r.text == "" {
			continue
		}
		r.text = squeeze(emoji(r.text), minefield.MaxSide+maxTitleLines)
		switch {
		case r.isPlainComment():
		case len(rows) == 2*(maxTitleLines+minefield.MaxSide): // a Metasweeper file has two grids
			return nil, locale.M("board.many_rows", l.number, minefield.MaxSide)
		default:
			rows = append(rows, r)
		}
	}
	return rows, nil
}

// surestRows gives the lines that are all signs and of the commonest width. They tell what the grid
// looks like, wherever it begins and ends.
func surestRows(all []row, signs string) []row {
	count, best := map[int]int{}, 0
	for _, r := range all {
		if width := r.width(); r.only(signs) {
			if !r.isRuler() {
				count[width]++
			}
			if count[width] > count[best] || count[width] == count[best] && width > best {
				best = width
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(r row) bool { return !r.only(signs) || r.width() != best })
}

// signsOf gives each character of the rows once.
func signsOf(rows []row) (signs string) {
	for _, r := range rows {
		for _, sign := range r.text {
			if !strings.ContainsRune(signs, sign) {
				signs += string(sign)
			}
		}
	}
	return signs
}

// gridLook is what the rows of one grid have in common.
type gridLook struct {
	width       int
	signs, used string // those allowed, and those seen
}

// cutGrid drops the title above a grid and the remarks below it. A row with a mistake in it must
// not pass for either, or the board would silently lose it, so a line stays if it resembles a row.
func cutGrid(all []row, signs string) []row {
	sure := surestRows(all, signs)
	if len(sure) == 0 { // then a row's own mistake says most
		isMostlySigns := func(r row) bool { return 2*countOf(r.text, signs) > r.width() }
		return all[max(slices.IndexFunc(all, isMostlySigns), 0):]
	}
	look := gridLook{width: sure[0].width(), signs: signs, used: signsOf(sure) + ".*"}
	all = slices.Clone(all)
	first, last := len(all), 0
	for i, r := range all {
		switch {
		case r.number < sure[0].number:
			all[i].text = look.withoutTitle(r.text)
		case r.number > sure[len(sure)-1].number:
			all[i].text = look.withoutRemark(r.text)
		}
		if look.resembles(all[i]) {
			first, last = min(first, i), i
		}
	}
	return all[first : last+1]
}

// withoutTitle cuts "Try this:" from the start of a first row.
func (g gridLook) withoutTitle(text string) string {
	cells := text[strings.LastIndexByte(text, ':')+1:]
	if cells != "" && strings.TrimLeft(cells, g.used) == "" && utf8.RuneCountInString(cells) == g.width {
		return cells
	}
	return text
}

// withoutRemark cuts words from the end of a last row. One stray character is more likely a slip.
func (g gridLook) withoutRemark(text string) string {
	remark := strings.TrimLeft(text, g.used)
	cells := strings.TrimSuffix(text, remark)
	isWords := utf8.RuneCountInString(remark) > 1 && !strings.Contains(remark, "*")
	if isWords && utf8.RuneCountInString(cells) == g.width {
		return cells
	}
	return text
}

func (g gridLook) resembles(r row) bool {
	length, familiar := r.width(), countOf(r.text, g.used)
	leading := length - utf8.RuneCountInString(strings.TrimLeft(r.text, g.used))
	switch {
	case r.only(g.signs):
		return length == g.width || familiar > 0
	case length == g.width:
		return 2*familiar >= length
	default:
		return 4*familiar >= 3*length || leading > 3 && 4*leading >= 3*g.width
	}
}

// gaps gives the fewest and the most spaces between two cells, or zeros if more than spaces were taken out.
func (r row) gaps() (least, most int) {
	cells := strings.TrimSpace(r.written)
	if len(cells) > maxRowText || strings.ReplaceAll(cells, " ", "") != r.text {
		return 0, 0
	}
	least, gap := len(cells), 0
	for i, sign := range cells {
		switch {
		case sign == ' ':
			gap++
		case i > 0:
			least, most, gap = min(least, gap), max(most, gap), 0
		}
	}
	return min(least, most), most
}

// checkGaps refuses spaces that may stand for empty cells: any among cells that touch, and wide ones in every row.
func checkGaps(rows []row) error {
	allUneven := true
	for _, r := range rows {
		least, most := r.gaps()
		if least == 0 && most > 0 {
			return locale.M("board.gap", r.number)
		}
		allUneven = allUneven && most > least+1
	}
	if allUneven {
		return locale.M("board.gap", rows[0].number)
	}
	return nil
}

// checkRows refuses the first row that has a foreign character or another width than the top one.
func checkRows(rows []row, signs, badSign string) error {
	if !slices.ContainsFunc(rows, func(r row) bool { return !r.only(signs) }) {
		if err := checkGaps(rows); err != nil {
			return err
		}
	}
	for _, r := range rows {
		switch {
		case !r.only(signs):
			return locale.M(badSign, r.number, spell(r.firstOutside(signs)))
		case r.width() > minefield.MaxSide:
			return locale.M("board.long_row", r.number, minefield.MaxSide)
		case r.width() != rows[0].width():
			return locale.M("board.ragged", r.number, r.width(), rows[0].number, rows[0].width())
		}
	}
	return minefield.CheckSize(sizeOf(rows))
}
