uniform float uLeft; // The share of its time that is left.
uniform float uRise;
varying vec2 vUv;

// It swells and rises as it fades, like a breath.
void main() {
  vUv = uv;
  float spent = 1.0 - uLeft * uLeft;
  vec2 at = position.xy * (0.8 + 0.8 * spent) + vec2(0.0, uRise * spent);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 0.0, 1.0);
}
