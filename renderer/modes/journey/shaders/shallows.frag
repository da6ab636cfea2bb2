varying vec3 vWorld;

// Turquoise near the beach and blue beyond, crossed by lines of foam.
void main() {
  float away = length(vWorld.xz);
  float swell = clouds(vWorld.xz * vec2(.2, .7) - vec2(0., uClock * .25));
  vec3 water = mix(vec3(.12, .9, .8), vec3(.04, .3, .7), smoothstep(8., 30., away + swell * 8.));
  float crest = fract(vWorld.z * .22 - uClock * .12 + swell * 1.1);
  float foam = smoothstep(.84, .88, crest) * smoothstep(34., 10., away) + smoothstep(.7, .74, swell) * .5;
  vec3 colour = mix(water * (uSkylight + uSun * .18), uSkylight + uSun * .55, min(foam, 1.));
  vec4 haze = hazeAt(vWorld);
  gl_FragColor = vec4(mix(colour, haze.rgb, haze.a * haze.a), 1.);
}
