uniform float uLeft; // The share of its time that is left.
varying vec2 vUv;

void main() {
  vUv = uv;
  float pop = 1.0 + 0.5 * smoothstep(0.8, 1.0, uLeft);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position.xy * pop, 0.0, 1.0);
}
