uniform vec3 uSunward, uSun, uSkylight, uBounce, uHaze, uHorizon, uZenith, uLamp, uFocus;
uniform vec4 uLamps[LAMP_COUNT];
uniform sampler2D uNoise;
uniform float uClock, uGale, uBlown, uHaziness;
uniform vec2 uPixels;

float noise(vec2 at) {
  vec2 cell = floor(at);
  return textureLod(uNoise, (cell + smoothstep(0., 1., at - cell) + .5) / 64., 0.).r;
}

float clouds(vec2 at) {
  return .56 * noise(at) + .29 * noise(at * 2.1) + .15 * noise(at * 4.7);
}

// The colour of the haze towards a point, and how much of it there is. It lies thickest low down.
vec4 hazeAt(vec3 world) {
  vec3 sight = world - cameraPosition;
  float metres = length(sight);
  float sunward = max(0., dot(sight / metres, uSunward));
  float depth = max(0., metres - 9.) * (.0085 + .008 / (1. + max(0., world.y) * .3));
  return vec4(mix(uHaze, uHorizon, sunward * sunward), 1. - exp(-depth * uHaziness));
}
