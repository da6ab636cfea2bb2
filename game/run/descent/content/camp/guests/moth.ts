import type { Guest } from '../../../camp';

export const MOTH: Guest = {
  news: [
    'Oh. *Oh.* You have had this up here the *whole time?*',
    'They have tied me to the log. It is for the best. It is such a good fire.',
    'I only eat the parts that are holding nothing up. It is hard to tell until after.',
    'The rainy world tastes of plums. The shadow one is all crust. Yours is a bit *fizzy.*',
    'She leaves a scrap out for me every night. She calls it carelessness.',
    'If I ever let her finish, she would have to look up. I am a *kindness,* really.',
    'Stars are holes, you know. My grandmother did most of those.',
    'I flew at you because you were the brightest thing down there. It was a compliment.',
    'They have lengthened my string. I can now get *nearly* killed, which is all that I ever wanted.',
    'I have been told about the moon. Apparently it is not a lamp. I do not see how that helps.',
    'I am off wool. I am only having a little felt, at weekends.',
    'I was a caterpillar once. I went to bed, and woke up with *this* problem.',
    'I have been seeing the Sentry’s lamp. It is nothing serious. It is just so *steady.*',
    'I had a silk tie once. I still think about it. It came with a *soup* course.',
    'They say that I have no self-control. I have. I ate it. It was in a *cardigan.*',
    'I spent all night getting through a window. It was open at the top. I do not want to *hear* it.',
    'The dust on my wings is not dirt. It is *glamour.* Please stop blowing.',
    'I met a glow-worm. I made a fool of myself. It was the wrong *end,* for one thing.',
    'Butterflies are only moths who have never had to *work nights.*',
    'I ate a bit of your thread, by mistake. I saw my whole life, and then several of *yours.*',
    'There is a lavender bag in the Pedlar’s pack. I thought that we were *friends.*',
    'I shut my eyes, and there was a little fire in there too. Have I been carrying that *all along?*',
    'I made a hole today, and somebody looked through it and said “oh”. I think that it was *art.*',
    'I tried to put a bit back. It is not the same once it has been through me.',
    'I sat with my back to the fire. It lights up all your *faces.* Oh no. Now I want to fly at those.',
  ],
  answers: {
    killedYou: 'I only wanted a nibble. You are so *moreish.*',
    sparedMe: 'You cupped your hands and put me out of the window. Nobody ever does the *window.*',
    felledMe: 'You clapped. I thought that I had done well. Then I understood.',
    'spared:dummy':
      'You spared Dummy! Oh, good. I have been halfway through that shoulder since *spring.*',
    'fellTo:seamstress':
      'She got you with the rolled-up pattern, did she? Go for the *ceiling* next time.',
    wholeCloth: 'The big lamp came up. The *big* one. I am going to need a run-up.',
    won: 'You were so bright at the end that I hit the underside of the world *twice.*',
    orbit: 'Little lights, going round and round you. I did not know whom to *propose* to.',
    nerve: 'Closer, and closer, and just a *bit* closer. Oh, you *do* understand.',
    scars: 'You came back full of holes. Who did them? It is lovely work. Very *free.*',
    playground:
      'You went out under that sunset. I flew at it for a year once. It is further than it looks.',
    ossuary:
      'You went out in the crypt. All those candles, and you got killed by something *else?*',
  },
};
