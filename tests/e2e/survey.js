// What is wrong with the page as it stands, measured in the browser. Each function runs there, so it stands alone.

/** The words in sight, in labels and in tooltips. */
export function wordsOnPage() {
  const parts = [...document.querySelectorAll("body *")].filter((part) => part.closest("[hidden]") === null);
  const labels = parts.flatMap((part) => ["aria-label", "title", "placeholder"].map((name) => part.getAttribute(name)));
  const texts = parts.flatMap((part) => [...part.childNodes].map((node) => node instanceof Text && node.data));
  return [...labels, ...texts].filter(Boolean).join(" ");
}

/** Text that passes the edge of its control, its card, its chart or the screen; and a menu's choices that would. */
export function clippedText() {
  const MENU_ARROW = 16;
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  const isSeen = (part) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !part.closest(".visually-hidden, .roomy, .sizes > label > span, option, textarea, title");
  const screen = { left: 0, right: document.documentElement.clientWidth, top: -Infinity, bottom: Infinity };

  function passesEdge(node) {
    const range = new Range();
    range.selectNode(node);
    // Only its element knows how far a chart's text was squeezed.
    const text = (node.parentElement instanceof SVGElement ? node.parentElement : range).getBoundingClientRect();
    // A list or a table that scrolls by itself hides nothing for good.
    const holder = node.parentElement.closest(
      "button, .menu-face, .card, .puyo-answer, .puyo-next, svg, .scroller, .puyo-scroller",
    );
    if (holder?.matches(".scroller, .puyo-scroller") || text.width === 0) return false;
    const hasBox = holder?.getBoundingClientRect().width > 0;
    const { left, right, top, bottom } = hasBox ? holder.getBoundingClientRect() : screen;
    const isTooHigh = !holder?.matches("svg") && (text.top < top - 2 || text.bottom > bottom + 2);
    return text.left < left - 1 || text.right > right + 1 || isTooHigh;
  }

  function tooWideFor(box, texts, taken) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(box);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = box.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - taken;
    return texts.filter((text) => ruler.measureText(text).width > room + 1);
  }

  const parts = [...document.querySelectorAll("body *")].filter(isSeen);
  return [
    ...(document.documentElement.scrollWidth > screen.right ? ["the page"] : []),
    ...parts.flatMap((part) => {
      if (part.matches("select"))
        return tooWideFor(
          part,
          [...part.options].map(({ text }) => text),
          MENU_ARROW,
        );
      if (part.matches("[type=text]")) return tooWideFor(part, [part.value, part.placeholder], 0);
      return [...part.childNodes].flatMap((node) => (node instanceof Text && passesEdge(node) ? node.data : []));
    }),
  ];
}

/** Controls that are too small for a finger, or whose text would make iOS zoom in. */
export function smallControls() {
  const controls = document.querySelectorAll("button, a, select, textarea, summary, input:not(.tick > *), .tick");
  return [...controls]
    .filter((control) => control.checkVisibility())
    .flatMap((control) => {
      const { width, height } = control.getBoundingClientRect();
      const zooms =
        control.matches("select, textarea, [type=text]") && Number.parseFloat(getComputedStyle(control).fontSize) < 16;
      return Math.min(width, height) < 39.9 || zooms
        ? `${control.ariaLabel ?? control.textContent.trim()}: ${width} × ${height}`
        : [];
    });
}

/** The parts of the task in hand that need scrolling to be seen. */
export function belowFirstScreen() {
  const parts = document.querySelectorAll(
    ".puyo-field, .puyo-rail, .puyo-tools, .puyo-result, .puyo-ask, .puyo-answer, .sizes, .answer",
  );
  const isCut = (part) =>
    part.getBoundingClientRect().bottom + scrollY > innerHeight ||
    (part.matches(".puyo-answer") && part.scrollHeight > part.clientHeight + 1);
  return [...parts]
    .filter((part) => part.checkVisibility() && isCut(part))
    .map((part) => `${part.className}: ${part.textContent}`);
}
