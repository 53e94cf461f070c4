package locale

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Language is the tag of a language that has a catalogue.
type Language string

// The languages.
const (
	English     Language = "en"
	Spanish     Language = "es"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages lists the languages in menu order.
func Languages() []Language { return []Language{English, Spanish, Simplified, Traditional} }

// OwnName gives the language's name in its own script.
func (l Language) OwnName() string {
	return [...]string{"English", "Español", "简体中文", "繁體中文"}[slices.Index(Languages(), l)]
}

// Parse finds the language for a tag such as "es", "es-MX" or "zh_TW.UTF-8".
func Parse(text string) (Language, error) {
	name, _, _ := strings.Cut(text, ".")
	if tag, err := language.Parse(name); err == nil && tag != language.Und {
		base, _ := tag.Base()
		script, _ := tag.Script()
		for _, l := range Languages() {
			if string(l) == base.String() || string(l) == base.String()+"-"+script.String() {
				return l, nil
			}
		}
	}
	return "", M("choice.language", text, List(Languages()))
}

// Best gives the first of the user's preferred tags that has a catalogue, or else English.
func Best(preferred []string) Language {
	for _, tag := range preferred {
		if l, err := Parse(tag); err == nil {
			return l
		}
	}
	return English
}

// List joins the valid names for an error message.
func List[S ~string](names []S) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return strings.Join(texts, ", ")
}
