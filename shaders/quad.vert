#version 330 core

uniform vec2 frameSize;

layout(location = 0) in vec2 position; // pixels from the top left of the frame
layout(location = 1) in vec2 source;   // pixels from the top left of the atlas
layout(location = 2) in vec4 color;    // premultiplied

// Software GL (llvmpipe) draws a pair of triangles as one rectangle, which is faster, only if no
// output is flat. With smooth outputs Mesa 22.3 can take a path that draws tinted texels wrongly.
noperspective out vec2 texel;
noperspective out vec4 tint;

void main() {
    vec2 unit = position / frameSize;
    gl_Position = vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0);
    texel = source;
    tint = color;
}
