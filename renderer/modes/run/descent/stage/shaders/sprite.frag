uniform sampler2D uPicture;
varying vec2 vUv;
flat varying vec4 vTint;

void main() {
  gl_FragColor = texture2D(uPicture, vUv) * vTint;
}
