package imports

import (
	"errors"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/watch"
)

// trouble is a warning about a watched folder.
type trouble struct {
	locale.Message
	cause locale.Message
}

func troubleOf(err error) trouble {
	cause, _ := errors.AsType[locale.Message](err)
	return trouble{locale.M("notice.failed", err), cause}
}

func troublesOf(state watch.News) (troubles []trouble) {
	for _, problem := range state.Problems {
		troubles = append(troubles, troubleOf(problem))
	}
	switch batch := state.Batch; {
	case batch == nil || len(batch.Problems) == 0:
		return troubles
	case len(batch.Problems) == 1:
		return append(troubles, troubleOf(batch.Problems[0]))
	default:
		return append(troubles, trouble{Message: locale.M("watch.failed", len(batch.Problems))})
	}
}

// isOver reports whether a later step has found the cause gone. A file that is still bad makes a new trouble.
func (t trouble) isOver(later watch.News) bool {
	switch t.cause.ID {
	case "watch.gone":
		return !later.Gone[t.path()]
	case "file.cannot_read":
		return slices.Contains(later.Read, t.path())
	case "watch.unwritten":
		return len(later.Read) > 0
	}
	return false
}

func (t trouble) path() string {
	path, _ := t.cause.Args[0].(string)
	return path
}
