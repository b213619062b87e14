// This is a classic script, so that it can say what is wrong when modules cannot load.
(() => {
  const status = /** @type {HTMLElement} */ (document.getElementById("page-status"));

  const WORDS = {
    en: {
      loading: "Loading…",
      file: "Browsers do not load WebAssembly from a page opened as a file. Run “make serve” in the project's folder and open the URL it prints, or put this folder on any static web server.",
      old: "This browser is too old for chainlab, or has WebAssembly with SIMD turned off. Use Chrome or Edge 112, Firefox 127, Safari 16.5, or a later one.",
      failed: "chainlab could not load its engine. Check your connection and reload the page.",
    },
    ja: {
      loading: "読み込み中…",
      file: "ファイルとして開くと動きません。「make serve」を実行し、表示されたURLを開いてください。",
      old: "ブラウザが古いか、WebAssembly SIMDが無効です。Chrome・Edge 112、Firefox 127、Safari 16.5以降をお使いください。",
      failed: "エンジンを読み込めませんでした。接続を確認して再読み込みしてください。",
    },
    ko: {
      loading: "불러오는 중…",
      file: "파일로 열면 작동하지 않습니다. “make serve”를 실행하고 표시된 URL을 여세요.",
      old: "브라우저가 오래되었거나 WebAssembly SIMD가 꺼져 있습니다. Chrome·Edge 112, Firefox 127, Safari 16.5 이상을 사용하세요.",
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
  } else if (!(hasSimd() && CSS.supports("selector(&)") && "Segmenter" in Intl)) {
    explain(words.old);
  } else {
    status.textContent = words.loading;
    import("./main.js").then((main) => main.start()).catch((error) => explain(`${words.failed} (${error.message})`));
  }
})();
