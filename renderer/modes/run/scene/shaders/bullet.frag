// The shapes' sizes come from game/run/bullet-shapes.ts: what is drawn is what hits.
// A detail above zero draws a harmless outline instead, which fills as the bullet's time nears.
uniform vec2 uHalf;
uniform float uContrast;
varying vec2 vLocal;
varying vec2 vWorld;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 DEEP = vec3(0.03, 0.03, 0.14);
const float BUBBLE_RADIUS = 0.28;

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

// How lit each part of a shape's body is. Halt wears pause bars and Rush wears arrows.
float markings(vec2 p, float d) {
  float radius = vSize.y;
  // A large orb is a bubble, with a highlight in place of a core.
  if (vShape == ORB && radius > BUBBLE_RADIUS) {
    return fill(length(p) - radius * 0.8) * fill(radius * 0.86 - length(p - vec2(0.14, -0.14) * radius));
  }
  if (vShape == ORB) return fill(d + radius * 0.55);
  if (vShape == BEAM) return 1.0 + fill(abs(p.y) - radius * 0.4);
  if (vShape == HALT) return fill(max(abs(abs(p.y) - 0.085) - 0.045, abs(mod(p.x, 0.6) - 0.3) - 0.17));
  if (vShape == RUSH) return fill(abs(mod(p.x + abs(p.y), 0.44) - 0.22) * 0.7 - 0.06);
  if (vShape == BAR) return fill(p.y) * fill(0.025 - abs(mod(p.x + 0.25, 0.5) - 0.25));
  return fill(p.y);
}

// A film that is clear in the middle. Its unbroken rim, in the bullets' own colour, is what hits.
vec4 soap(float d, vec3 tint) {
  vec2 p = vLocal / vSize.y;
  float across = min(length(p), 1.0);
  float slant = 1.0 - sqrt(1.0 - across * across);
  float swirl = slant * 0.9 + p.y * 0.3 + 0.1 * sin(p.x * 4.0 + vWorld.y * 2.0) + vWorld.y * 0.12;
  vec3 film = 0.55 + 0.45 * cos(6.2832 * (swirl + vec3(0.0, 0.33, 0.67)));
  float band = fill((abs(across - 0.68) - 0.07) * vSize.y);
  float window = band * smoothstep(0.86, 0.9, dot(p, vec2(-0.64, 0.77)) / max(across, 0.01));
  float glint = fill((distance(p, vec2(0.45, -0.52)) - 0.06) * vSize.y);
  float rim = fill(d) - fill(d + max(0.04, uPixel * 1.5));
  vec3 paint = tint * 0.07 + film * (0.06 + 1.15 * slant);
  paint = mix(paint, mix(tint, vec3(0.92), 0.8), max(window, glint * 0.7));
  paint = mix(paint, mix(tint, film, 0.25), rim);
  return vec4(mix(tint * 0.2 * glow(d, vSize.z), paint, fill(d)), max(rim, fill(d) * (0.15 + 0.6 * slant)));
}

#ifdef EMBERS
uniform vec4 uLamp; // x, y, radius, and 1 if its mirror image shines too

vec4 ember(float d, float lit, float rim) {
  float radius = vSize.y;
  float depth = vShape == BONE ? 0.04 : min(radius * 0.42, 0.2);
  float heart = vShape == ORB && radius > BUBBLE_RADIUS ? max(lit, 0.6 * smoothstep(0.1, 1.0, -d / radius)) : fill(d + depth);
  vec3 paint = mix(vColour.rgb, mix(CORE, vec3(1.0), abs(vColour.g - EMBER.g)), max(heart, rim * 0.25));
  // It is hottest at its very middle, though never as white as the soul.
  if (radius <= BUBBLE_RADIUS) paint = mix(paint, vec3(1.0, 0.98, 0.92), 0.85 * smoothstep(depth, depth * 1.7, -d));
  if (vShape == BEAM) {
    // Its edge stays straight, since that is what hits. Only the core swells, like a sounding string.
    float across = abs(vLocal.y) / radius;
    float swell = 0.34 + 0.2 * abs(sin(vLocal.x * 1.8));
    paint = mix(EDGE, HEAT, 1.0 - smoothstep(swell, 1.0, across));
    paint = mix(paint, vec3(1.0, 0.97, 0.88), 1.0 - smoothstep(swell - 0.26, swell, across));
    paint = mix(paint, CORE, rim);
  }
  if (vShape == BAR) {
    // A pipe, in bands.
    float band = fill(0.04 - abs(mod(vLocal.x + 0.3, 0.6) - 0.3));
    paint = mix(EMBER * (0.85 + 0.15 * fill(vLocal.y)), CORE, fill(abs(vLocal.y + radius * 0.25) - radius * 0.22));
    paint = mix(EDGE * 0.66, paint, band);
  }
  // An ink line keeps each one apart from its neighbours, and from any glow.
  float ink = fill(d - 0.022);
  vec3 halo = glow(d, vSize.z) * (vShape == BEAM ? EMBER * 0.5 : vColour.rgb * (0.8 - 0.55 * ink));
  return vec4(mix(halo, paint, fill(d)), max(fill(d), 0.9 * ink));
}

float darkness() {
  vec2 p = vec2(mix(vWorld.x, abs(vWorld.x) * sign(uLamp.x), uLamp.w), vWorld.y);
  float beyond = smoothstep(uLamp.z - 0.3, uLamp.z + 0.5, distance(p, uLamp.xy));
  return vShape == BEAM ? 0.0 : beyond;
}
#endif

void main() {
  vec2 p = vLocal;
  float capsule = length(vec2(max(abs(p.x) - vSize.x + vSize.y, 0.0), p.y)) - vSize.y;
  float d = vShape == BONE ? bone(p) : vShape == KNIFE ? knife(p) : capsule;
  vec3 tint = vColour.rgb;
  float cover = fill(d);
  float rim = cover - fill(d + max(0.028, uPixel * 1.1));

  // A saturated rim round a darker body. Pure white belongs to the soul.
  float lit = markings(p, d);
  float body = vShape == BONE || vShape == BAR ? 0.62 : vShape >= HALT ? 0.22 : 0.38;
  float shade = mix(vShape >= HALT ? body : max(body, uContrast), 1.0, min(lit, 1.0));
  vec3 paint = mix(mix(DEEP, tint, max(shade, rim)), vec3(1.0), max(lit - 1.0, 0.0) * 0.6);
  vec3 halo = tint * 0.38 * glow(d, vSize.z) * (1.0 - uContrast);
  vec4 solid = vec4(mix(halo, paint, cover), max(cover, uContrast * fill(d - 0.06)));
  if (vShape == SOAP) solid = soap(d, tint);

#ifdef EMBERS
  if (vShape < HALT && uContrast == 0.0) solid = ember(d, lit, rim);
  solid.rgb *= mix(vec3(1.0), vec3(0.5, 0.27, 0.3) + 0.3 * uContrast, darkness());
#endif

  float charge = vSize.w;
  float faint = rim * (0.3 + 0.45 * charge) + 0.2 * fill(d + vSize.y * (1.0 - charge));
  vec4 ghost = vec4(tint * faint, 0.0);
#ifdef EMBERS
  // A whole volley may wait at one mouth, where its light would add up to white.
  ghost.a = faint;
#endif

  vec2 outside = abs(vWorld) - uHalf;
  gl_FragColor = (charge > 0.0 ? ghost : solid) * fill(max(outside.x, outside.y) + 0.03);
}
