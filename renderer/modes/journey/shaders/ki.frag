// Each shape gives how much of it there is, and how much of that is white hot.
varying vec2 vAt, vSeed;
varying vec4 vColour;
varying float vHeight;
flat varying int vShape;

vec2 flame() {
  float up = vAt.y * .5 + .5;
  float width = sqrt(up) * (1. - up) * 2.1 + .001;
  float tongues = noise(vec2(vAt.x * 9. / (.5 + up), up * 3.2 - uClock * 7.)) * .7 + noise(vec2(vAt.x * 23., up * 6. - uClock * 11.)) * .3;
  float edge = abs(vAt.x) / width * .8 + up * up * .45 + (tongues - .5) * (.25 + up * .9);
  float inside = smoothstep(.95, .9, edge) * smoothstep(1., .85, up) * smoothstep(0., .06, up);
  return inside * vec2(.16 + .84 * smoothstep(.45, .9, edge), .3 * smoothstep(.8, .9, edge));
}

vec2 beam() {
  float streaks = noise(vec2(vAt.x * 7. - uClock * 26., vAt.y * 7.));
  float throat = .35 + .65 * smoothstep(-1., -.55, vAt.x);
  float edge = abs(vAt.y) / throat + (streaks - .5) * .22;
  float body = smoothstep(.62, .56, edge) + .3 * smoothstep(1., .5, edge) * smoothstep(1., .8, abs(vAt.y));
  return vec2(body, smoothstep(.36, .26, edge + (streaks - .5) * .2)) * smoothstep(1., .97, abs(vAt.x));
}

vec2 orb() {
  float radius = length(vAt);
  vec2 globe = vAt / (.45 + sqrt(max(0., .4 - radius * radius)));
  float boil = clouds(globe * 4.5 + vec2(uClock * .9, -uClock * 1.4) + 20.);
  float edge = radius + (noise(vAt / (radius + .01) * 5. + uClock * 4. + 9.) - .5) * .07;
  float body = smoothstep(.62, .59, edge) * (.55 + boil * .8) + .55 * pow(smoothstep(1., .5, edge), 2.) * smoothstep(.59, .62, edge);
  return vec2(body, .62 * smoothstep(.62, .1, radius + (boil - .5) * .9) * step(radius, .6) + .35 * smoothstep(.03, .0, abs(edge - .59)));
}

vec2 rays() {
  float radius = length(vAt);
  float spokes = noise(vAt / (radius + .01) * 11. + vSeed + uClock * .8 + 30.);
  float ray = smoothstep(.0, .12, spokes * spokes * 1.25 - radius) * smoothstep(1., .7, radius);
  return vec2(ray * .7 * smoothstep(1., .2, radius), ray * smoothstep(.45, .1, radius));
}

void main() {
  vec2 shape;
  if (vShape == SHAPE_FLAME) shape = flame();
  else if (vShape == SHAPE_BEAM) shape = beam();
  else if (vShape == SHAPE_ORB) shape = orb();
  else shape = rays();
  // It thins towards the ground, which would otherwise cut it off in a line.
  shape *= smoothstep(0., .45, vHeight);
  float peak = max(max(vColour.r, vColour.g), vColour.b);
  gl_FragColor = vec4(vColour.rgb * shape.x + mix(vColour.rgb, vec3(peak), shape.y) * shape.y, vColour.a * min(shape.x, 1.));
}
