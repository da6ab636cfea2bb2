// Close to the sRGB curve, and cheaper.
vec3 encoded(vec3 light) {
  return max(1.18 * sqrt(light) - .155 * light - .025, 0.);
}

// Does the grade's work in each shader. Light beyond what a colour covers is added as it is.
vec4 finished(vec4 colour) {
  vec3 light = max(colour.rgb, 0.);
  light *= inversesqrt(max(1., light.r));
  vec3 covering = min(light, colour.a);
  return vec4(encoded(covering / max(colour.a, 1e-4)) * colour.a + light - covering, colour.a);
}
