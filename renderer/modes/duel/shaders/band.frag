uniform vec4 uGrain;
varying vec3 vColour, vLipColour;
varying vec2 vAcrossAndHeight;

void main() {
  float pixels = vAcrossAndHeight.x / (fwidth(vAcrossAndHeight.x) + 1e-6);
  vec3 colour = mix(vLipColour, vColour, clamp(pixels * .7 - .6, 0., 1.));
  #ifdef REFLECTED
  float height = vAcrossAndHeight.y;
  float ripple = noise(vec2(gl_FragCoord.x * .006, height * 9. + uClock * uGrain.z * 90.));
  float share = step(0., height) * .62 / (1. + height * .3) * clamp(1. - ripple * uGrain.w * .3, 0., 1.);
  gl_FragColor = vec4(mix(colour, vColour, .5) * .7, 1.) * share;
  #else
  gl_FragColor = vec4(colour, 1.);
  #endif
}
