// Falling, four numbers from 0 to 1. Fallen, its place and one such number.
attribute vec4 seed;
uniform vec2 uCentre;
uniform vec3 uSize;
varying vec2 vAt;
varying vec3 vColour;

void main() {
  vec3 tint = mix(vec3(.93, .33, .46), vec3(1., .74, .76), fract(seed.w * 7.));
  float size = .02 + .014 * fract(seed.w * 31.);
  #ifdef FALLING
  float spin = uClock * (2. + 3. * seed.w) + seed.x * 90.;
  // Over one small patch the wind only stirs them. Over a whole yard it carries them across.
  float carried = uSize.x > 10. ? uBlown * (.7 + .6 * seed.w) : 0.;
  vec3 within = fract(seed.xyz + vec3(carried, -uClock * (.4 + .3 * seed.w), 0.) / uSize);
  vec3 centre = (within - vec3(.5, 0., .5)) * uSize + vec3(uCentre.x, 0., uCentre.y);
  centre += vec3(sin(spin * .4), 0., cos(spin * .5)) * .14;
  vec3 along = normalize(mix(vec3(cos(spin), sin(spin * .7), sin(spin)), vec3(1., .1, 0.), uGale * .85));
  vec3 across = normalize(cross(along, vec3(sin(spin * 1.3), cos(spin * .9), .4)));
  // It flashes as it turns its face to the sun.
  float caught = pow(abs(dot(cross(along, across), uSunward)), 6.);
  vColour = tint * (uSkylight * 1.6 + uSun * (.36 + .8 * caught));
  size *= smoothstep(1., .9, within.y) * smoothstep(.8, 2., distance(centre, cameraPosition));
  along *= 1. + uGale * 2.5 * seed.w;
  #else
  vec3 centre = seed.xyz;
  vec3 along = vec3(cos(seed.w * 80.), 0., sin(seed.w * 80.));
  vec3 across = vec3(-along.z, .25, along.x);
  vColour = tint * (uSkylight * 1.3 + uSun * .3);
  #endif
  vec4 haze = hazeAt(centre);
  vColour = mix(vColour, haze.rgb, haze.a);
  #ifdef FALLING
  vColour = mix(vColour, vec3(mix(.06, .33, smoothstep(3., 9., distance(centre, cameraPosition)))), uGale);
  #else
  size *= 1. - uGale * smoothstep(0., 2., uFocus.y - centre.z);
  vColour = mix(vColour, vec3(.42), uGale);
  #endif
  vAt = position.xy;
  gl_Position = projectionMatrix * viewMatrix * vec4(centre + (along * position.x + across * position.y * .72) * size, 1.);
}
