attribute vec4 aFrame; // Its origin, its angle and its scale.
attribute vec4 aPose; // Where the pivot lies in the frame, its angle and its lean.
attribute vec3 aScale; // Along x and y, and the frame's side.
attribute vec4 aBox;
attribute vec2 aCorner; // Of its box, in the atlas.
attribute vec3 aColour;
attribute vec2 aBlend; // How strong it is, and how much it covers.
varying vec2 vUv;
flat varying vec4 vTint;

vec2 turned(vec2 point, float angle) {
  return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}

void main() {
  vec2 within = aBox.zw * (position.xy + 1.0) / 2.0;
  vec2 drawn = aBox.xy + within;
  vec2 posed = aPose.xy + turned(vec2(drawn.x + drawn.y * aPose.w, drawn.y) * aScale.xy, aPose.z);
  vec2 pixel = aFrame.xy + turned(vec2(posed.x * aScale.z, posed.y), aFrame.z) * aFrame.w;
  vUv = (aCorner + within) / vec2(ATLAS_WIDTH, ATLAS_HEIGHT);
  vTint = vec4(aColour * aBlend.x, aBlend.y);
  gl_Position =
    projectionMatrix * modelViewMatrix * vec4(vec2(pixel.x, -pixel.y) / PIXELS_PER_UNIT, 0.0, 1.0);
}
