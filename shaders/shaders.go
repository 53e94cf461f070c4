// Package shaders holds the GLSL of the sprite renderer. It is GLSL 330, so that it runs on
// OpenGL 3.3 where 4.1 is missing.
package shaders

import _ "embed"

var (
	//go:embed quad.vert
	vertex string
	//go:embed quad.frag
	fragment string
)

// Vertex gives the source of the vertex shader.
func Vertex() string { return vertex }

// Fragment gives the source of the fragment shader.
func Fragment() string { return fragment }
