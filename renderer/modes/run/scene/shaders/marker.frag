// The soul, and what is drawn inside the arena to guide it.
uniform vec2 uHalf;
uniform float uShowHitbox;
uniform float uCut;
varying vec2 vLocal;
varying vec2 vWorld;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 WHITE = vec3(1.0);

float soulOutline(vec2 p, float radius) {
  vec2 q = abs(p);
  if (uCut == MOON) return length(p) - radius * 0.74;
  if (uCut == HEXAGON) return max(q.x, dot(q, vec2(0.5, 0.866))) - radius * 0.7;
  if (uCut == STAR) return (min(q.x * 2.2 + q.y, q.x + q.y * 2.2) - radius * 1.25) * 0.41;
  return (q.x * 1.18 + q.y - radius) * 0.647;
}

// A cut gem in a moat that dims what is behind it. The detail is its hit radius.
vec4 soul(vec2 p, vec3 tint) {
  float radius = vSize.y;
  float d = soulOutline(p, radius);
  float keyline = fill(d - max(0.045, uPixel * 1.5));
  float facet = mix(mix(0.55, 0.8, fill(p.x)), mix(0.8, 1.0, fill(p.x)), fill(-p.y));
  vec3 shell = mix(WHITE, tint * facet * (1.0 - 0.35 * uShowHitbox), fill(d + max(0.03, uPixel * 1.1)));
  vec3 halo = tint * glow(max(length(p) - radius * 0.6, 0.0), vSize.z + radius * 0.4);
  vec3 colour = mix(halo * mix(0.8, 0.2, keyline), shell, fill(d));

  float core = mix(soulOutline(p, vSize.w * 1.35), length(p) - vSize.w, uShowHitbox);
  colour *= 1.0 - uShowHitbox * fill(core - 0.04);
  float moat = 0.6 * (1.0 - smoothstep(radius, radius * 1.9, length(p)));
  return vec4(mix(colour, WHITE, fill(core)), max(moat, keyline));
}

// A chevron on the wall, and a ray along the bullet's way. The detail is how near it is to firing.
float warning(vec2 p) {
  float along = p.x + vSize.x;
  float chevron = max((abs(along + abs(p.y) - 0.36) - 0.05) * 0.707, abs(p.y) - vSize.y);
  float reach = vSize.x * 2.0 * (0.45 + 0.55 * vSize.w);
  float ray = stroke(p.y, 0.03) * step(0.36, along) * clamp(1.0 - along / reach, 0.0, 1.0);
  float flare = glow(length(vec2(along, p.y * 1.3)), 0.55) * (0.4 + vSize.w);
  return fill(chevron) + 0.8 * ray + flare;
}

// Exactly where something fast will pass. It fills from the middle as its time nears.
float lane(vec2 p) {
  float y = abs(p.y);
  float rail = stroke(y - vSize.y, 0.035) * fill(abs(mod(p.x, 0.42) - 0.21) - 0.14);
  return rail * 0.9 + fill(y - vSize.y) * 0.1 + fill(y - vSize.y * vSize.w) * 0.16;
}

// A line of light, as wide as the detail.
float line(float d) {
  float edge = abs(d) - 0.5 * vSize.w;
  return max(fill(edge), 0.35 * glow(max(edge, 0.0), min(vSize.z, 0.3)));
}

float guide(vec2 p) {
  if (vShape == WARNING) return warning(p);
  if (vShape == LANE) return lane(p);
  if (vShape == RIPPLE) return line(diamond(p, vSize.x));
  if (vShape == RULE) return line(p.y) * fill(abs(p.x) - vSize.x);
  if (vShape == SHIELD) return line(length(p) - vSize.x) * fill(abs(p.y) - p.x);
  // The pen: walls that have closed in, with the lost ground hatched.
  float d = box(p, vSize.xy, 0.12);
  return line(d) + fill(-d) * 0.13 * stroke(mod(vWorld.x + vWorld.y, 0.4) - 0.2, 0.05);
}

void main() {
  vec2 outside = abs(vWorld) - uHalf;
  if (vShape == SOUL) gl_FragColor = soul(vLocal, vColour.rgb);
  else gl_FragColor = vec4(vColour.rgb * guide(vLocal) * fill(max(outside.x, outside.y)), 0.0);
  gl_FragColor *= vColour.a;
}
