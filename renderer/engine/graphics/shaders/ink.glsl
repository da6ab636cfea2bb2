// As the gale rises, the scene turns to an ink painting: a pale wash, with the fighters in black.
// Tones are as they go into the grade, which takes PAPER to nearly white. Lengths are in metres.

const float PAPER = .47;
const float INK = .025;
const float MIST_HEIGHT = 2.3;
const float THICKEST_MIST = .9;

float toneOf(vec3 colour) {
  return dot(colour, vec3(.45, .4, .15));
}

float behindFight(vec3 world) {
  return uFocus.y - world.z;
}

// How much of the set is lost in mist. It lies low, and begins just behind the fight.
float mistAt(vec3 world) {
  float billow = .35 * sin((world.x - uBlown * .5) * .5 + world.y * 2.);
  float top = MIST_HEIGHT + behindFight(world) * .03 + billow;
  float thickness = smoothstep(-.8, 4., behindFight(world));
  return THICKEST_MIST * thickness * smoothstep(top + 1.3, top - 1.5, world.y);
}

// Scenery is a wash that darkens with height and pales with distance.
vec3 inkedSet(vec3 colour, vec3 world) {
  // What stands near the fight is never black, or the fighters would be lost in it.
  float darkest = mix(.19, .04, smoothstep(2., 7., behindFight(world)));
  float tone = mix(darkest, PAPER * 1.08, smoothstep(.08, .62, toneOf(colour)));
  float remoteness = .85 * smoothstep(12., 90., behindFight(world));
  return vec3(mix(mix(tone, PAPER * .8, remoteness), PAPER, mistAt(world)));
}

// The floor is bare paper in the light, and wet ink in its joints and in shadow.
vec3 inkedGround(vec3 paint, float lit, vec3 world) {
  float notJoint = smoothstep(.035, .075, toneOf(paint));
  float paleness = .55 * notJoint + .45 * smoothstep(.075, .36, toneOf(paint));
  float foreground = smoothstep(-.3, -2.5, behindFight(world));
  float tone = PAPER * mix(.1, 1., paleness) * mix(.3, 1., lit) * mix(1., .72, foreground);
  return vec3(mix(tone, PAPER, .96 * smoothstep(.5, 8., behindFight(world))));
}

// A fighter is black and white, with little between. Those further off go grey, but never vanish.
vec3 inkedFigure(vec3 colour, vec3 world) {
  float tone = mix(INK, PAPER * 1.15, smoothstep(-.05, .8, toneOf(colour)));
  return vec3(mix(tone, PAPER, .2 * smoothstep(1.2, 5., behindFight(world))));
}

// A sky that is brushed darker overhead, with a great pale sun in it.
vec3 inkedSky(vec3 sight) {
  const vec3 SUN = normalize(vec3(-.3, .31, -1.));
  const float SUN_RADIANS = .17;
  float streaks = clouds(vec2(sight.x * 3. - uBlown * .02, sight.y * 16. - sight.x * 3.)) - .5;
  float wash = smoothstep(.06, .42, sight.y + .35 * streaks);
  float sun = smoothstep(.002, -.002, distance(sight, SUN) - SUN_RADIANS);
  return vec3(PAPER * mix(mix(1., .3, wash), mix(1.5, 1., wash), sun));
}

// Premultiplied light, which would not show on paper, as a stroke of ink.
vec4 inkedLight(vec4 light) {
  return mix(light, vec4(0., 0., 0., min(1., max(light.a, toneOf(light.rgb)))), uGale);
}
