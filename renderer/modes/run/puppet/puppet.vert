varying vec2 vUv;
varying float vOpacity;

void main() {
  vUv = uv;
  vOpacity = position.z;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position.xy, 0.0, 1.0);
}
