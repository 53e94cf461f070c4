#version 330 core

uniform sampler2D atlas;

noperspective in vec2 texel;
noperspective in vec4 tint;

out vec4 pixel;

void main() {
    pixel = texelFetch(atlas, ivec2(texel), 0) * tint;
}
