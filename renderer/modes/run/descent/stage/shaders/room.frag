uniform sampler2D uPicture;
uniform vec3 uLight;
uniform float uChill;
varying vec2 vUv;

const vec3 INDIGO = vec3(0.3, 0.42, 1.0);
const vec3 ICE = vec3(0.5, 1.0, 1.15);

void main() {
  vec3 paint = texture2D(uPicture, vec2(abs(vUv.x), vUv.y)).rgb;
  float tone = dot(paint, vec3(0.4, 0.4, 0.2));
  // What the candles light stays warm.
  float warmth = smoothstep(0.12, 0.4, paint.r - paint.b);
  paint = mix(paint, tone * mix(INDIGO, ICE, smoothstep(0.1, 0.6, tone)), uChill * (1.0 - warmth));
  // The flanks fall into shadow, so that the eye goes to the foe and the arena.
  float flank = smoothstep(130.0, 400.0, abs(vUv.x) * WIDTH) * (1.0 - 0.6 * warmth);
  gl_FragColor = vec4(paint * uLight * mix(vec3(1.0), vec3(0.6, 0.68, 0.74), flank), 1.0);
}
