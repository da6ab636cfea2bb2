varying vec2 vUv;

void main() {
  vUv = (vec2(position.x, -position.y) * PIXELS_PER_UNIT - vec2(LEFT, TOP)) / vec2(WIDTH, HEIGHT);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
