attribute vec4 centre;
attribute vec3 along, across;
attribute vec4 colour;
varying vec2 vAt, vSeed;
varying vec4 vColour;
varying float vHeight;
flat varying int vShape;

void main() {
  vAt = position.xy;
  vSeed = centre.xz;
  vColour = colour;
  vShape = int(centre.w + .5);
  vec3 world = centre.xyz + along * position.x + across * position.y;
  vHeight = world.y;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.);
}
