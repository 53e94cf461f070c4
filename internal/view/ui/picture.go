package ui

import (
	"image"
	"image/color"
	"strings"
)

// Picture is an [Icon] in colour: '#' is its outline, and y, w, b, r and g are yellow, white, blue,
// red and grey.
type Picture string

// PictureWidth is the room that a picture takes before a text.
const PictureWidth = 18

// The pictures.
const (
	FolderPicture Picture = " #####        /#yyyyy#       /#yyyyyy###### /#wwwwwwwwwwwy#/#wyyyyyyyyyyy#/#wyyyyyyyyyyy#/" +
		"#wyyyyyyyyyyy#/#wyyyyyyyyyyy#/#wyyyyyyyyyyy#/#yyyyyyyyyyyy#/##############"
	UpPicture Picture = " #####        /#yyyyy#       /#yyyyyy###### /#yyyy#yyyyyyy#/#yyy###yyyyyy#/#yy#####yyyyy#/" +
		"#yyyy#yyyyyyy#/#yyyy#yyyyyyy#/#yyyy######yy#/#yyyyyyyyyyyy#/##############"
	FilePicture Picture = "#######   /#wwwww##  /#wwwww#w# /#wwwww####/#wwwwwwww#/#wggggggw#/#wwwwwwww#/" +
		"#wggggggw#/#wwwwwwww#/#wggggggw#/#wwwwwwww#/##########"
	HomePicture Picture = "      #      /     #r#     /    #rrr#    /   #rrrrr#   /  #rrrrrrr#  / #rrrrrrrrr# /#############/" +
		" #wwwwwwwww# / #wbbww###w# / #wbbww#y#w# / #wwwww#y#w# / ########### "
	DesktopPicture Picture = "##############/#wwwwwwwwwwww#/#wbbbbbbbbbbw#/#wbwbbbbbbbbw#/#wbbbbbbbbbbw#/#wbwbbbbbbbbw#/" +
		"#wbbbbbbbbbbw#/#wwwwwwwwwwww#/##############/     #gg#     /   ########   "
	DownloadsPicture Picture = "    #####    /    #bbb#    /    #bbb#    /    #bbb#    / ####bbb#### /  #bbbbbbb#  /   #bbbbb#   /" +
		"    #bbb#    /##   #b#   ##/#w#   #   #w#/#wwwwwwwwwww#/#############"
	DrivePicture Picture = "  ##########  / #wwwwwwwwww# /#wwwwwwwwwwww#/##############/#gggggggggggg#/#g######ggbbg#/" +
		"#gggggggggggg#/##############"
	ReplaysPicture Picture = "#############/#wwwwwwwwwww#/#wwwrwwwwwww#/#wwwrrrwwwww#/#wwwrrrrrwww#/#wwwrrrrrrww#/" +
		"#wwwrrrrrwww#/#wwwrrrwwwww#/#wwwrwwwwwww#/#wwwwwwwwwww#/#############"
)

// Picture draws a picture in the middle of r. Its colours are the same in every skin.
func (u *Context) Picture(r image.Rectangle, p Picture) {
	inks := [...]color.RGBA{{0, 0, 0, 255}, {255, 214, 92, 255}, {255, 255, 255, 255}, {40, 120, 220, 255}, {210, 40, 30, 255}, {150, 150, 150, 255}}
	u.dots(r, string(p), u.Scale(), func(sign byte) color.RGBA { return inks[strings.IndexByte("#ywbrg", sign)] })
}

// dots draws rows of signs in the middle of r, each of some device pixels, with one quad for each run of a sign.
func (u *Context) dots(r image.Rectangle, rows string, dot int, ink func(sign byte) color.RGBA) {
	size := image.Pt(strings.IndexByte(rows, '/'), strings.Count(rows, "/")+1)
	c, r := u.Scaled(dot), u.Zoom().Rect(r)
	at := r.Min.Add(r.Size().Sub(size.Mul(dot)).Div(2)).Div(dot)
	for start, end := 0, 0; start < len(rows); start = end {
		for end < len(rows) && rows[end] == rows[start] {
			end++
		}
		if sign := rows[start]; sign != ' ' && sign != '/' {
			c.Fill(image.Rect(0, 0, end-start, 1).Add(at).Add(image.Pt(start%(size.X+1), start/(size.X+1))), ink(sign))
		}
	}
}
