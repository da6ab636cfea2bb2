// Five lines, which flow from a bell at the quad's near end. The quad's detail is how far the lines
// have been ruled, in units.
uniform vec4 uStave; // Its swing, its gap, its length and its bell's height.
varying vec2 vLocal;
varying vec2 vWorld;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 FAR = vec3(0.55, 0.42, 1.0);

void main() {
  float run = vLocal.x + vSize.x;
  float middle = uStave.w + sign(uStave.w) * uStave.x * (cos(min(run / uStave.z, 1.0) * 3.14159) - 1.0);
  float gap = mix(NEAR_GAP, uStave.y, smoothstep(0.0, FANNING, run));
  float across = vWorld.y - middle;
  float line = abs(across - gap * clamp(floor(across / gap + 0.5), -2.0, 2.0));
  float shown = smoothstep(0.0, 2.5, vSize.w - run) * (0.95 - 0.06 * run);
  vec3 light = mix(vColour.rgb, FAR, smoothstep(0.5, 3.5, run)) * shown * fill(line - 0.015);
  gl_FragColor = vec4(light * vColour.a, 0.0);
}
