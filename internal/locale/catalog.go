// Package locale holds every sentence that the window shows, in each language.
//
// A catalogue is the TOML files of one folder under catalogs/. The key "new" in the table
// [menu] has the ID "menu.new". Texts use fmt verbs with explicit indexes, such as %[1]d, so
// that a translation can reorder them. Two suffixes make variants of an ID: "_one" is used when
// the first argument is the integer 1, and "_" plus a wording when an edition has its own word
// for a mine, or the player cannot see.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed catalogs
var catalogs embed.FS

// english words errors outside the window.
var english = sync.OnceValue(func() *Catalog { return read(English) })

// Catalog is the texts of one language. It never changes once loaded.
type Catalog struct {
	language Language
	texts    map[string]string
}

// ByEar is the wording for a player who uses a screen reader, and so the keys.
const ByEar = "ear"

// Load gives a language's catalogue. Each wording other than "" prefers that wording's variants. Where an
// ID has several suffixes, the last is that of the first wording.
func Load(language Language, wordings ...string) *Catalog {
	var c *Catalog
	if language == English {
		c = english()
	} else {
		c = read(language)
	}
	for _, wording := range wordings {
		if wording != "" {
			c = c.worded(wording)
		}
	}
	return c
}

func (c *Catalog) worded(wording string) *Catalog {
	worded := &Catalog{language: c.language, texts: maps.Clone(c.texts)}
	for id, text := range c.texts {
		if plain, found := strings.CutSuffix(id, "_"+wording); found {
			worded.texts[plain] = text
		}
	}
	return worded
}

func read(language Language) *Catalog {
	c := &Catalog{language: language, texts: map[string]string{}}
	names, _ := fs.Glob(catalogs, "catalogs/"+string(language)+"/*.toml") // the pattern is well formed
	for _, name := range names {
		var tables map[string]map[string]string
		data, err := catalogs.ReadFile(name)
		if err == nil {
			err = toml.Unmarshal(data, &tables)
		}
		if err != nil {
			panic(fmt.Sprintf("locale: %s: %v", name, err))
		}
		for table, texts := range tables {
			for key, text := range texts {
				c.texts[table+"."+key] = text
			}
		}
	}
	return c
}

// Language gives the language of the texts.
func (c *Catalog) Language() Language { return c.language }

// Texts gives a copy of every text by its ID.
func (c *Catalog) Texts() map[string]string { return maps.Clone(c.texts) }

// Text gives the text of an ID, filled with any arguments. A string argument is made [Plain],
// an error or [Message] is translated, and a float64 takes the language's decimal sign.
func (c *Catalog) Text(id string, args ...any) string {
	text, found := c.texts[id]
	if !found {
		return id
	}
	if len(args) == 0 {
		return text
	}
	if args[0] == 1 || args[0] == Count(1) {
		if singular, found := c.texts[id+"_one"]; found {
			text = singular
		}
	}
	shown := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case string:
			shown[i] = Plain(arg)
		case error:
			shown[i] = c.Explain(arg)
		case float64:
			shown[i] = decimal{value: arg, sign: c.texts["number.decimal_sign"]}
		case Count:
			shown[i] = c.grouped(int(arg))
		case Ordinal:
			shown[i] = c.Text(arg.id(), c.grouped(int(arg)))
		case Series:
			shown[i] = c.series(arg)
		default:
			shown[i] = arg
		}
	}
	if !strings.Contains(text, "%") { // a singular may spell its number out
		return text
	}
	return fmt.Sprintf(text, shown...)
}
