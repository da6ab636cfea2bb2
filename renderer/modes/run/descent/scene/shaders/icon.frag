uniform sampler2D uPicture;
uniform float uLeft;
varying vec2 vUv;

void main() {
  gl_FragColor = texture2D(uPicture, vUv) * clamp(uLeft * 2.5, 0.0, 0.8);
}
