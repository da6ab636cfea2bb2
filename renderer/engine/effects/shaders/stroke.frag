varying float vAcross;
varying vec4 vInk;

void main() {
  float depth = max(0., 1. - abs(vAcross));
  // Bright ink burns whiter along its middle.
  float heat = max(0., vInk.r - 1.2) * depth * depth * .3;
  gl_FragColor = (vInk + vec4(0., heat, heat * .7, 0.)) * smoothstep(0., .55, depth);
}
