// Only pale light, with no body and no edge: all that can hurt or be picked up has both.
uniform sampler2D uPicture;
uniform float uLeft;
varying vec2 vUv;

const vec3 MOONLIGHT = vec3(0.6, 0.72, 1.0);

void main() {
  float brightness = dot(texture2D(uPicture, vUv).rgb, vec3(0.4, 0.45, 0.15));
  float wisp = smoothstep(-0.3, 0.5, vUv.y - (1.0 - uLeft) * 0.6);
  gl_FragColor = vec4(MOONLIGHT * brightness * wisp * min(uLeft * 1.4, 0.9), 0.0);
}
