// Package fonts holds the game's TrueType fonts. Their licences are in this folder.
//
// Each function gives the bytes in the executable itself, so a font costs nothing until it is
// read. Callers must not change them.
package fonts

import _ "embed" // for go:embed

//go:generate go run minesweeper/internal/dev/tools/subsetfont WenQuanYiMicroHei-Subset.ttf

var (
	//go:embed LiberationSans-Regular.ttf
	regular []byte
	//go:embed LiberationSans-Bold.ttf
	bold []byte
	//go:embed WenQuanYiMicroHei-Subset.ttf
	chinese []byte
)

// Regular gives Liberation Sans.
func Regular() []byte { return regular }

// Bold gives Liberation Sans Bold.
func Bold() []byte { return bold }

// Chinese gives the part of WenQuanYi Micro Hei that covers GB2312, the common characters of
// Big5, CJK punctuation and full-width forms. It has no Latin letters to speak of.
func Chinese() []byte { return chinese }
