// Subsetfont cuts WenQuanYi Micro Hei down to the characters that the game embeds.
// It needs Debian's fonts-wqy-microhei and python3-fonttools. Its argument is the file to write.
package main

import (
	"log"
	"os"
	"os/exec"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

const (
	source = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
	python = "/usr/bin/python3" // the one that sees Debian's modules

	// CJK punctuation, full-width forms and the replacement character.
	symbols = "U+3000-303F,U+FF00-FFEF,U+FFFD"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: subsetfont OUT.ttf")
	}
	gb2312 := characters(simplifiedchinese.GBK, 0xA1A1, 0xF7FE, 0xA1)
	commonBig5 := characters(traditionalchinese.Big5, 0xA140, 0xC67E, 0x40)
	subset := exec.Command(python, "-m", "fontTools.subset", source, "--font-number=0",
		"--text="+gb2312+commonBig5, "--unicodes="+symbols,
		"--no-hinting", "--layout-features=", "--drop-tables+=GSUB,GPOS,GDEF,vhea,vmtx,FFTM",
		"--name-IDs=*", "--notdef-outline", "--output-file="+os.Args[1])
	subset.Stderr = os.Stderr
	if err := subset.Run(); err != nil {
		log.Fatalf("running fonttools: %v", err)
	}
}

// characters decodes the two-byte codes from first to last whose second byte is at least low.
func characters(charset encoding.Encoding, first, last int, low byte) string {
	var text strings.Builder
	for code := first; code <= last; code++ {
		if byte(code) < low {
			continue
		}
		decoded, err := charset.NewDecoder().Bytes([]byte{byte(code >> 8), byte(code)})
		if r, _ := utf8.DecodeRune(decoded); err == nil && r != utf8.RuneError {
			text.WriteRune(r)
		}
	}
	return text.String()
}
