uniform sampler2D uPicture;
uniform vec3 uLight;
varying vec2 vUv;

void main() {
  vec2 uv = vec2(max(vUv.x, vUv.x * FOLD), vUv.y);
  gl_FragColor = vec4(texture2D(uPicture, uv).rgb * uLight, 1.0);
}
