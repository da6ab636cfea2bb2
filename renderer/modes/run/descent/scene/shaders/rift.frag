// The tear down the arena's middle. The quad's alpha is how far it has run, and its detail the time.
varying vec2 vWorld;
flat varying vec4 vSize;
flat varying vec4 vColour;

void main() {
  vec2 p = vWorld;
  float open = smoothstep(0.0, 0.5, vColour.a * 1.5 - (0.5 - 0.5 * p.y / vSize.y));
  float width = vSize.x * open * 0.8;
  float d = abs(p.x) - width;

  // It is a mirror's edge, with a row of glints running down it.
  float along = abs(fract(p.y * 0.9 + vSize.w * 0.4) - 0.5);
  float glint = fill(abs(p.x) + along * 0.4 - 0.075);
  vec3 depths = vColour.rgb * (0.03 + 0.22 * glow(-d, 0.2) + 0.5 * glint + 0.2 * stroke(p.x, 0.012));
  vec3 colour = mix(vColour.rgb * 0.2 * glow(d, vSize.z), depths, fill(d));
  colour = mix(colour, vColour.rgb * 0.85, stroke(d, 0.02));
  gl_FragColor = vec4(colour, fill(d)) * min(1.0, open * 4.0) * fill(abs(p.y) - vSize.y);
}
