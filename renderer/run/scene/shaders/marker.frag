// The soul, and what is drawn inside the arena to guide it.
uniform vec2 uHalf;
uniform float uShowHitbox;
varying vec2 vLocal;
varying vec2 vWorld;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 WHITE = vec3(1.0);

// A cut diamond in a moat that dims what is behind it. The detail is its hit radius.
vec4 soul(vec2 p, vec3 tint) {
  float radius = vSize.y;
  vec2 q = abs(p) * vec2(1.18, 1.0);
  float d = (q.x + q.y - radius) * 0.647;
  float keyline = fill(d - max(0.045, uPixel * 1.5));
  float facet = mix(mix(0.55, 0.8, fill(p.x)), mix(0.8, 1.0, fill(p.x)), fill(-p.y));
  vec3 shell = mix(WHITE, tint * facet, fill(d + max(0.03, uPixel * 1.1)));
  vec3 halo = tint * glow(max(length(p) - radius * 0.6, 0.0), vSize.z + radius * 0.4);
  vec3 colour = mix(halo * mix(0.8, 0.2, keyline), shell * (1.0 - 0.6 * uShowHitbox), fill(d));

  float core = mix((q.x + q.y - vSize.w * 1.35) * 0.647, length(p) - vSize.w, uShowHitbox);
  colour *= 1.0 - uShowHitbox * fill(core - 0.04);
  float moat = 0.6 * (1.0 - smoothstep(radius, radius * 1.9, length(p)));
  return vec4(mix(colour, WHITE, fill(core)), max(moat, keyline));
}

// A chevron on the wall, and a ray along the bullet's way. The detail is how near it is to firing.
vec4 warning(vec2 p, vec3 tint) {
  float along = p.x + vSize.x;
  float chevron = (abs(along + abs(p.y) - 0.36) - 0.05) * 0.707;
  chevron = max(chevron, abs(p.y) - vSize.y);
  float reach = vSize.x * 2.0 * (0.45 + 0.55 * vSize.w);
  float ray = stroke(p.y, 0.03) * step(0.36, along) * clamp(1.0 - along / reach, 0.0, 1.0);
  float flare = glow(length(vec2(along, p.y * 1.3)), 0.55) * (0.4 + vSize.w);
  return vec4(tint * (fill(chevron) + 0.8 * ray + flare), 0.0);
}

// An outlined diamond. The detail is the line's width.
vec4 ripple(vec2 p, vec3 tint) {
  float d = abs(diamond(p, vSize.x)) - 0.5 * vSize.w;
  return vec4(tint * max(fill(d), 0.35 * glow(max(d, 0.0), vSize.z)), 0.0);
}

void main() {
  vec3 tint = vColour.rgb;
  if (vShape == SOUL) {
    gl_FragColor = soul(vLocal, tint) * vColour.a;
    return;
  }
  vec2 outside = abs(vWorld) - uHalf;
  vec4 colour = vShape == WARNING ? warning(vLocal, tint) : ripple(vLocal, tint);
  gl_FragColor = colour * vColour.a * fill(max(outside.x, outside.y));
}
