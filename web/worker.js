// Runs compiled kernels. It is the search worker, and where no worker can start the page loads
// it as a plain script and calls `pocketgamesKernels` itself.
"use strict";

self.pocketgamesKernels = (files) => {
  const host = { clock: () => BigInt(Math.floor(performance.now())) };
  const instances = {};

  return async ({ kernel, name, words }) => {
    // Made on first use, so that a table takes no memory until it is needed.
    instances[kernel] ??= WebAssembly.instantiate(files[kernel], { host });
    const { instance } = await instances[kernel];
    return [instance.exports[name](...words.map(BigInt)) ?? []].flat().join(" ");
  };
};

if (!self.document) {
  let run;
  // A rejection in a worker would reach nobody. As an error, it makes the page start another.
  const fail = (error) => setTimeout(() => { throw error; });
  self.onmessage = ({ data }) => {
    if (data.kernels) run = self.pocketgamesKernels(data.kernels);
    else run(data).then((reply) => self.postMessage(reply), fail);
  };
}
