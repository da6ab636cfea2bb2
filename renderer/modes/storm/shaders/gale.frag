varying vec3 vWorld;
varying vec2 vUv;

// Long, curving brush strokes.
void main() {
  float along = vWorld.x - uBlown * 1.6;
  float across = vWorld.y - .08 * vWorld.x + .24 * sin(vWorld.x * .55 + vWorld.y * .9 - uClock * 1.3);
  float bristles = smoothstep(.72, .95, noise(vec2(along * .22 + across, across * 20.)));
  float stroke = bristles * smoothstep(.4, .75, noise(vec2(along * .2, across * 1.5)));
  vec2 edges = sin(clamp(vUv, 0., 1.) * 3.1415);
  gl_FragColor = vec4(0., 0., 0., 1.) * stroke * .55 * edges.x * sqrt(edges.y) * uGale;
}
