// A classic script, so that it runs and explains wherever the modules cannot.
(() => {
  const status = /** @type {HTMLElement} */ (document.getElementById("page-status"));

  const WORDS = {
    en: {
      loading: "Loading…",
      file: "Browsers do not load WebAssembly from a page opened as a file. Run “make serve” in the project's folder and open the address it prints, or put this folder on any static web server.",
      simd: "chainlab needs WebAssembly with SIMD, which this browser lacks or has turned off. Use a current Chrome, Edge, Firefox or Safari.",
      failed: "chainlab could not load its engine. Check your connection and reload the page.",
    },
    ja: {
      loading: "読み込み中…",
      file: "ファイルとして開くと動きません。「make serve」を実行し、表示されたアドレスを開いてください。",
      simd: "WebAssembly SIMDが必要です。最新のChrome、Edge、Firefox、Safariをお使いください。",
      failed: "エンジンを読み込めませんでした。接続を確認して再読み込みしてください。",
    },
    ko: {
      loading: "불러오는 중…",
      file: "파일로 열면 작동하지 않습니다. “make serve”를 실행하고 표시된 주소를 여세요.",
      simd: "WebAssembly SIMD가 필요합니다. 최신 Chrome, Edge, Firefox, Safari를 사용하세요.",
      failed: "엔진을 불러오지 못했습니다. 연결을 확인하고 새로 고침하세요.",
    },
  };
  const words = WORDS[/** @type {keyof typeof WORDS} */ (navigator.language.slice(0, 2))] || WORDS.en;

  /** @param {string} message */
  function explain(message) {
    status.textContent = message;
    status.className = "notice error";
  }

  function hasSimd() {
    const header = [0, 97, 115, 109, 1, 0, 0, 0];
    const functionTypeReturningVector = [1, 5, 1, 96, 0, 1, 123];
    const module = Uint8Array.from(header.concat(functionTypeReturningVector));
    return typeof WebAssembly === "object" && WebAssembly.validate(module);
  }

  if (location.protocol === "file:") {
    explain(words.file);
  } else if (!hasSimd()) {
    explain(words.simd);
  } else {
    status.textContent = words.loading;
    import("./main.js").then((main) => main.start()).catch((error) => explain(`${words.failed} (${error.message})`));
  }
})();
