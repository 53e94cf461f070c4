package settings

import (
	"fmt"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
)

// binding is the field of one command. A stroke may be taken from a command that has it by
// default, but not from one in bound, which the file gave it to.
func (s *Settings) binding(c input.Command, bound map[input.Stroke][]input.Command) field {
	get := func() any {
		names := []string{}
		for _, stroke := range s.Keys[c] {
			names = append(names, stroke.String())
		}
		return names
	}
	set := func(value any) error {
		strokes, err := parseStrokes(value, c, bound)
		if err != nil {
			return err
		}
		for _, stroke := range strokes {
			bound[stroke] = append(bound[stroke], c)
		}
		command.Bind(s.Keys, command.Name(c), strokes...)
		return nil
	}
	return field{key: keysTable + "." + string(c), get: get, set: set}
}

// parseStrokes reads a list of strokes, or one alone. An empty text stands for none.
func parseStrokes(value any, c input.Command, bound map[input.Stroke][]input.Command) ([]input.Stroke, error) {
	list, ok := value.([]any)
	if !ok && value != "" {
		list = []any{value}
	}
	var strokes []input.Stroke
	for _, item := range list {
		stroke, ok := input.ParseStroke(fmt.Sprint(item))
		if !ok {
			return nil, locale.M("settings.not_a_key", fmt.Sprint(item))
		}
		for _, other := range bound[stroke] {
			if command.Rivals(command.Name(c), command.Name(other)) {
				return nil, locale.M("settings.key_taken", stroke.String(), string(other))
			}
		}
		strokes = append(strokes, stroke)
	}
	return strokes, nil
}
