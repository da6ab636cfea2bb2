uniform sampler2D uAtlas;
uniform float uFlash;
varying vec2 vUv;
varying float vOpacity;

void main() {
  vec4 paint = texture2D(uAtlas, vUv);
  // Only solid paint flashes, which leaves the aura and the glows alone.
  float flash = uFlash * paint.a * paint.a * 0.85;
  gl_FragColor = vec4(mix(paint.rgb, vec3(paint.a), flash), paint.a) * vOpacity;
}
