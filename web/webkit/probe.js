"use strict";

// Evaluates what the test sends, outside any gesture, and notes the input that the page has heard.
globalThis.probe = (() => {
  const address = `/probe/${crypto.randomUUID()}`;
  const questions = new EventSource(address);
  questions.onerror = () => questions.close(); // a second connection would pass for another page
  questions.onmessage = async ({ data }) => {
    let answer;
    try {
      answer = { Value: await globalThis.eval(JSON.parse(data)) ?? null };
    } catch (error) {
      answer = { Thrown: String(error) };
    }
    fetch(address, { method: "POST", body: JSON.stringify(answer) });
  };

  const probe = { presses: 0, pointer: null, onKey() {}, onDraw() {} };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => probe.presses++, true);
  addEventListener("keydown", (event) => probe.onKey(event), true); // ahead of the game's listeners
  addEventListener("pointermove", (event) => { probe.pointer = event; }, true);

  // Drawing in software would be most of the work, and no test looks at the picture.
  WebGL2RenderingContext.prototype.drawElements = () => probe.onDraw();
  return probe;
})();
