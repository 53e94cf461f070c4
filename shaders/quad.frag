#version 330 core

uniform sampler2D atlas;

noperspective in vec2 texel;
flat in vec4 tint;

out vec4 pixel;

void main() {
    pixel = texture(atlas, texel) * tint;
}
