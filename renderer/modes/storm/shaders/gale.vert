varying vec3 vWorld;
varying vec2 vUv;

void main() {
  // It stands behind the fight, wherever that is. In still air it shrinks to nothing.
  vWorld = position * step(.001, uGale) + vec3(uFocus.x, 0., uFocus.y - 2.2);
  vUv = uv;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.);
}
