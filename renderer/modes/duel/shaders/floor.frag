// How fine its grain is across and in depth, how fast that drifts, and how hard its edges are.
uniform vec4 uGrain;
varying vec3 vDull, vBright;
varying vec2 vGround;

void main() {
  float grain = textureLod(uNoise, vGround * uGrain.xy + vec2(0., uClock * uGrain.z), 0.).r;
  gl_FragColor = vec4(mix(vDull, vBright, clamp(.5 + (grain - .5) * uGrain.w, 0., 1.)), 1.);
}
