uniform vec3 uHue;
uniform vec4 uBounds;
uniform float uIsHero, uPan;
varying vec2 vAt, vBox;

const float RIBS = 7.;
const float HORIZON = .2;

// Leaning arches, one inside another: 0 in the doorway at their heart, and 1 at the last.
float doorway(float height) {
  float up = height / (uBounds.y + uBounds.w - HORIZON);
  float across = abs(vBox.x - .2 * up * up + .04);
  return pow(pow(across / .94, 2.3) + pow(up, 2.3), .435) + across * up * .16;
}

// The same, seen from close by, with the doorway beyond the edge of the picture.
float vault(float height) {
  vec2 at = vec2(vBox.x + 1.06 - uPan * .2, height / uBounds.w);
  return length(vec2(at.x - at.y * at.y * .2, at.y * .98)) / 1.98;
}

void main() {
  float height = abs(vAt.y - HORIZON);
  float depth = uIsHero > .5 ? vault(height) : doorway(height);
  float place = (pow(depth, 2.1) + .012 * sin(vBox.x * 4. + height * 2.) * depth) * RIBS;
  float rib = floor(place);
  float pixels = (1. - fract(place)) / (fwidth(place) + 1e-5);
  float lip = smoothstep(2.2, .8, pixels) * smoothstep(0., .8, pixels);
  float near = max(0., 1. - (rib + mix(.25 + .5 * fract(place), 1.25, smoothstep(.8, 0., pixels))) / RIBS);
  float light = near * (.2 + .8 * near) * (.7 + .3 * exp(-height * .8));
  float glint = .5 + .5 * sin(vBox.x * 3. + height * 2.2 + rib * 1.1 + uClock * .3);
  vec3 colour = uHue * vec3(1., .86, .5) * light * .62 + vec3(.16, .16, .045) * light * light * light * 1.6;
  colour += uHue * lip * (light * .5 + .03 + .3 * glint * glint * glint);
  float cover = step(rib, RIBS - 1.) * smoothstep(-1., -.9, vBox.y) * smoothstep(1., .9, vBox.y);
  if (vAt.y < HORIZON) {
    float grain = noise(vAt * vec2(1.4, 46.));
    cover *= smoothstep(uBounds.y - uBounds.w, HORIZON, vAt.y) * (.56 + .16 * grain);
  }
  gl_FragColor = vec4(colour, min(1., near * 3.)) * cover;
}
