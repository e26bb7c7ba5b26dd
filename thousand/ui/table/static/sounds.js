// Quiet sounds, synthesised here. Python names each in `data-sound`.

const LOUDNESS = 0.12;
// A note is [start, length, pitch], in seconds and hertz. With no pitch it is the rustle of a card.
const TUNES = {
  card: [[0, 0.07]],
  trick: [[0, 0.07], [0.16, 0.22, 392]],
  bid: [[0, 0.12, 523]],
  marriage: [[0, 0.3, 523], [0.11, 0.3, 659], [0.22, 0.5, 784]],
  deal: [0, 1, 2, 3, 4, 5].map((n) => [n * 0.07, 0.05]),
  end: [[0, 0.3, 587], [0.16, 0.3, 494], [0.32, 0.6, 392]],
};

function rustle(audio, length) {
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let n = 1; n < samples.length; n++) samples[n] = 0.6 * samples[n - 1] + Math.random() - 0.5;
  return new AudioBufferSourceNode(audio, { buffer });
}

function playTune(audio, name) {
  for (const [after, length, frequency] of TUNES[name] ?? []) {
    const start = audio.currentTime + after;
    const source = frequency ? new OscillatorNode(audio, { frequency }) : rustle(audio, length);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    source.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

const decodedSounds = new WeakMap();

// An imported deck may have its own sound. One that the browser cannot decode gives way to ours.
async function playSound(audio, root, name) {
  const own = root.parentElement.querySelector(`[data-tune="${root.querySelector("[data-deck]")?.dataset.deck} ${name}"]`);
  if (own && !decodedSounds.has(own)) {
    const file = Uint8Array.from(atob(own.value), (letter) => letter.charCodeAt(0));
    decodedSounds.set(own, audio.decodeAudioData(file.buffer).catch(() => null));
  }
  const buffer = own && (await decodedSounds.get(own));
  if (!buffer) return playTune(audio, name);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain: 0.5 })).connect(audio.destination);
  source.start(0, 0, 3);
}

setups.push((root) => {
  let audio, lastMoment;
  const isOn = () => root.querySelector("[data-sounds=on]");

  // A browser lets a page make sound only once it has been pressed.
  root.addEventListener("click", ({ target }) => {
    const turningOn = target.closest("[data-do=prefer][data-value='sounds on']");
    if (!turningOn && !isOn()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
    if (turningOn) playTune(audio, "marriage");
  });

  // A table that has only just appeared is silent, since nothing has happened at it yet.
  const redrawn = () => {
    const { sound, moment } = root.querySelector("[data-sound]")?.dataset ?? {};
    if (audio && lastMoment && moment !== lastMoment && isOn()) playSound(audio, root, sound);
    lastMoment = moment;
  };
  const watched = { subtree: true, childList: true, attributeFilter: ["data-moment"] };
  new MutationObserver(redrawn).observe(root, watched);
});
