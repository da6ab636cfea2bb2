varying vec3 vWorld;

void main() {
  vec3 sight = normalize(vWorld - cameraPosition);
  // The glow is drawn nearer the middle than the sun really is, where the camera will see it.
  float fromSun = distance(sight, normalize(vec3(uSunward.x * .6, uSunward.y * .4, -1.)));
  vec3 colour = mix(mix(uHorizon, uHaze, smoothstep(.3, 1.3, fromSun)), uZenith, smoothstep(.03, .45, sight.y + sight.x * .14));
  colour += uSun * exp(-fromSun * 5.) * .9;
  vec2 overhead = sight.xz / (abs(sight.y) + .12);
  float cloud = smoothstep(.5, .72, clouds(overhead * vec2(.55, 1.5) - vec2(uBlown * .008, 0.)));
  vec3 cloudColour = mix(uHorizon * 1.25, mix(uHaze, uZenith, .35), smoothstep(.15, 1., fromSun));
  gl_FragColor = vec4(mix(colour, cloudColour, cloud * .8 * smoothstep(0., .08, sight.y)), 1.);
}
