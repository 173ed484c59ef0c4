#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D picture;
varying vec2 uv;
varying vec4 shape;
varying vec4 color;
varying vec2 style;

// Two clouds over the dark: color tints the first and shape.rgb the second.
void main() {
    vec2 clouds = texture2D(picture, uv).rg;
    clouds *= clouds;
    // Dark gradients band without a little noise.
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) / 255.0;
    vec3 dark = vec3(0.018, 0.025, 0.064);
    gl_FragColor = vec4(dark + color.rgb * clouds.r + shape.rgb * clouds.g + grain, style.y);
}
