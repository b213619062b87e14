// The game's sounds, made with Web Audio.
import { defineSwitch, readPreference } from "../../common/preferences.js";

/** @import { State } from "../core/state.js" */

const PREFERENCE = "puyo.sound";
const MIDDLE_C = 261.63;
/** In semitones. */
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

export const sound = defineSwitch(PREFERENCE, true);

/** @type {AudioContext | undefined} */
let audio;

/** @type {(link: number) => number} In hertz. Each link is the next note of the scale. */
const pitchOf = (link) =>
  MIDDLE_C * 2 ** (Math.floor((link - 1) / MAJOR_SCALE.length) + MAJOR_SCALE[(link - 1) % MAJOR_SCALE.length] / 12);

/**
 * @param {import("../../common/store.js").Store<State>} store
 * @param {() => boolean} isShown
 */
export function prepareSound({ state, update }, isShown) {
  // Browsers let sound start only in answer to the user.
  function wake() {
    if (!isShown() || !sound.of(state) || !navigator.userActivation.isActive) return;
    audio ??= new AudioContext();
    audio.resume();
  }
  for (const type of ["click", "keydown"]) document.addEventListener(type, wake);
  // Unlike other preferences, muting applies at once to the other browser tabs.
  addEventListener("storage", () => {
    const isOn = readPreference(PREFERENCE);
    if (typeof isOn === "boolean" && isOn !== sound.of(state)) update(sound.choose, isOn);
  });
}

/**
 * One note, which slides to its pitch and dies away.
 * @type {(state: State, note: { type: OscillatorType, from: number, to: number, volume: number, seconds: number }) => void}
 */
function playNote(state, { type, from, to, volume, seconds }) {
  if (audio?.state !== "running" || !sound.of(state)) return;
  const now = audio.currentTime;
  const [tone, loudness] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
  tone.frequency.setValueAtTime(from, now).exponentialRampToValueAtTime(to, now + 0.05);
  loudness.gain
    .setValueAtTime(0, now)
    .linearRampToValueAtTime(volume, now + 0.005)
    .exponentialRampToValueAtTime(volume / 100, now + seconds);
  tone.connect(loudness).connect(audio.destination);
  tone.start(now);
  tone.stop(now + seconds);
}

/** @type {(state: State, link: number) => void} */
export function soundLink(state, link) {
  const pitch = pitchOf(link);
  playNote(state, { type: "triangle", from: pitch * 0.7, to: pitch, volume: 0.2, seconds: 0.45 });
  playNote(state, { type: "sine", from: pitch, to: pitch * 2, volume: 0.08, seconds: 0.3 });
}

/** @param {State} state */
export const soundLanding = (state) =>
  playNote(state, { type: "sine", from: 240, to: 130, volume: 0.14, seconds: 0.11 });
