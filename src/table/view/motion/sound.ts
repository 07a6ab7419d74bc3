import type { Sound } from '../../model/definition.js';

/** Every sound is a few bursts of filtered noise: when, how high in hertz, how loud, and how long. */
type Burst = readonly [at: number, pitch: number, loudness: number, length: number];

const RATTLE: Burst[] = [0, 0.07, 0.16, 0.22, 0.34, 0.43, 0.55].map((at, n) => [
  at,
  2300 + (n % 3) * 500,
  0.5 - at / 2,
  0.03,
]);
const CLICK: Burst[] = [
  [0, 1700, 0.6, 0.035],
  [0.03, 2600, 0.2, 0.02],
];
const KNOCK: Burst[] = [0, 0.14].map((at) => [at, 260, 1.2, 0.07]);
const SLIDE: Burst[] = [[0, 3800, 0.12, 0.18]];
const CHIPS: Burst[] = [0, 0.05, 0.09].map((at) => [at, 4200, 0.3, 0.025]);

const SOUNDS: Record<Sound, Burst[]> = {
  rattle: RATTLE,
  click: CLICK,
  knock: KNOCK,
  slide: SLIDE,
  chips: CHIPS,
};

const VOLUME = 0.5;
let audio: AudioContext | undefined;
let sounding = 0;

function burst(context: AudioContext, [at, pitch, loudness, length]: Burst): void {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = (Math.random() * 2 - 1) * (1 - index / samples.length) ** 3 * loudness * VOLUME;
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: 2 }))
    .connect(context.destination);
  sounding++;
  // A running context keeps the audio thread busy even in silence.
  source.onended = (): void => {
    sounding--;
    if (!sounding) void context.suspend();
  };
  source.start(context.currentTime + at);
}

/** A sound that cannot start this soon after its move is dropped. */
const LATEST_MS = 400;

export async function playSound(sound: Sound): Promise<void> {
  // A context that is made before the first gesture earns a warning in the console.
  if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  const asked = performance.now();
  // While a browser blocks audio, this waits for a later press to lift the block.
  await audio.resume().catch(() => undefined);
  if (audio.state !== 'running' || performance.now() - asked > LATEST_MS) return;
  for (const each of SOUNDS[sound]) burst(audio, each);
}
