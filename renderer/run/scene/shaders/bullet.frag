// The shapes' sizes are defined from game/run/bullet-shapes.ts: what is drawn is what hits.
uniform vec2 uHalf;
uniform float uContrast;
varying vec2 vLocal;
varying vec2 vWorld;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 DEEP = vec3(0.03, 0.03, 0.14);

float bone(vec2 p) {
  vec2 q = abs(p);
  float knuckle = length(q - vec2(KNUCKLE_ALONG, KNUCKLE_ACROSS)) - KNUCKLE_RADIUS;
  return min(knuckle, max(q.x - KNUCKLE_ALONG, q.y - SHAFT_HALF_WIDTH));
}

float knife(vec2 p) {
  vec2 q = vec2(p.x - SHOULDER_ALONG, abs(p.y) - KNIFE_HALF_WIDTH);
  float blade = dot(q, normalize(vec2(KNIFE_HALF_WIDTH, KNIFE_HALF_LENGTH - SHOULDER_ALONG)));
  float heel = dot(q, normalize(vec2(-KNIFE_HALF_WIDTH, KNIFE_HALF_LENGTH + SHOULDER_ALONG)));
  return max(max(blade, heel), abs(p.x) - KNIFE_HALF_LENGTH);
}

void main() {
  vec2 p = vLocal;
  float orb = length(p) - ORB_RADIUS;
  float d = vShape == BONE ? bone(p) : vShape == KNIFE ? knife(p) : orb;
  float lit = vShape == ORB ? fill(orb + ORB_RADIUS * 0.55) : fill(p.y);

  // A saturated rim round a darker body. White belongs to the soul.
  vec3 tint = vColour.rgb;
  float shade = max(uContrast, mix(vShape == BONE ? 0.62 : 0.38, 1.0, lit));
  float cover = fill(d);
  vec3 paint = mix(tint, mix(DEEP, tint, shade), fill(d + max(0.028, uPixel * 1.1)));
  vec3 halo = tint * 0.38 * glow(d, vSize.z) * (1.0 - uContrast);
  float keyline = uContrast * fill(d - 0.06);

  vec2 outside = abs(vWorld) - uHalf;
  float shown = vColour.a * fill(max(outside.x, outside.y) + 0.03);
  gl_FragColor = vec4(mix(halo, paint, cover), max(cover, keyline)) * shown;
}
