attribute vec2 aCentre;
attribute vec4 aAxes;
attribute vec4 aPatch; // Its centre in the atlas, and half of its size.
attribute vec4 aTint;
varying vec2 vUv;
flat varying vec4 vTint;

void main() {
  vec2 pixel = aCentre + aAxes.xy * position.x + aAxes.zw * position.y;
  vUv = aPatch.xy + aPatch.zw * position.xy;
  vTint = aTint;
  gl_Position =
    projectionMatrix * modelViewMatrix * vec4(vec2(pixel.x, -pixel.y) / PIXELS_PER_UNIT, 0.0, 1.0);
}
