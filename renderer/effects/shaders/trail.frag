varying vec3 vPlace, vTint;

void main() {
  float age = clamp(vPlace.x, 0., 1.);
  float inset = vPlace.y;
  float streak = .5 + .3 * sin(inset * 43.) + .2 * sin(inset * 97. + 1.);
  float body = 1. - smoothstep(0., pow(1. - age, 1.2 + streak * 1.6) + .001, inset);
  float lip = 1. - smoothstep(0., .1 * (1. - age) + .001, inset);
  float cover = min(1., body * body * .55 + lip) * smoothstep(1., .7, age) * vPlace.z;
  gl_FragColor = vec4(vTint * (.7 + 1.6 * lip), .8) * cover;
}
