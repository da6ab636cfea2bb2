// The tear down the arena's middle. The quad's alpha is how far it has run, and its detail the time.
varying vec2 vWorld;
flat varying vec4 vSize;
flat varying vec4 vColour;

float zigzag(float along) { return abs(fract(along) - 0.5) * 4.0 - 1.0; }

void main() {
  vec2 p = vWorld;
  float time = vSize.w;
  float open = smoothstep(0.0, 0.5, vColour.a * 1.5 - (0.5 - 0.5 * p.y / vSize.y));
  float x = p.x + 0.09 * zigzag(p.y * 0.55) + 0.04 * zigzag(p.y * 1.7 + 0.3);
  float width = vSize.x * open * (0.72 + 0.14 * zigzag(p.y * 1.1 + sign(x) * 0.2));
  float d = abs(x) - width;

  float stream = 0.5 + 0.5 * sin(x * 26.0 + 2.0 * sin(p.y * 2.0 - time * 3.0));
  float thread = glow(abs(x - 0.06 * sin(p.y * 3.0 + time * 5.0)), 0.2);
  vec3 depths = vColour.rgb * (0.16 + 0.2 * stream + 0.5 * glow(-d, 0.25)) + thread * 0.55;
  vec3 colour = mix(vColour.rgb * 0.4 * glow(d, vSize.z), depths, fill(d));
  colour = mix(colour, mix(vColour.rgb, vec3(1.0), 0.65), stroke(d, 0.035));
  gl_FragColor = vec4(colour, fill(d)) * min(1.0, open * 4.0) * fill(abs(p.y) - vSize.y);
}
