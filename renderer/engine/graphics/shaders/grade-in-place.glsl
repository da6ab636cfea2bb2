// What `grade.frag` and the sRGB curve do to a pixel, nearly, and with no exponentials.
vec3 graded(vec3 light) {
  float peak = max(max(light.r, light.g), max(light.b, .6));
  vec4 over = max(vec4(light, peak) * 2.5 - 1.5, 0.);
  vec4 shouldered = min(vec4(light, peak), 1. - .4 / (1. + over * (1. + .8 * over)));
  vec3 root = sqrt(mix(shouldered.rgb, light * (shouldered.a / peak), min(.6, 1. / peak)));
  return .68 * root + .421 * sqrt(root) - .101;
}

// Blending now comes after the curve, so it is fitted to come out right over a dark and a pale ground.
vec4 finished(vec4 colour) {
  #ifdef SEE_THROUGH
    const vec3 DARK = vec3(.07), PALE = vec3(.6);
    vec3 light = max(colour.rgb, 0.);
    float left = max(0., 1. - colour.a);
    vec3 overDark = graded(light + DARK * left);
    float through = dot(graded(light + PALE * left) - overDark, vec3(1.)) / dot(graded(PALE) - graded(DARK), vec3(1.));
    return vec4(overDark - graded(DARK) * through, 1. - through);
  #else
    return vec4(graded(max(colour.rgb, 0.)), colour.a);
  #endif
}
