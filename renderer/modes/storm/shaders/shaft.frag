uniform float uStrength;
varying vec3 vWorld;
varying vec2 vUv;

void main() {
  float drift = uClock * .05 + vWorld.z;
  float beams = smoothstep(.42, .85, noise(vec2(vUv.x * 9., drift)) * .75 + noise(vec2(vUv.x * 31., drift * 2.)) * .25);
  float fade = sin(clamp(vUv.x, 0., 1.) * 3.1415) * smoothstep(0., 3., vWorld.y) * smoothstep(1., .6, vUv.y);
  // It thins as the camera comes near, before it can be seen to be flat.
  fade *= smoothstep(3., 8., cameraPosition.z - vWorld.z);
  gl_FragColor = vec4(uSun * .6 * beams * fade * uStrength * (1. - uGale), 0.);
}
