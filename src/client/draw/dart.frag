#version 100
precision mediump float;
varying vec4 color;
varying vec3 inward;

void main() {
    // Each part of `inward` is 0 along one edge. A dart is a few pixels wide, so a fixed share of it smooths them.
    gl_FragColor = color * min(min(inward.x, min(inward.y, inward.z)) * 5.5, 1.0);
}
