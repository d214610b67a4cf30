"use strict";

// Runs one of the workshop's jobs in a worker, whose program is fetched when it is first needed.
// Tell is given each job.Message as JSON. What is returned ends the job, and nothing is told after that.
globalThis.glasswickTools = (() => {
  // This runs in the worker, after Go's own script.
  function workerMain() {
    onmessage = async ({ data }) => {
      globalThis.request = data.request;
      const go = new Go();
      let cause;
      try {
        await go.run(await WebAssembly.instantiate(data.program, go.importObject));
      } catch (error) {
        cause = error;
      }
      postMessage({ stopped: String(cause ?? "") });
    };
  }

  let compiled, script;
  let showShare = () => {};

  // A second try trusts no cache.
  let tries = 0;
  async function compile() {
    const first = tries++ === 0;
    const stored = first && offline.possible && await caches.match(build.tools.program).catch(console.warn);
    const response = stored || await download(first ? "default" : "reload", (share) => showShare(share), build.tools);
    const copy = !stored && offline.possible && response.clone();
    const program = await WebAssembly.compileStreaming(response);
    if (copy) await offline.keepTools(copy);
    return program;
  }

  function whyNotFetched(cause) {
    console.warn(cause);
    return cause instanceof Replaced
      ? "the site no longer has the tools of this version. Reload the page to get the latest: your pack is kept"
      : "the tools could not be downloaded. Check your connection, and try again";
  }

  return (request, tell) => {
    let worker, ended = false;
    const send = (message) => ended || tell(typeof message === "string" ? message : JSON.stringify(message));
    const stopped = (cause) => send({ Error: `the browser stopped the work, perhaps for want of memory${cause ? ` (${cause})` : ""}` });
    showShare = (share) => send({ Progress: { Doing: "downloading the tools", Done: Math.floor(share * build.tools.size / 1000), Total: Math.floor(build.tools.size / 1000) } });
    (compiled ??= compile()).then((program) => {
      if (ended) return;
      script ??= URL.createObjectURL(new Blob([document.getElementById("runtime").textContent, `;(${workerMain})();`], { type: "text/javascript" }));
      worker = new Worker(script);
      worker.onmessage = ({ data }) => typeof data === "string" ? send(data) : stopped(data.stopped);
      worker.onerror = ({ message }) => send({ Error: `the browser would not start a worker${message ? ` (${message})` : ""}` });
      worker.postMessage({ program, request });
    }, (cause) => {
      compiled = undefined;
      send({ Error: whyNotFetched(cause) });
    }).catch((cause) => send({ Error: `the browser would not start a worker (${cause})` }));
    return () => {
      ended = true;
      worker?.terminate();
    };
  };
})();
