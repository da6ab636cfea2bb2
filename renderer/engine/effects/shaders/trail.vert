// How far back along the trail, how far in from the tip, and how strong.
attribute vec3 place;
attribute vec3 tint;
varying vec3 vPlace, vTint;

void main() {
  vPlace = place;
  vTint = tint;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
}
