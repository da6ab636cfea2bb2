uniform float uDrain;
uniform float uVignette;

vec3 shoulder(vec3 colour) {
  return mix(colour, 1. - .4 * exp((.6 - colour) / .4), step(.6, colour));
}

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  vec3 colour = max(inputColor.rgb, 0.);
  // As through a red filter: blossom and lanterns stay bright, while the shadows go to ink.
  float grey = dot(colour, vec3(.55, .35, .1));
  colour = mix(colour, vec3(pow(grey, 1.7) * 3.2), uDrain);
  // Each channel alone turns gold to lemon, and by the peak alone nothing ever looks hot.
  vec3 peak = vec3(max(max(colour.r, colour.g), max(colour.b, .6)));
  colour = mix(shoulder(colour), colour * shoulder(peak) / peak, min(.6, 1. / peak.r));
  colour *= 1. - (uVignette + .35 * uDrain) * smoothstep(.3, .8, length(uv - .5));
  outputColor = vec4(colour, 1.);
}
