package input_test

import (
	"testing"

	"minesweeper/input"
)

func TestKeysFollowTheLayout(t *testing.T) {
	for _, c := range []struct {
		layout string
		key    input.Key
		want   input.Command
	}{
		{"US", input.Key{Position: "F2"}, input.NewGame},
		{"US", input.Key{Position: "=", Label: "=", Mods: input.Shift}, input.ScaleUp},
		{"US", input.Key{Position: "O", Label: "o", Mods: input.Ctrl}, input.OpenFile},
		{"US", input.Key{Position: "O", Label: "o"}, input.Odds},
		{"US", input.Key{Position: "N", Label: "n", Mods: input.Alt}, ""},
		{"AZERTY", input.Key{Position: "W", Label: "z"}, input.LeftButton},
		{"AZERTY", input.Key{Position: "Z", Label: "w"}, ""},
		{"AZERTY", input.Key{Position: "1", Label: "&"}, input.Beginner},
		{"AZERTY", input.Key{Position: "1", Label: "&", Mods: input.Shift}, input.Beginner},
		{"AZERTY", input.Key{Position: "6", Label: "-"}, input.ScaleDown},
		{"Dvorak", input.Key{Position: "L", Label: "n"}, input.NewGame},
		{"Dvorak", input.Key{Position: "/", Label: "z"}, input.LeftButton},
		{"Dvorak", input.Key{Position: "]", Label: "="}, input.ScaleUp},
		{"German", input.Key{Position: "]", Label: "+"}, input.ScaleUp},
		{"Czech", input.Key{Position: "1", Label: "+"}, input.Beginner},
		{"Russian", input.Key{Position: "N", Label: "т"}, input.NewGame},
	} {
		if got := input.DefaultKeymap().Lookup(c.key); got != c.want {
			t.Errorf("%s %+v: %q, want %q", c.layout, c.key, got, c.want)
		}
	}
}

func TestBindTakesAKeyFromItsOldCommand(t *testing.T) {
	keys := input.DefaultKeymap()
	keys.Bind(input.FlagCell, input.Stroke{Key: "N"})
	for key, want := range map[string]input.Command{"N": input.FlagCell, "F": "", "F2": input.NewGame} {
		if got := keys.Lookup(input.Key{Position: key}); got != want {
			t.Errorf("%s: %q, want %q", key, got, want)
		}
	}
}

func TestParseStroke(t *testing.T) {
	for text, want := range map[string]string{
		"f2": "F2", "shift + ctrl + pgup": "Ctrl+Shift+PgUp", "Cmd+q": "Ctrl+Q", "+": "+", "Ctrl++": "Ctrl++",
		"": "", "F13": "", "Ctrl+": "", "é": "", "Hyper+A": "",
	} {
		if s, ok := input.ParseStroke(text); ok != (want != "") || s.String() != want {
			t.Errorf("%q: %q, %v; want %q", text, s, ok, want)
		}
	}
}

func FuzzParseStroke(f *testing.F) {
	f.Add("Ctrl+Shift+F1")
	f.Fuzz(func(t *testing.T, text string) {
		if s, ok := input.ParseStroke(text); ok {
			if again, _ := input.ParseStroke(s.String()); again != s {
				t.Errorf("%q is spelled %q, which reads as %q", text, s, again)
			}
		}
	})
}
