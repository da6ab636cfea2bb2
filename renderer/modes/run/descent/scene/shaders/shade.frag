// A soft oval of dark, which sets a figure off from the room.
varying vec2 vLocal;
flat varying vec4 vSize;
flat varying vec4 vColour;

void main() {
  gl_FragColor = vec4(vColour.rgb, 1.0) * vColour.a * smoothstep(0.0, 0.7, 1.0 - length(vLocal / vSize.xy));
}
