// A roll of punched paper, lit from below. The detail is how far it has been wound on, in units.
varying vec2 vWorld;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 PAPER = vec3(0.02, 0.028, 0.075);
const vec3 RULING = vec3(0.03, 0.045, 0.11);
const vec3 HOLE = vec3(0.03, 0.13, 0.24);
const float TRACK = 0.4;

void main() {
  vec2 p = vec2(vWorld.x - vSize.w, vWorld.y);
  float track = floor(p.y / TRACK + 0.5);
  float along = p.x / 1.6 + track * 0.37;
  float chance = fract(sin(floor(along) * 12.99 + track * 78.23) * 437.58);
  vec2 cell = vec2((fract(along) - 0.5) * 1.6, p.y - track * TRACK);
  float note = chance < 0.22 && abs(track) < 7.5 ? box(cell, vec2(0.12 + chance * 2.4, 0.045), 0.045) : 1.0;
  float sprocket = box(vec2(mod(p.x, 0.5) - 0.25, abs(p.y) - 3.25), vec2(0.09), 0.03);
  float hole = min(note, sprocket);

  vec3 colour = PAPER + RULING * (0.4 * stroke(abs(cell.y) - TRACK * 0.5, 0.0) + stroke(mod(p.x, 3.2) - 1.6, 0.04));
  colour = mix(colour, HOLE * (sprocket < note ? 2.0 : 1.0), fill(hole));
  // It curls away over a roller at each end.
  float curl = smoothstep(vSize.x - 1.1, vSize.x, abs(vWorld.x));
  colour *= 1.0 + 2.2 * curl - 3.0 * curl * curl;
  gl_FragColor = vec4(colour, 1.0) * vColour.a;
}
