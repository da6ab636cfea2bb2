uniform vec3 uHeart, uBody, uFringe, uSpread;
uniform float uExposure, uIsUnderText;

const vec3 VOID = vec3(.0033, .0037, .0052);
// Over the void, this is the brightest colour on which ember text still has a contrast of 4.5:1.
const vec3 TEXT_CEILING = vec3(.016, .0078, .0006);

// The haze along a line of sight, by where that line crosses the fighters' plane.
vec3 glowTowards(vec3 world) {
  vec3 sight = world - cameraPosition;
  vec2 at = cameraPosition.xy - sight.xy * cameraPosition.z / sight.z;
  vec2 away = (at - vec2(uSpread.x, 1.15)) / uSpread.yz;
  float reach = dot(away, away);
  return uHeart * exp(-reach * 4.5) + uBody * exp(-reach * 1.5) + uFringe * exp(-sqrt(reach) * 1.6);
}

vec3 exposed(vec3 light) {
  return VOID + mix(light * uExposure, TEXT_CEILING * min(1., light.r * 4.5), uIsUnderText);
}

// The point so many metres ahead of the camera, at a place on the screen.
vec3 seenAt(vec2 screen, float metres, mat4 lens) {
  return cameraPosition + vec3((screen + lens[2].xy) / vec2(lens[0][0], lens[1][1]), -1.) * metres;
}
