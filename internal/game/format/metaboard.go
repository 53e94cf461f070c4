package format

import (
	"image"
	"regexp"
	"slices"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

func isMetaSection(r row) bool { return r.text == "[real]" || r.text == "[view]" }

// parseMetaBoard reads Metasweeper's .board: fields, and then a layout, a position or both.
func parseMetaBoard(all []row) (c Content, err error) {
	level, err := metaLevel(all[:slices.IndexFunc(all, isMetaSection)+1])
	if err != nil {
		return c, err
	}
	section := func(name string) ([]row, error) {
		at := slices.IndexFunc(all, func(r row) bool { return r.text == name })
		if at < 0 {
			return nil, nil
		}
		return cutRows(all[at:], level.Size)
	}
	mined, err := section("[real]")
	if err == nil && mined != nil {
		c, err = metaLayout(mined, level)
	}
	if err != nil {
		return c, err
	}
	seen, err := section("[view]")
	if err != nil || seen == nil {
		return c, err
	}
	if err := checkRows(seen, "012345678UF?X@#*⬜", "position.bad_symbol"); err != nil {
		return c, err
	}
	c.Position = &Position{View: viewOfRows(seen, "F#"), Stated: true} // # is a flag that proved wrong
	c.Position.Mines = level.Mines
	if c.Recording != nil {
		err = checkDigits(seen, c.Recording.Layout())
	}
	return c, err
}

func metaLevel(head []row) (minefield.Level, error) {
	field, values := regexp.MustCompile(`^(rows|columns|mines):(\d{1,9})$`), map[string]int{}
	for _, r := range head {
		if parts := field.FindStringSubmatch(strings.ToLower(r.text)); parts != nil {
			values[parts[1]] = atoi(parts[2])
		}
	}
	level := minefield.Level{Size: image.Pt(values["columns"], values["rows"]), Mines: values["mines"]}
	if len(values) < 3 {
		return level, locale.M("position.no_fields", head[len(head)-1].number)
	}
	return level, checkLevel(level)
}

func metaLayout(rows []row, level minefield.Level) (Content, error) {
	layout, err := layoutOfRows(rows)
	if err != nil {
		return Content{}, err
	}
	if found := layout.Level().Mines; found != level.Mines {
		return Content{}, locale.M("binary.mine_count", found, level.Mines)
	}
	return recorded(boardOf(layout, nil))
}
