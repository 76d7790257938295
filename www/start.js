// A classic script, because modules do not load from file://, and it is here to say so.
(function () {
  "use strict";

  // The smallest WebAssembly module with a function that takes a SIMD vector.
  const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
  const UPDATE = "Open it in a current Chrome, Edge, Firefox or Safari.";

  /** @returns {string} What stands in the way, or nothing. */
  function obstacle() {
    if (location.protocol === "file:" && !document.getElementById("embedded")) {
      return (
        "This copy of PacLab needs a server; the one called paclab.html does not. In its folder, " +
        "run “cargo run --release”, or “python3 -m http.server” and visit http://localhost:8000."
      );
    }
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
      return (
        "PacLab needs WebAssembly with SIMD, which this browser lacks or has turned off. " + UPDATE
      );
    }
    if (typeof Worker !== "function") {
      return "PacLab needs Web Workers, which this browser lacks. " + UPDATE;
    }
    return "";
  }

  /** @param {string} text */
  function block(text) {
    const notice = /** @type {HTMLElement} */ (document.getElementById("obstacle"));
    notice.textContent = text;
    notice.hidden = false;
    document.body.classList.add("blocked");
  }

  const reason = obstacle();
  if (reason) return block(reason);
  import("./main.js").catch((error) =>
    block(`PacLab could not start (${error}). Reload the page. If that fails: ${UPDATE}`),
  );
})();
