varying vec3 vWorld;

void main() {
  vec3 sight = normalize(vWorld - cameraPosition);
  // The glow is drawn nearer the middle than the sun really is, where the camera will see it.
  float fromSun = distance(sight, normalize(vec3(uSunward.x * .6, uSunward.y * .4, -1.)));
  vec3 colour = mix(mix(uHorizon, uHaze, smoothstep(.3, 1.3, fromSun)), uZenith, smoothstep(.03, .45, sight.y + sight.x * .14));
  #ifndef STARS
  colour += uSun * exp(-fromSun * 5.) * .9;
  #endif
  #ifdef STARS
  vec2 chart = sight.xy / (1. + abs(sight.z)) * 330.;
  colour += pow(noise(floor(chart) * vec2(1., 3.) + floor(chart.x / 64.) * 17.), 30.) * smoothstep(.26, .06, length(fract(chart) - .5)) * 1.6;
  float veil = clouds(vec2(sight.x * 7. + uClock * .03, sight.y * 1.5));
  colour += vec3(.02, .2, .17) * veil * veil * 3. * smoothstep(.1, 0., abs(sight.y - .17 - .06 * sin(sight.x * 5.)));
  #endif
  vec2 overhead = sight.xz / (abs(sight.y) + .12);
  float cloud = smoothstep(.5, .72, clouds(overhead * vec2(.55, 1.5) - vec2(uBlown * .008, 0.)));
  vec3 cloudColour = mix(uHorizon * 1.25, mix(uHaze, uZenith, .35), smoothstep(.15, 1., fromSun));
  colour = mix(colour, cloudColour, cloud * .8 * smoothstep(0., .08, sight.y));
  if (uGale > 0.) colour = mix(colour, inkedSky(sight), uGale);
  gl_FragColor = vec4(colour, 1.);
}
