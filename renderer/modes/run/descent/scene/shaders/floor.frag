// The quad's colour is the walls', and its detail is the share of the time that is left.
// Without WALLS, it is only the floor. With VEIL, it is only the night that falls on it.
uniform vec2 uHalf;
uniform vec4 uLamp;
varying vec2 vWorld;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 FLOOR = vec3(0.02, 0.024, 0.051);
const vec3 LAMPLIGHT = vec3(0.02, 0.12, 0.17);
const vec3 FUSE = vec3(0.85, 1.0, 1.0);
// A glow's last third is too faint to see, so it may lie beyond the quad.
const float GLOW_PER_WIDTH = 1.5;

// Each motif gives its ink, the light that falls on it from behind, and how much ink lies at a spot.
#if defined(CHALK)
const vec3 INLAY = vec3(0.075, 0.046, 0.042);
const vec3 BACKLIGHT = vec3(0.05, 0.004, 0.004);

// A game of hopscotch, between a sun and a ring for marbles.
float motif(vec2 p) {
  p += 0.025 * sin(p.yx * 3.1 + p * 1.3);
  vec2 hop = vec2(p.x * 0.978 - p.y * 0.208, p.x * 0.208 + p.y * 0.978);
  float row = clamp(floor(hop.y), -3.0, 1.0);
  float across = mod(row, 2.0) < 0.5 ? abs(hop.x) - 0.55 : hop.x;
  float d = abs(box(vec2(across, hop.y - row - 0.5), vec2(0.55, 0.5), 0.0));
  d = min(d, hop.y > 2.0 ? abs(length(hop - vec2(0.0, 2.0)) - 0.9) : max(abs(hop.y - 2.0), abs(hop.x) - 0.9));
  vec2 sun = p - vec2(-3.2, 1.7);
  float far = length(sun);
  float ray = abs(fract(atan(sun.y, sun.x) * 1.751) - 0.5) * far * 0.57;
  d = min(d, min(abs(far - 0.5), max(ray, abs(far - 0.92) - 0.22)));
  d = min(d, abs(abs(length(p - vec2(3.1, -1.6)) - 0.75) - 0.35));
  float grain = sin(p.x * 71.0 + sin(p.y * 53.0) * 3.0) * sin(p.y * 67.0 + p.x * 13.0);
  return stroke(d, 0.06) * (0.7 + 0.3 * grain);
}
#elif defined(HARLEQUIN)
const vec3 INLAY = vec3(0.075, 0.006, 0.034);
const vec3 BACKLIGHT = vec3(0.0);

// The inside of a box, whose lining of lozenges runs away into the dark.
float motif(vec2 p) {
  vec2 q = abs(p) / uHalf;
  float near = max(max(q.x, q.y), 0.01);
  float across = (q.x > q.y ? q.y * 3.0 : q.x * 4.0) / near;
  float depth = 3.6 / near;
  vec2 lozenge = abs(fract(vec2(across, depth)) - 0.5);
  float lining = fill((lozenge.x + lozenge.y - 0.5) * 0.5 * near);
  float corner = stroke((q.x - q.y) * 2.8, 0.03);
  return max(lining * (q.x > q.y ? 0.7 : 1.0), corner) * smoothstep(0.42, 1.05, near);
}
#elif defined(BARE)
const vec3 INLAY = vec3(0.0);
const vec3 BACKLIGHT = vec3(0.05, 0.004, 0.004);

// For a stage that lays its own marks on the floor.
float motif(vec2 p) {
  return 0.0;
}
#elif defined(WEAVE)
const vec3 INLAY = vec3(0.02, 0.016, 0.042);
const vec3 BACKLIGHT = vec3(0.02, 0.008, 0.05);

// A basket weave, within a tacked hem.
float motif(vec2 p) {
  vec2 cell = floor(p * 2.0);
  vec2 within = fract(p * 2.0) - 0.5;
  vec2 thread = mod(cell.x + cell.y, 2.0) < 0.5 ? within : within.yx;
  float weave = abs(cos(thread.y * 9.425)) * (1.0 - 3.2 * thread.x * thread.x);
  float hem = box(p, uHalf - 0.5, 0.3);
  return weave * 0.36 + stroke(hem, 0.05) * fill(abs(fract((p.x + p.y) * 2.0) - 0.5) * 0.5 - 0.15);
}
#else
const vec3 INLAY = vec3(0.014, 0.02, 0.042);
const vec3 BACKLIGHT = vec3(0.006, 0.026, 0.045);

// A quatrefoil is let into the flagstones.
float motif(vec2 p) {
  vec2 q = abs(p);
  float radius = length(p);
  float lobes = min(length(q - vec2(1.35, 0.0)), length(q - vec2(0.0, 1.35))) - 1.2;
  vec2 tile = abs(fract(vec2(p.x + p.y, p.x - p.y) * 0.5) - 0.5);
  float joints = radius > 2.9 ? min(tile.x, tile.y) * 1.414 : min(abs(lobes), abs(abs(radius - 2.75) - 0.12));
  return stroke(joints, 0.025);
}
#endif

void main() {
  vec2 p = vWorld;
  vec2 q = abs(p);

  float sheen = smoothstep(-2.0, 6.0, p.y - 0.35 * q.x);
  vec3 colour = FLOOR + BACKLIGHT * sheen + INLAY * (1.0 + 1.5 * sheen) * motif(p);

  float reach = distance(vec2(mix(p.x, q.x * sign(uLamp.x), uLamp.w), p.y), uLamp.xy) / uLamp.z;
  float night = 1.0 - smoothstep(6.0, 12.0, uLamp.z);
  float pool = 1.0 - smoothstep(0.55, 1.1, reach);
  vec3 lamplight = LAMPLIGHT * (1.15 - reach * 0.8);
  colour = mix(colour, (colour * 1.6 + lamplight) * pool, night);

#ifdef WALLS
  float d = box(p, uHalf, 0.08);
  float inside = fill(d);
  vec3 wall = vColour.rgb * (1.0 - 0.25 * night);
  colour = colour * inside + wall * glow(abs(d), vSize.y * GLOW_PER_WIDTH) * mix(0.3, 0.17 + 0.5 * vColour.a, inside);
  colour = mix(colour, wall, stroke(d, 0.055));
  float fuse = stroke(p.y + uHalf.y, 0.07) * fill(q.x - uHalf.x * vSize.w + 0.01);
  gl_FragColor = vec4(mix(colour, FUSE, fuse), inside);
#elif defined(VEIL)
  gl_FragColor = vec4((FLOOR * 0.6 + lamplight) * pool, 1.0 - pool) * night;
#else
  gl_FragColor = vec4(colour, 1.0);
#endif
}
