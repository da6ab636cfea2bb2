uniform vec3 uSunward, uSun, uSkylight, uBounce, uHaze, uHorizon, uZenith, uLamp, uFocus;
uniform vec4 uLamps[LAMP_COUNT];
uniform int uLampCount;
uniform sampler2D uNoise, uClouds;
uniform float uClock, uBlown, uHaziness;
#ifdef FAST
  // As a constant, it takes all the ink out of every shader.
  const float uGale = 0.;
#else
  uniform float uGale;
#endif
uniform vec2 uPixels;

float noise(vec2 at) {
  vec2 cell = floor(at);
  return textureLod(uNoise, (cell + smoothstep(0., 1., at - cell) + .5) / 64., 0.).r;
}

float clouds(vec2 at) {
  #ifdef FAST
    return textureLod(uClouds, at / CLOUD_CELLS, 0.).r;
  #else
    return .56 * noise(at) + .29 * noise(at * 2.1) + .15 * noise(at * 4.7);
  #endif
}

// The colour of the haze towards a point, and how much of it there is. It lies thickest low down.
vec4 hazeAt(vec3 world) {
  vec3 sight = world - cameraPosition;
  float metres = length(sight);
  float sunward = max(0., dot(sight / metres, uSunward));
  float depth = max(0., metres - 9.) * (.0085 + .008 / (1. + max(0., world.y) * .3));
  return vec4(mix(uHaze, uHorizon, sunward * sunward), 1. - exp(-depth * uHaziness));
}

vec3 lamplightAt(vec3 world) {
  float light = 0.;
  for (int lamp = 0; lamp < uLampCount; lamp++) {
    vec3 way = uLamps[lamp].xyz - world;
    float falloff = inversesqrt(1. + dot(way, way) * .68);
    light += uLamps[lamp].w * falloff * falloff * falloff;
  }
  return uLamp * light;
}

vec3 ambientAt(vec3 normal) {
  return mix(uBounce, uSkylight, .5 + .5 * normal.y) * (1. + .22 * normal.z);
}

// The sun falls off into blue away from the fight, like a stage light.
float poolAt(vec3 world) {
  return mix(.3, 1.1, smoothstep(1.35, .35, length((world.xz - uFocus.xy) * vec2(.85, 1.25)) / uFocus.z));
}
