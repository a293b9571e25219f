// Runs compiled kernels. It is the search worker, and where no worker can start the page loads
// it as a plain script and calls `pocketgamesKernels` itself.
"use strict";

self.pocketgamesKernels = (files, onClock = () => {}) => {
  const clock = () => {
    const now = performance.now();
    onClock(now);
    return BigInt(Math.floor(now));
  };
  const instances = {};

  return async (call) => {
    const [kernel, name, ...words] = call.split(" ");
    // Made on first use, so that a table takes no memory until it is needed.
    instances[kernel] ??= WebAssembly.instantiate(files[kernel], { host: { clock } });
    const { instance } = await instances[kernel];
    return [instance.exports[name](...words.map(BigInt)) ?? []].flat().join(" ");
  };
};

if (!self.document) {
  const HEARTBEAT_MS = 500;
  let run;
  let lastBeat = 0;
  // A search keeps reading the clock, which lets the page tell a long one from a dead worker.
  const beat = (now) => {
    if (now - lastBeat < HEARTBEAT_MS) return;
    lastBeat = now;
    self.postMessage("alive");
  };
  // A rejection in a worker would reach nobody. As an error, it makes the page start another.
  const fail = (error) => setTimeout(() => { throw error; });
  self.onmessage = ({ data }) => {
    lastBeat = performance.now();
    if (data.kernels) run = self.pocketgamesKernels(data.kernels, beat);
    else run(data).then((reply) => self.postMessage(reply), fail);
  };
}
