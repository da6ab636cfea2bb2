varying vec3 vWorld;

void main() {
  vec3 sight = normalize(vWorld - cameraPosition);
  float swell = clouds(vWorld.xz * vec2(.22, .55) - vec2(0., uClock * .35));
  float ripple = noise(vWorld.xz * vec2(1.1, 3.2) + vec2(uClock * .4, -uClock));
  vec3 colour = uSkylight * mix(vec3(.12, .42, .46), vec3(.3, .8, .74), smoothstep(.42, .58, swell));
  float sunPath = smoothstep(.45, 0., abs(sight.x - uSunward.x * .5));
  colour += uSun * sunPath * smoothstep(.66, .74, ripple * .6 + swell * .45) * .8;

  // Breakers roll in towards the headland, and whitecaps come and go further out.
  float offshore = length(max(vec2(abs(vWorld.x) - 12.5, -vWorld.z - 8.6), 0.));
  float breaker = fract(offshore * .13 + uClock * .11 + swell * .5);
  float foam = smoothstep(.0, .03, breaker) * smoothstep(.34, .06, breaker) * smoothstep(34., 6., offshore);
  foam = max(foam, max(smoothstep(6., 2., offshore), smoothstep(.66, .8, swell)));
  colour = mix(colour, uSkylight + uSun * .5, smoothstep(.42, .56, foam * (.5 + ripple * .7)));

  vec4 haze = hazeAt(vWorld);
  colour = mix(colour, haze.rgb, haze.a * haze.a);
  gl_FragColor = vec4(mix(colour, inkedSet(colour, vWorld), uGale), 1.);
}
