// Measurements made inside the page, for page.py.

const nextFrame = () => new Promise(requestAnimationFrame);
/** A task queued from within a frame runs once that frame has been painted. */
const painted = () => nextFrame().then(() => new Promise((resolve) => setTimeout(resolve)));
/** @param {string} id @returns {any} */
const element = (id) => document.getElementById(id);

Object.assign(globalThis, {
  probes: {
    /** The bytes of each reply that came from the server, and not from the cache. */
    downloads: () =>
      performance
        .getEntries()
        .filter((entry) => Reflect.get(entry, "transferSize"))
        .map((entry) => Reflect.get(entry, "encodedBodySize")),

    /** Milliseconds from moving a token to the painted frame with its retrained line. */
    async editToLine() {
      /** @param {string} key */
      const press = (key) => element("board").dispatchEvent(new KeyboardEvent("keydown", { key }));
      press("n");
      press("m");
      const waits = [];
      for (let i = 0; i < 60; i++) {
        await new Promise((resolve) => setTimeout(resolve, 40 + (i % 17)));
        const retrained = new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(element("weight-list"), { characterData: true, subtree: true });
        });
        const began = performance.now();
        press(i % 8 < 4 ? "ArrowLeft" : "ArrowRight");
        // Now and then a move leaves the run as it was, and there is nothing to time.
        const gaveUp = new Promise((resolve) => setTimeout(resolve, 500, true));
        if (await Promise.race([retrained, gaveUp])) continue;
        await painted();
        waits.push(performance.now() - began);
      }
      press("m");
      element("board").dispatchEvent(new Event("blur"));
      return waits;
    },

    /** Frames a second, with the slider moved on every one. */
    async scrub() {
      const slider = element("slider");
      const [warmUp, frames] = [30, 240];
      let began = 0;
      for (let frame = 0; frame < warmUp + frames; frame++) {
        if (frame === warmUp) began = performance.now();
        slider.value = 3 * frame;
        slider.dispatchEvent(new Event("input"));
        await nextFrame();
      }
      return (1000 * frames) / (performance.now() - began);
    },
  },
});
