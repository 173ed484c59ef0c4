#version 100
attribute vec2 in_position;
attribute vec2 in_uv;
attribute vec4 in_shape;
attribute vec4 in_color;
attribute vec4 in_style;
uniform vec2 screen;
varying vec2 uv;
varying vec4 shape;
varying vec4 color;
varying vec2 style;

void main() {
    gl_Position = vec4((in_position / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    uv = in_uv;
    shape = in_shape;
    color = in_color / 255.0;
    style = in_style.xy;
}
