void main() {
  gl_FragColor = vec4(.008, .005, .01, 1.);
}
