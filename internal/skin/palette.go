package skin

import (
	"encoding/hex"
	"fmt"
	"image/color"
)

// Palette is the colours of all that the window draws without a sprite. Each is opaque.
type Palette struct {
	Surface, Light, Shadow, Outline color.RGBA // the ground, its bevels and the darkest line
	Text, DimText, ErrorText        color.RGBA // on Surface
	Highlight, HighlightText        color.RGBA // selected items
	Field, FieldText                color.RGBA

	Button, ButtonText, ActiveButton color.RGBA // an edition's buttons
	OddsText                         color.RGBA // small digits on a covered cell
	Good, Warn, Bad                  color.RGBA // marks, chart points and tints
	MapCovered, MapOpen, MapFlag     color.RGBA // the minimap
}

// parsePalette reads colours written as "#RRGGBB". It needs every key, and takes no other.
func parsePalette(texts map[string]string) (Palette, error) {
	var p Palette
	slots := map[string]*color.RGBA{
		"surface": &p.Surface, "light": &p.Light, "shadow": &p.Shadow, "outline": &p.Outline,
		"text": &p.Text, "dim_text": &p.DimText, "error_text": &p.ErrorText,
		"highlight": &p.Highlight, "highlight_text": &p.HighlightText,
		"field": &p.Field, "field_text": &p.FieldText,
		"button": &p.Button, "button_text": &p.ButtonText, "active_button": &p.ActiveButton,
		"odds_text": &p.OddsText, "good": &p.Good, "warn": &p.Warn, "bad": &p.Bad,
		"map_covered": &p.MapCovered, "map_open": &p.MapOpen, "map_flag": &p.MapFlag,
	}
	for key := range texts {
		if slots[key] == nil {
			return Palette{}, fmt.Errorf("%q is not a colour of the palette", key)
		}
	}
	for key, slot := range slots {
		var ok bool
		if *slot, ok = parseColor(texts[key]); !ok {
			return Palette{}, fmt.Errorf("%s needs a colour such as \"#C0C0C0\", not %q", key, texts[key])
		}
	}
	return p, nil
}

func parseColor(text string) (color.RGBA, bool) {
	if len(text) != len("#RRGGBB") || text[0] != '#' {
		return color.RGBA{}, false
	}
	rgb, err := hex.DecodeString(text[1:])
	if err != nil {
		return color.RGBA{}, false
	}
	return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xFF}, true
}
