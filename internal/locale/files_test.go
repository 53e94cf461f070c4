package locale_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestNoMessageStandsInTwoFiles(t *testing.T) {
	names, err := filepath.Glob("catalogs/*/*.toml")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	homes := map[[3]string]string{}
	for _, name := range names {
		var tables map[string]map[string]string
		data, err := os.ReadFile(name)
		if err == nil {
			err = toml.Unmarshal(data, &tables)
		}
		if err != nil {
			t.Fatal(err)
		}
		for table, texts := range tables {
			for key := range texts {
				id := [3]string{filepath.Dir(name), table, key}
				if other, taken := homes[id]; taken {
					t.Errorf("%s.%s is in %s and in %s", table, key, other, name)
				}
				homes[id] = name
			}
		}
	}
}
