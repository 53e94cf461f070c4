package filesystem

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// HasWildcards reports whether a path is a pattern for [Expand].
func HasWildcards(path string) bool {
	return strings.ContainsAny(path[len(filepath.VolumeName(path)):], "*?")
}

// Expand gives the paths that a pattern stands for, by name, as Windows reads one: only * and ? are
// special, and letter case does not count. [filepath.Glob] differs in both.
func Expand(pattern string) (paths []string) {
	folder, name := filepath.Split(filepath.Clean(pattern))
	folders := []string{folder}
	if HasWildcards(folder) {
		folders = Expand(folder)
	}
	name = strings.ReplaceAll(strings.ToLower(name), "[", "[[]")
	for _, folder := range folders {
		entries, _ := os.ReadDir(cmp.Or(folder, ".")) // what cannot be listed matches nothing
		for _, entry := range entries {
			if matches, _ := filepath.Match(name, strings.ToLower(entry.Name())); matches && !IsHidden(entry) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}
