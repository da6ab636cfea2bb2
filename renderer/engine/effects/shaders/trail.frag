varying vec3 vPlace, vTint;

vec4 crescent(float age, float inset, float lip, float strength) {
  float streak = .5 + .3 * sin(inset * 43.) + .2 * sin(inset * 97. + 1.);
  float body = 1. - smoothstep(0., pow(1. - age, 1.2 + streak * 1.6) + .001, inset);
  float cover = min(1., body * body * .55 + lip) * smoothstep(1., .7, age) * strength;
  return vec4(vTint * (.7 + 1.6 * lip), .8) * cover;
}

// One stroke of a loaded brush, which runs dry towards its tail. It is black only along its
// outside, so that a fighter in black still shows against the rest.
vec4 brushStroke(float age, float inset, float lip, float strength) {
  float bristles = .7 * noise(vec2(inset * 34., age * 2.5)) + .3 * noise(vec2(inset * 90., age * 6.));
  float width = (.9 - .5 * age) * sqrt(smoothstep(0., .16, age)) + .001;
  float load = (1. - age * age) * (1. - smoothstep(0., width, inset)) * sqrt(strength);
  float stroke = smoothstep(-.04, .04, load * 1.25 - bristles - .1);
  float blackness = mix(1., .5 + .5 * bristles, smoothstep(.25, .42, inset / width));
  return vec4(vec3(PAPER * smoothstep(.62, .72, lip)), blackness) * stroke;
}

void main() {
  float age = clamp(vPlace.x, 0., 1.);
  float inset = vPlace.y;
  float lip = 1. - smoothstep(0., .1 * (1. - age) + .001, inset);
  vec4 light = crescent(age, inset, lip, vPlace.z);
  gl_FragColor = mix(light, brushStroke(age, inset, lip, vPlace.z), uGale);
}
