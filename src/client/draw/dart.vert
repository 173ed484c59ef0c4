#version 100
attribute vec2 in_position;
attribute vec4 in_color;
attribute vec4 in_which;
uniform vec2 screen;
varying vec4 color;
varying vec3 inward;

void main() {
    gl_Position = vec4((in_position / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    color = in_color / 255.0;
    inward = in_which.xyz;
}
