#version 330 core

uniform vec2 frameSize;
uniform vec2 atlasSize;

layout(location = 0) in vec2 position; // pixels from the top left of the frame
layout(location = 1) in vec2 source;   // pixels from the top left of the atlas
layout(location = 2) in vec4 color;    // premultiplied

noperspective out vec2 texel;
flat out vec4 tint;

void main() {
    vec2 unit = position / frameSize;
    gl_Position = vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0);
    texel = source / atlasSize;
    tint = color;
}
