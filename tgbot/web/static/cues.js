// How each moment feels: how long it stays, its haptic and its sound.

import { haptic } from "./bridge.js";
import { isOn } from "./preferences.js";

/** @type {Record<string, {stays: number, haptic?: string, notes?: number[], least?: number}>} */
const CUES = {
  pick: { stays: 0, haptic: "selection", notes: [520] },
  turn: { stays: 0, haptic: "medium", notes: [587, 784] },
  hurry: { stays: 0, haptic: "warning", notes: [440, 440] },
  refused: { stays: 0, haptic: "error", notes: [196] },
  place: { stays: 1100, haptic: "light", notes: [330] },
  draw: { stays: 450, notes: [440] },
  deal: { stays: 1200, haptic: "light", notes: [392, 440, 494, 523] },
  show: { stays: 1100, haptic: "light", notes: [392, 523] },
  challenge: { stays: 1500, haptic: "heavy", notes: [196, 233] },
  blow: { stays: 1100, haptic: "rigid", notes: [262, 196] },
  settle: { stays: 1400, haptic: "soft", notes: [392, 330] },
  gain: { stays: 1400, haptic: "success", notes: [523, 659, 784] },
  loss: { stays: 1700, haptic: "error", notes: [330, 262, 196] },
  flip: { stays: 900, haptic: "light", notes: [440] },
  match: { stays: 900, haptic: "medium", notes: [523, 659] },
  trio: { stays: 1300, haptic: "success", notes: [523, 659, 784] },
  // However far behind the page is, a miss stays long enough to be remembered.
  miss: { stays: 2000, least: 1300, haptic: "soft", notes: [294, 220] },
  news: { stays: 1200 },
  round: { stays: 6000, least: 2500, haptic: "success", notes: [392, 523, 659] },
  win: { stays: 0, haptic: "success", notes: [523, 659, 784, 1047, 784, 1047] },
  end: { stays: 0, haptic: "soft", notes: [392, 330, 392] },
};
const NOTE_SECONDS = 0.09;
/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {string} name
 * @param {number} speed
 */
export const timeOf = (name, speed) => Math.max(CUES[name].stays / speed, CUES[name].least || 0);

/** @param {string} name */
export function feel(name) {
  const cue = CUES[name];
  if (cue.haptic) haptic(cue.haptic);
  if (cue.notes && isOn("sound") && window.AudioContext) sound(cue.notes);
}

/** @param {number[]} notes */
function sound(notes) {
  audio = audio || new AudioContext();
  const context = audio;
  context.resume();
  notes.forEach((hertz, index) => {
    const at = context.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.type = "triangle";
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0.0001, at);
    volume.gain.exponentialRampToValueAtTime(0.12, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, at + 0.25);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.25);
  });
}
