attribute float across;
attribute vec4 ink;
varying float vAcross;
varying vec4 vInk;

void main() {
  vAcross = across;
  vInk = ink;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
}
