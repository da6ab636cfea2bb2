varying vec2 vAt;
varying vec3 vColour;

void main() {
  // An egg with a notch in its broad end.
  if (length(vec2(vAt.x, vAt.y * (1.15 - .3 * vAt.x))) > 1. || vAt.x - abs(vAt.y) * 1.2 > .7) discard;
  gl_FragColor = vec4(vColour, 1.);
}
