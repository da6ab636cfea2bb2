// A cone of light and five lines, which flow from a bell at the quad's near end. Its detail is the
// ticks since the bell sounded, and its shape how far the lines have rippled.
uniform vec2 uHalf;
varying vec2 vLocal;
varying vec2 vWorld;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 FAR = vec3(0.42, 0.34, 0.95);

void main() {
  float run = vLocal.x + vSize.x;
  float share = run / (2.0 * vSize.x);
  float middle = 0.75 * smoothstep(0.0, 3.0, run) * sin(run * 0.95 - vShape);
  float gap = 0.07 + 0.2 * smoothstep(0.0, 3.5, run);
  float across = vLocal.y - middle;
  float line = abs(across - gap * clamp(floor(across / gap + 0.5), -2.0, 2.0));
  float reach = 2.0 + vSize.w * 0.14;
  float shown = smoothstep(0.0, 1.5, reach - run) * (1.0 - share * share);
  vec3 light = mix(vColour.rgb, FAR, smoothstep(0.05, 0.5, share)) * 0.8 * shown * fill(line - 0.011);
  float cone = smoothstep(-0.15, 0.25, 0.6 + run * 0.45 - abs(vLocal.y));
  light += vColour.rgb * 0.36 * cone * pow(max(0.0, 1.0 - length(vec2(run / 3.6, vLocal.y / vSize.y))), 1.5);
  vec2 outside = abs(vWorld) - uHalf;
  gl_FragColor = vec4(light * vColour.a * fill(max(outside.x, outside.y)), 0.0);
}
