package dialog

import (
	"image"
	"slices"

	"minesweeper/internal/skin"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
	"minesweeper/render"
)

// sign is an entry of the legend: a cell, perhaps under a mark.
type sign struct {
	text      string // a message ID
	cell      minefield.Cell
	mark      image.Rectangle
	needsFlag bool
}

func (h *Help) legend() []sign {
	marked := func(text string, cell minefield.Cell, mark skin.Sign) sign {
		return sign{text: text, cell: cell, mark: skin.Overlay(mark), needsFlag: cell == minefield.Flagged}
	}
	return slices.DeleteFunc([]sign{
		{text: "sign.flag", cell: minefield.Flagged, needsFlag: true},
		{text: "sign.question", cell: minefield.Questioned, needsFlag: true},
		{text: "sign.mine", cell: minefield.Mine},
		{text: "sign.hit", cell: minefield.HitMine},
		{text: "sign.wrong_flag", cell: minefield.WrongFlag, needsFlag: true},
		marked("sign.cursor", minefield.Covered, skin.Cursor),
		marked("sign.start", minefield.Covered, skin.Start),
		marked("sign.safe", minefield.Covered, skin.Safe),
		marked("sign.danger", minefield.Covered, skin.Danger),
		marked("sign.guess", minefield.Covered, skin.Guess),
		marked("sign.proof", 2, skin.Proof),
		marked("sign.doubt", minefield.Flagged, skin.Doubt),
		marked("sign.fatal", minefield.Covered, skin.Fatal),
		{text: "sign.odds", cell: minefield.Covered},
		{text: "sign.wasted", cell: 1},
	}, func(s sign) bool { return s.needsFlag && h.Edition.Rules.NoFlags })
}

func (h *Help) signs(u *ui.Context, f *ui.Flow) {
	h.counters(u, f)
	u.Groove(f.Take(2 * ui.Gap))
	signs := h.legend()
	inTwoColumns(f, len(signs), func(column *ui.Flow, i int) {
		h.sign(u, column.At, signs[i])
		beside(u, column, image.Pt(spriteSide+6, spriteSide), signs[i].text)
		column.Take(2)
	})
	u.Groove(f.Take(2 * ui.Gap))
	h.ticks(u, f)
	if h.Advanced {
		u.Groove(f.Take(2 * ui.Gap))
		u.Paragraph(f, u.Words.Text("sign.bv3"), u.Colors.Text)
	}
}

// ticks explains the marks over a replay's seek bar.
func (h *Help) ticks(u *ui.Context, f *ui.Flow) {
	texts := [...]string{
		scene.Hesitation: "sign.hesitation", scene.ForcedGuess: "sign.forced",
		scene.NeedlessGuess: "sign.needless", scene.FatalMove: "sign.last_move",
	}
	u.Paragraph(f, u.Words.Text("sign.ticks"), u.Colors.Text)
	inTwoColumns(f, len(texts), func(column *ui.Flow, i int) {
		scene.TickKind(i).Draw(u, image.Rect(0, 0, spriteSide, render.LineHeight).Add(column.At))
		beside(u, column, image.Pt(spriteSide+6, render.LineHeight), texts[i])
	})
}

// inTwoColumns lays entries out down the left half of a flow, and then down the right.
func inTwoColumns(f *ui.Flow, count int, entry func(column *ui.Flow, i int)) {
	top, rows := f.At, (count+1)/2
	for side := range 2 {
		column := ui.Flow{At: top.Add(image.Pt(side*f.Width/2, 0)), Width: f.Width/2 - ui.Gap}
		for i := side * rows; i < min((side+1)*rows, count); i++ {
			entry(&column, i)
		}
		f.At.Y = max(f.At.Y, column.At.Y)
	}
}

func (h *Help) sign(u *ui.Context, at image.Point, s sign) {
	u.Art(at, skin.Cell(s.cell, h.Edition.Mooncakes), spriteSide)
	if !s.mark.Empty() {
		u.Art(at, s.mark, spriteSide)
	}
	switch s.text {
	case "sign.wasted":
		corner := image.Rect(9, 1, 16, 8).Add(at)
		u.Icon(corner, "### ###/#######/#######/ ##### /#######/#######/### ###", u.Colors.Field)
		u.Icon(corner, "## ##/#####/ ### /#####/## ##", u.Colors.Bad)
	case "sign.odds":
		board.DrawSampleRisk(u, image.Rect(0, 0, spriteSide, spriteSide).Add(at))
	}
}

// counters explains the three things above the board, in the order in which they stand there.
func (h *Help) counters(u *ui.Context, f *ui.Flow) {
	left := "sign.mines_left"
	if h.Edition.Rules.NoFlags {
		left = "sign.mines"
	}
	digits := func(text string) (sprites []image.Rectangle) {
		for _, digit := range text {
			sprites = append(sprites, skin.LED(digit))
		}
		return sprites
	}
	top := f.At
	for i, part := range []struct {
		text    string
		sprites []image.Rectangle
	}{{left, digits("010")}, {"sign.face", []image.Rectangle{skin.Face(skin.Smile)}}, {"sign.time", digits("042")}} {
		column := ui.Flow{At: top.Add(image.Pt(i*f.Width/3, 0)), Width: f.Width/3 - ui.Gap}
		var picture image.Point
		sprites, at := u.ArtFor(spriteSide), u.Zoom().Point(column.At.Add(image.Pt(0, 2)))
		for _, src := range part.sprites {
			sprites.Draw(u.Scaled(1), at, src)
			at.X += sprites.Size(src).X
			picture = image.Pt(picture.X+src.Dx(), src.Dy()+4)
		}
		beside(u, &column, picture.Add(image.Pt(6, 0)), part.text)
		f.At.Y = max(f.At.Y, column.At.Y)
	}
}
