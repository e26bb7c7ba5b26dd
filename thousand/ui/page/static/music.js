// Plays the score that page/music.py sends once music is on. It rests while the page is hidden.

const MUSIC_LOUDNESS = 0.035;

function pluck(audio, start, length, frequency, loudness) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(MUSIC_LOUDNESS * loudness, start + 0.03);
  volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
  tone.connect(new BiquadFilterNode(audio, { frequency: 1600 })).connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

setups.push((root) => {
  let audio, score, timer;
  let [beat, due] = [0, 0];

  function playAhead() {
    const sent = score ?? root.parentElement?.querySelector("[data-score]");
    const isOn = root.isConnected && root.querySelector("[data-music=on]") && !document.hidden;
    if (!isOn || !sent) return audio.state === "running" && audio.suspend();
    score ??= JSON.parse(sent.value);
    if (audio.state !== "running") return audio.resume();
    for (due = Math.max(due, audio.currentTime); due < audio.currentTime + 0.6; due += score.beat) {
      for (const [at, beats, ...tone] of score.notes) if (at === beat) pluck(audio, due, beats * score.beat, ...tone);
      beat = (beat + 1) % score.beats;
    }
  }

  // A browser lets a page make sound only once it has been pressed.
  root.addEventListener("click", ({ target }) => {
    if (!root.querySelector("[data-music=on]") && !target.closest("[data-value='music on']")) return;
    audio ??= new AudioContext();
    audio.resume();
    timer ??= setInterval(playAhead, 250);
  });
});
