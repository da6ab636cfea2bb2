// The quad's colour is the walls', and its detail is the share of the time that is left.
// Without WALLS, it is only the flagstones. With VEIL, it is only the night that falls on them.
uniform vec2 uHalf;
uniform vec4 uLamp;
varying vec2 vWorld;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 FLOOR = vec3(0.02, 0.024, 0.051);
const vec3 INLAY = vec3(0.014, 0.02, 0.042);
const vec3 WINDOW_LIGHT = vec3(0.006, 0.026, 0.045);
const vec3 LAMPLIGHT = vec3(0.02, 0.12, 0.17);
const vec3 FUSE = vec3(0.85, 1.0, 1.0);
// A glow's last third is too faint to see, so it may lie beyond the quad.
const float GLOW_PER_WIDTH = 1.5;

void main() {
  vec2 p = vWorld;
  vec2 q = abs(p);

  // A quatrefoil is let into the flagstones.
  float radius = length(p);
  float lobes = min(length(q - vec2(1.35, 0.0)), length(q - vec2(0.0, 1.35))) - 1.2;
  vec2 tile = abs(fract(vec2(p.x + p.y, p.x - p.y) * 0.5) - 0.5);
  float joints = radius > 2.9 ? min(tile.x, tile.y) * 1.414 : min(abs(lobes), abs(abs(radius - 2.75) - 0.12));
  float sheen = smoothstep(-2.0, 6.0, p.y - 0.35 * q.x);
  vec3 colour = FLOOR + WINDOW_LIGHT * sheen + INLAY * (1.0 + 1.5 * sheen) * stroke(joints, 0.025);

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
