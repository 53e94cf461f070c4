package settings

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"minesweeper/internal/locale"
)

func toggle(key, help string, on *bool) field {
	return field{key, help, func() any { return *on }, func(value any) error {
		b, ok := value.(bool)
		if !ok {
			return locale.M("settings.want_switch")
		}
		*on = b
		return nil
	}}
}

// choice is a field that holds a name, in any letter case.
func choice[S ~string](key, help string, name *S, parse func(string) (S, error)) field {
	return field{key, help, func() any { return *name }, func(value any) error {
		parsed, err := parse(strings.ToLower(strings.TrimSpace(fmt.Sprint(value))))
		if err == nil {
			*name = parsed
		}
		return err
	}}
}

func orNone[S ~string](parse func(string) (S, error)) func(string) (S, error) {
	return func(text string) (S, error) {
		if text == "" {
			return "", nil
		}
		return parse(text)
	}
}

// size is a field that holds a whole number in a range, or 0.
func size(key, zero string, n *int, low, high int) field {
	return field{key, fmt.Sprintf("%d to %d; 0 %s", low, high, zero), func() any { return *n }, func(value any) error {
		given, ok := whole(value, 0, int64(high))
		if !ok || given != 0 && given < low {
			return locale.M("settings.want_size", low, high)
		}
		*n = given
		return nil
	}}
}

// point is a field that holds two whole numbers, or none.
func point(key, help string, p **image.Point) field {
	get := func() any {
		if *p == nil {
			return []int{}
		}
		return []int{(*p).X, (*p).Y}
	}
	return field{key, help, get, func(value any) error {
		list, ok := value.([]any)
		if ok && len(list) == 0 {
			return nil
		}
		if len(list) == 2 {
			x, xFits := whole(list[0], math.MinInt32, math.MaxInt32)
			y, yFits := whole(list[1], math.MinInt32, math.MaxInt32)
			if xFits && yFits {
				*p = &image.Point{X: x, Y: y}
				return nil
			}
		}
		return locale.M("settings.want_position")
	}}
}

// number is a field that holds a whole number in a range.
func number(key, help string, n *int, low, high int64) field {
	return field{key, help, func() any { return *n }, func(value any) error {
		given, ok := whole(value, low, high)
		if !ok {
			return locale.M("settings.want_whole", low, high)
		}
		*n = given
		return nil
	}}
}

// list is a field that holds some texts, each once.
func list[S ~string](key, help string, items *[]S, parse func(string) (S, error)) field {
	return field{key, help, func() any { return append([]S{}, *items...) }, func(value any) error {
		typed, isList := value.([]any)
		if !isList {
			return locale.M("settings.want_names")
		}
		var parsed []S
		for _, each := range typed {
			text, isText := each.(string)
			if !isText {
				return locale.M("settings.want_names")
			}
			item, err := parse(text)
			if err != nil {
				return err
			}
			if !slices.Contains(parsed, item) {
				parsed = append(parsed, item)
			}
		}
		*items = parsed
		return nil
	}}
}
