// Harmless light. With a detail above zero, only an outline of that width is drawn.
varying vec2 vLocal;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

void main() {
  vec2 p = abs(vLocal);
  float rhombus = max(dot(p - vec2(vSize.x, 0.0), normalize(vSize.yx)), p.x - vSize.x);
  float d = vShape == DISC ? length(p) - vSize.x : rhombus;
  if (vSize.w > 0.0) d = abs(d) - 0.5 * vSize.w;
  // The halo dies away before the quad's edge, whatever the shape's proportions.
  float halo = 0.35 * glow(max(d, 0.0), vSize.z * 0.7);
  gl_FragColor = vec4(vColour.rgb * vColour.a * max(fill(d), halo), 0.0);
}
