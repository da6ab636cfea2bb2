uniform sampler2D uPicture;
uniform vec3 uLight;
varying vec2 vUv;

void main() {
  gl_FragColor = vec4(texture2D(uPicture, vec2(abs(vUv.x), vUv.y)).rgb * uLight, 1.0);
}
