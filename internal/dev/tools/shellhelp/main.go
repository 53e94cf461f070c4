// Shellhelp writes the man page and the completion for bash, zsh and fish, from the table of commands.
//
//	go run ./internal/dev/tools/shellhelp SHARE
//
// The files go where each reader looks for them under the folder SHARE, as under /usr/share.
package main

import (
	"bytes"
	"embed"
	"log"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"minesweeper/internal/cli"
	"minesweeper/internal/window/launch"
)

//go:embed templates
var templates embed.FS

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: shellhelp SHARE")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(share string) error {
	parsed, err := template.New("").Funcs(template.FuncMap{
		"join": strings.Join,
		"roff": strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n", "\n\\&").Replace,
		"zsh":  strings.NewReplacer(`'`, `'\''`, "[", `\[`, "]", `\]`, ":", `\:`).Replace,
		"fish": strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace,
	}).ParseFS(templates, "templates/*")
	if err != nil {
		return err
	}
	all := cli.Describe()
	data := map[string]any{"Version": launch.Version, "All": all, "Window": all[0], "Commands": all[1:]}
	for name, path := range map[string]string{
		"man":  "man/man6/minesweeper.6",
		"bash": "bash-completion/completions/minesweeper",
		"zsh":  "zsh/site-functions/_minesweeper",
		"fish": "fish/vendor_completions.d/minesweeper.fish",
	} {
		var text bytes.Buffer
		if err := parsed.ExecuteTemplate(&text, name, data); err != nil {
			return err
		}
		path = filepath.Join(share, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, text.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
