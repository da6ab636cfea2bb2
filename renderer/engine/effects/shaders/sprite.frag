varying vec2 vAt, vSeed;
varying vec4 vColour;
flat varying int vShape;

void main() {
  float radius = length(vAt);
  vec2 fromAxes = abs(vAt);
  float cover = 1.;
  if (vShape == SHAPE_GLOW) cover = pow(max(0., 1. - radius), 2.) * (1. - .85 * uGale);
  if (vShape == SHAPE_DISC) cover = smoothstep(1., .55, radius);
  if (vShape == SHAPE_NEEDLE) cover = smoothstep(1., .6, fromAxes.x + fromAxes.y);
  if (vShape == SHAPE_RING) cover = smoothstep(1., .985, radius) * (smoothstep(.93, .96, radius) + .07 * smoothstep(.75, .96, radius));
  if (vShape == SHAPE_STAR) cover = smoothstep(1., .75, sqrt(fromAxes.x) + sqrt(fromAxes.y));
  if (vShape == SHAPE_SMOKE) cover = smoothstep(.9, .35, radius + (clouds(vAt * 2. + vSeed * 1.5 + uClock * .4) - .5) * .9) * smoothstep(1., .8, radius);
  if (vShape == SHAPE_BLOT) cover = smoothstep(.62, .56, radius + (noise(vAt * 2. + vSeed * 3.) - .5) * .4);
  // A star keeps its shape on paper only if it is too dim to bloom.
  if (vShape == SHAPE_STAR) cover *= 1. - .72 * uGale;
  bool staysLight = vShape == SHAPE_BAR || vShape == SHAPE_STAR || vShape == SHAPE_GLOW;
  gl_FragColor = (staysLight ? vColour : inkedLight(vColour)) * cover;
}
