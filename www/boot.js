// A classic script, so that it runs and explains wherever the modules cannot.
(() => {
  const status = /** @type {HTMLElement} */ (document.getElementById("page-status"));

  /** @param {string} message */
  function explain(message) {
    status.textContent = message;
    status.className = "notice error";
    status.hidden = false;
  }

  function hasSimd() {
    const header = [0, 97, 115, 109, 1, 0, 0, 0];
    const functionTypeReturningVector = [1, 5, 1, 96, 0, 1, 123];
    const module = Uint8Array.from(header.concat(functionTypeReturningVector));
    return typeof WebAssembly === "object" && WebAssembly.validate(module);
  }

  if (location.protocol === "file:") {
    explain(
      "Browsers do not load WebAssembly from a page opened as a file. Run “make serve” in the project's folder " +
        "and open the address it prints, or put this folder on any static web server.",
    );
  } else if (!hasSimd()) {
    explain(
      "chainlab needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
        "Use a current Chrome, Edge, Firefox or Safari.",
    );
  } else {
    status.textContent = "Loading…";
    import("./main.js")
      .then((main) => main.start(status))
      .catch((error) =>
        explain(`chainlab could not load its engine. Check your connection and reload the page. (${error.message})`),
      );
  }
})();
