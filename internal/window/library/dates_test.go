package library

import "testing"

func FuzzParseDate(f *testing.F) {
	for _, seed := range []string{"2024", "2024-2", "2024/02/29", "2023.2.29", "15-03-2024"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		start, end, err := parseDate(text)
		if days := end.Sub(start).Hours() / 24; err == nil && text != "" && (days <= 0 || days > 367) {
			t.Errorf("%q runs from %v to %v", text, start, end)
		}
	})
}
