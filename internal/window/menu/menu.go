// Package menu builds the menus from the table of commands, the settings and a mode's own items.
package menu

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
)

// Builder makes menu items.
type Builder struct {
	Words    *locale.Catalog
	Settings settings.Settings
}

// Own is a mode's part of the menus.
type Own struct {
	Game  []ui.Item // heads the Game menu
	File  []ui.Item // ends the File menu
	Learn []ui.Item // heads the Learn menu
}

// Item gives the item of a command, with its label and first key.
func (b Builder) Item(name command.Name) ui.Item { return b.Labelled(name.Row().Label, name) }

// Labelled is [Builder.Item] under another label.
func (b Builder) Labelled(id string, name command.Name) ui.Item {
	return ui.Item{Label: b.Words.Text(id), Keys: caption.FirstKey(b.Words, b.Settings.Keys, name), Command: name}
}

// Submenu gives an item that opens others.
func (b Builder) Submenu(id string, items ...ui.Item) ui.Item {
	return ui.Item{Label: b.Words.Text(id), Submenu: items}
}

// Sharing gives the items that save and copy a game.
func (b Builder) Sharing(hasBoard, won bool) []ui.Item {
	return []ui.Item{
		b.Item(command.SaveFile).Enabled(hasBoard), b.Item(command.CopyBoard).Enabled(hasBoard),
		b.Item(command.CopySpoilers).Enabled(hasBoard), b.Item(command.CopyChallenge).Enabled(won),
	}
}

// Items gives the content of a menu, by its place in scene.MenuTitles.
func (b Builder) Items(menu int, own Own) []ui.Item {
	switch menu {
	case 0:
		return b.game(own)
	case 1:
		if own.Learn != nil {
			own.Learn = append(own.Learn, ui.Item{})
		}
		return append(own.Learn, b.Item(command.Lessons), b.Item(command.Drills), b.Item(command.Coach), b.Item(command.Train))
	default:
		return []ui.Item{b.Item(command.HowToPlay), b.Item(command.About)}
	}
}

func (b Builder) game(own Own) []ui.Item {
	file := []ui.Item{
		b.Item(command.OpenFile), b.Item(command.PasteBoard), b.Item(command.NewPosition),
		b.Item(command.Import), b.Item(command.WatchFolders),
	}
	if own.File != nil {
		file = slices.Concat(file, []ui.Item{{}}, own.File)
	}
	return slices.Concat(own.Game, []ui.Item{
		{}, b.Item(command.Statistics), b.Item(command.BestTimes), b.Item(command.Options),
		{}, b.Submenu("menu.file", file...), b.Item(command.Quit),
	})
}
