import { BiquadFilter, Gain, type InputNode, LFO, Noise, now } from 'tone';

const CHANGE_SECONDS = 0.5;
const GUSTS_PER_SECOND = 0.23;

/** Noise through a wandering filter. In still air it is out of the mix, and costs nothing. */
export class Wind {
  private readonly gain = new Gain(0);
  private readonly noise = new Noise('pink');
  private readonly gusts = new LFO(GUSTS_PER_SECOND, 260, 620);
  private readonly filter = new BiquadFilter({ type: 'bandpass', Q: 1.8 });
  private strength = 0;

  constructor(private readonly output: InputNode) {
    this.noise.chain(this.filter, this.gain);
    this.gusts.connect(this.filter.frequency);
  }

  /** From 0 to 1. A stronger wind is louder and higher. */
  blow(strength: number): void {
    if (strength === this.strength) return;
    if (this.strength === 0) this.gain.connect(this.output);
    if (strength === 0) this.gain.disconnect(this.output);
    for (const source of [this.noise, this.gusts]) {
      if (this.strength === 0) source.start(now() + 0.01);
      if (strength === 0) source.stop(now() + 0.02);
    }
    this.strength = strength;
    this.gain.gain.rampTo(strength * 1.6, CHANGE_SECONDS);
    this.filter.detune.rampTo(strength * 1500, CHANGE_SECONDS);
  }
}
