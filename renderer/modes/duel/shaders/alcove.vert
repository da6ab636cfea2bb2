// The quad's centre and half size, in the fighter's metres.
uniform vec4 uBounds;
varying vec2 vAt, vBox;

void main() {
  vAt = uBounds.xy + position.xy * uBounds.zw;
  vBox = position.xy;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(vAt, 0., 1.);
}
