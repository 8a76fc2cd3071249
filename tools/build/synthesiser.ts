import { z } from 'zod';
import { seededRandom } from '../../engine/core/random.js';

export const SAMPLE_RATE = 22_050;
const GAP_MS = 40;
const RELEASE_MS = 6;

const voiceSchema = z.strictObject({
  wave: z.enum(['sine', 'triangle', 'square', 'noise']),
  /** The pitch; for noise, the centre of its band. */
  hz: z.number().positive(),
  /** Slides there over the voice's length. */
  toHz: z.number().positive().optional(),
  at: z.number().min(0).default(0),
  ms: z.number().positive(),
  gain: z.number().positive().max(1),
  attack: z.number().positive().default(2),
  /** How fast it dies away: 0 holds, 5 is a pluck, 9 a click. */
  decay: z.number().min(0).default(5),
});
type Voice = z.infer<typeof voiceSchema>;

/** A file in assets/sounds: each cue is a list of voices. Times are in milliseconds. */
export const bankSchema = z.record(z.string(), z.array(voiceSchema).min(1));

const samplesIn = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);

function oscillator(wave: Voice['wave']): (hz: number) => number {
  if (wave === 'noise') return bandNoise();
  let phase = 0;
  return (hz) => {
    phase = (phase + hz / SAMPLE_RATE) % 1;
    const sine = Math.sin(2 * Math.PI * phase);
    if (wave === 'triangle') return (2 / Math.PI) * Math.asin(sine);
    // A softly clipped sine: a true square would alias at this rate.
    return wave === 'square' ? 0.7 * Math.tanh(6 * sine) : sine;
  };
}

/** White noise through a state-variable band-pass filter. */
function bandNoise(): (hz: number) => number {
  const random = seededRandom(1);
  let [low, band] = [0, 0];
  return (hz) => {
    const tuning = 2 * Math.sin((Math.PI * Math.min(hz, SAMPLE_RATE / 6)) / SAMPLE_RATE);
    low += tuning * band;
    band += tuning * (random() * 2 - 1 - low - 0.7 * band);
    return band / Math.sqrt(tuning * 2);
  };
}

function addVoice(mix: Float32Array, start: number, voice: Voice): void {
  const next = oscillator(voice.wave);
  const length = samplesIn(voice.ms);
  const first = start + samplesIn(voice.at);
  for (let sample = 0; sample < length; sample++) {
    const progress = sample / length;
    const edges = Math.min(1, sample / samplesIn(voice.attack), (length - sample) / samplesIn(RELEASE_MS));
    const hz = voice.hz * ((voice.toHz ?? voice.hz) / voice.hz) ** progress;
    const level = voice.gain * edges * Math.exp(-voice.decay * progress);
    mix[first + sample] = (mix[first + sample] ?? 0) + next(hz) * level;
  }
}

// Ten bits are plenty for effects, and compress far better than sixteen.
const quantised = (value: number): number => Math.round(Math.tanh(value) * 511) * 64;

/** One sound that holds every cue of a bank, and where each lies in it as howler wants it: start, length. */
export function synthesise(bank: z.infer<typeof bankSchema>): {
  samples: Int16Array;
  sprite: Record<string, [number, number]>;
} {
  let end = 0;
  const cues = Object.entries(bank).map(([name, voices]) => {
    const span: [number, number] = [end, Math.max(...voices.map(({ at, ms }) => at + ms))];
    end += span[1] + GAP_MS;
    return { name, voices, span };
  });
  const mix = new Float32Array(samplesIn(end));
  for (const { voices, span } of cues) for (const voice of voices) addVoice(mix, samplesIn(span[0]), voice);
  return {
    samples: Int16Array.from(mix, quantised),
    sprite: Object.fromEntries(cues.map(({ name, span }) => [name, span])),
  };
}
