import { html } from "../common/dom.js";
import { roughly } from "../common/format.js";
import { words } from "../common/language.js";
import { patch } from "../common/patch.js";
import { createStore } from "../common/store.js";
import { createForm } from "./form/form.js";
import { keepRuns } from "./io/keeping.js";
import { createRunner } from "./jobs/run.js";
import { createState, FIRST_VIEWS, isOpened, questionOf } from "./model/state.js";
import { chainView } from "./views/chain.js";
import { switcher } from "./views/figure.js";
import { keepView } from "./views/keep.js";
import { landingView } from "./views/landing.js";
import { nextView } from "./views/next.js";
import { rentView } from "./views/rent.js";
import { describeAnswer } from "./wording/answers.js";

/** @type {import("../common/tabs.js").TabFactory<typeof import("./jobs/offered.js").monopolyJobs>} */
export function createTab({ panel, pool, browser }) {
  const store = createStore(createState(), requestAnimationFrame);
  const runner = createRunner(store, pool);
  return { keeper: keepRuns(store, browser, runner), draw: () => drawTab(panel, store, runner) };
}

/**
 * @param {HTMLElement} panel
 * @param {import("./model/state.js").Store} store
 * @param {ReturnType<typeof createRunner>} runner
 */
function drawTab(panel, store, runner) {
  const { state, set, watch } = store;
  const { questions, link } = words.monopoly;
  store.replaceViews();
  const form = createForm(store, runner);
  const notice = html("p", { class: "notice", role: "alert" });
  const answer = html("h2", { class: "answer" });
  const announcement = html("p", { class: "visually-hidden", role: "status" });

  // This comes before the views' own watchers, which draw only what is in sight.
  const card = html("div", { class: "card stack headline" }, answer);
  watch(
    () => [questionOf(state)],
    (question) => card.setAttribute("data-question", question),
  );
  const views = {
    landing: landingView(store, form.runAgain),
    next: nextView(store),
    chain: chainView(store, form.applyPreset),
    rent: rentView(store),
  };
  for (const [question, view] of Object.entries(views)) view.classList.add("question", question);
  card.append(...Object.values(views), keepView(store));

  const strip = switcher(
    store,
    questions.label,
    questions.names,
    () => questionOf(state),
    (question) => set({ view: FIRST_VIEWS[question] }),
  );
  strip.classList.add("questions");
  panel.append(notice, html("div", { class: "lab stack" }, strip, form.element, card), announcement);

  watch(
    () => [state.message, questionOf(state) === "landing" && state.turnsWaiting],
    (message, turns) => {
      notice.textContent = message?.wording(words) ?? (turns ? link.longRun({ turns: roughly(turns) }) : "");
      notice.hidden = !notice.textContent;
    },
  );
  watch(
    () => [isOpened(state) ? describeAnswer(state) : "", state.isRunning || state.isSpreading],
    (sentence, isChanging) => {
      patch(answer, [sentence]);
      if (!isChanging) patch(announcement, [sentence]);
    },
  );
}
