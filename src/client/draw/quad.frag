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

void main() {
    if (style.x < 0.5) {
        gl_FragColor = color;
    } else if (style.x < 2.5) {
        vec4 texel = texture2D(picture, uv);
        if (style.x < 1.5) {
            // Sprite. Red holds how much tint, green how much white. shape: opacity, flash.
            float white = (texel.g + texel.a * shape.y) * shape.x;
            gl_FragColor = vec4(color.rgb * texel.r + white, color.a * texel.a);
        } else {
            // Glyph. Red holds the distance to the pen's path. shape: weight, pixels per unit of distance.
            gl_FragColor = color * clamp((shape.x - texel.r) * shape.y + 0.5, 0.0, 1.0);
        }
    } else if (style.x < 3.5) {
        // Rounded box, in pixels. shape: half size less the radius, radius, half the outline or 0 to fill.
        vec2 outside = abs(uv) - shape.xy;
        float gap = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - shape.z;
        if (shape.w > 0.0) gap = abs(gap) - shape.w;
        float cover = clamp(0.5 - gap / style.y, 0.0, 1.0);
        gl_FragColor = color * (style.y > 1.5 ? cover * cover : cover);
    } else {
        // Glow, fading to nothing one unit from the middle.
        float near = max(1.0 - length(uv), 0.0);
        gl_FragColor = color * near * near;
    }
}
