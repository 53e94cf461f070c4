//go:build cgo

package opengl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"minesweeper/shaders"
)

// link builds the sprite program. A shader that fails to compile fails the link too.
func link() (uint32, error) {
	program := gl.CreateProgram()
	attach(program, gl.VERTEX_SHADER, shaders.Vertex())
	attach(program, gl.FRAGMENT_SHADER, shaders.Fragment())
	gl.LinkProgram(program)

	var linked int32
	gl.GetProgramiv(program, gl.LINK_STATUS, &linked)
	if linked == gl.FALSE {
		var log [512]byte
		var length int32
		gl.GetProgramInfoLog(program, int32(len(log)), &length, &log[0])
		firstLine, _, _ := strings.Cut(string(log[:length]), "\n")
		return 0, fmt.Errorf("the driver refused the shaders: %s", firstLine)
	}
	return program, nil
}

func attach(program, kind uint32, source string) {
	shader := gl.CreateShader(kind)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	gl.DeleteShader(shader) // it lives on in the program
}
