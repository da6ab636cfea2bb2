uniform vec3 uHue;
uniform vec4 uRim, uGlow;
varying vec3 vNormal, vPaint;
varying float vHeight;

const vec3 BLACK = vec3(.0016, .0017, .0026);
const vec3 WHITE_HEAT = vec3(.35, .3, .2);

void main() {
  #ifdef RIM
  gl_FragColor = vec4(uHue * 1.5 * uGlow.x + WHITE_HEAT * uGlow.w * 3., 1.);
  #else
  vec3 normal = normalize(vNormal + 1e-5);
  float edge = 1. - abs(normal.z);
  float lit = smoothstep(-.05, .75, dot(normal.xy, uRim.xy));
  // Paint is not colour here: red marks a trim, green a weapon's edge and blue polished metal.
  float sheen = lit * edge * (.05 * edge + .34 * smoothstep(.62, .95, edge)) + vPaint.b * (.003 + .075 * lit * lit);
  float trim = vPaint.r * (.42 + .5 * lit);
  vec3 colour = BLACK + uHue * (sheen * uGlow.x + trim * uGlow.y + uGlow.w * (.012 + edge * edge * edge));
  colour += (uHue + WHITE_HEAT) * vPaint.g * uGlow.z;
  #ifdef REFLECTED
  float share = 1. - smoothstep(0., uRim.w, vHeight);
  gl_FragColor = vec4(colour * .6, 1.) * share * share * .7;
  #else
  gl_FragColor = vec4(colour, 1.);
  #endif
  #endif
}
