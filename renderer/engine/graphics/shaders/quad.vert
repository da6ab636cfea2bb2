attribute vec4 aPose; // x, y, and the unit vector it faces along
attribute vec4 aSize; // half-length, half-width, glow reach, detail
attribute vec4 aColour;
attribute float aShape;
varying vec2 vLocal;
varying vec2 vWorld;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

void main() {
  vLocal = position.xy * (aSize.xy + aSize.z);
  vWorld = aPose.xy + aPose.zw * vLocal.x + vec2(-aPose.w, aPose.z) * vLocal.y;
  vShape = aShape;
  vSize = aSize;
  vColour = aColour;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(vWorld, 0.0, 1.0);
}
