// A lesson on screen: its instruction, how the try went, and the buttons that lead on.

import { button, icon } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { facts } from "../../core/analysis.js";
import { soFar, timelineOf } from "../../core/playback.js";
import { readProgress } from "../../core/progress.js";
import { chooseTask } from "../../core/switching.js";
import { actionButton } from "../../input/action-button.js";
import { playbackBar } from "../../widgets/chain.js";
import { badge, followUp, headline, thenFocus } from "../../widgets/figures.js";
import { pad } from "../../widgets/pad.js";
import { ladder, recordCard } from "../../widgets/record.js";
import { waitingTray } from "../../widgets/tray.js";
import { describeComing, describeFired } from "../../wording/match.js";
import { attackShown } from "./attack.js";
import { hasCoach, reachOf } from "./coach.js";
import { counting, guessLinks, openStage, outcomeOf, stageAfter } from "./course.js";
import { COURSES, LESSONS } from "./lessons.js";
import { remarkOn } from "./remarks.js";
import { LESSON_NAMES, stageAt } from "./task.js";

/** @import { Tab } from "./course.js" */

export const COUNTS = [1, 2, 3, 4, 5];

/** @param {Tab} tab */
function countButtons({ state, update }) {
  const buttons = COUNTS.map((count) =>
    button(count, () => update(guessLinks, count), {
      isPressed: count === counting.of(state).wrong,
      isAvailable: state.doc.played === 0,
    }),
  );
  return html`<div class="puyo-rail puyo-pad puyo-counts" role="group" aria-label=${words.learn.counts}>${buttons}</div>`;
}

/**
 * Shows the instruction, and once the stage is passed, what it taught.
 * @param {Tab["state"]} state
 */
function card(state) {
  const { lesson, stage } = state.doc;
  const { title, stages } = words.lessons[lesson];
  const [task, moral] = stages[stage];
  const count = words.learn.stage({ stage: stage + 1, stages: stages.length });
  const dots = LESSONS[lesson].map((_, index) => html`<i ?data-reached=${index <= stage}></i>`);
  return html`<div class="puyo-lesson stack tight" role="status" aria-label=${words.learn.title}>
    <h2>${LESSON_NAMES.indexOf(lesson) + 1}. ${title} <span role="img" aria-label=${count}>${dots}</span></h2>
    <p>${outcomeOf(state) === "passed" ? moral : task}</p>
  </div>`;
}

/**
 * The nuisance that is waiting, and what the player's chain has done about it.
 * @param {Tab["state"]} state
 * @param {import("../../../pkg/puyo.js").Moment} moment
 */
function attackView(state, { coming, sides: [own] }) {
  const said =
    own.fired.chains > 0 ? describeFired(own.fired) : coming && !outcomeOf(state) && describeComing(state, coming);
  return html`${waitingTray(own)}<p>${said || nothing}</p>`;
}

/** @param {Tab["state"]} state */
function answer(state) {
  const text = words.learn;
  const { chains } = soFar(timelineOf(state), state.playback.frame);
  const reach = hasCoach(state.doc) && reachOf(state.doc).reach;
  const head = chains > 0 ? headline(chains) : reach ? headline(reach, "reach", words.puyo.result.inReach) : nothing;
  const [outcome, attack] = [outcomeOf(state), attackShown(state)];
  return html`<div class="puyo-verdict stack tight" role="status" aria-label=${words.puyo.result.label}>
    ${attack ? attackView(state, attack) : head}<div class="row">${badge(outcome && text.outcomes[outcome], outcome === "passed" ? "good" : "bad")}</div>
    <p>${remarkOn(state) || nothing}</p>
  </div>`;
}

/** @param {Tab} tab */
function askButtons(tab) {
  const { doc } = tab.state;
  const [text, outcome] = [words.learn, outcomeOf(tab.state)];
  const next = stageAfter(doc);
  const onward = next ? (next.stage > 0 ? undefined : text.nextLesson) : text.toPractise;
  const isPassed = outcome === "passed";
  // The first course ends on what a match needs.
  const endsCourse = isPassed && next?.lesson === COURSES[1][0] && next.stage === 0;
  return [
    endsCourse
      ? followUp(tab, text.toMatch, (state) => chooseTask(state, "match"))
      : actionButton(tab, "hint", { isAvailable: !isPassed && !stageAt(doc).counts }),
    outcome === "failed"
      ? actionButton(tab, "tryAgain", { kind: "primary" })
      : actionButton(tab, "next", {
          text: isPassed ? onward : undefined,
          kind: isPassed ? "primary" : undefined,
          isAvailable: isPassed,
        }),
  ];
}

/** @param {Tab} tab */
function lessonList(tab) {
  const { state } = tab;
  const [text, { lessons: done }] = [words.learn, readProgress(state)];
  /** @param {import("./lessons.js").LessonName} lesson */
  function item(lesson) {
    const mark = done.includes(lesson)
      ? html`<span role="img" aria-label=${text.done}>${icon("tick")}</span>`
      : nothing;
    const open = thenFocus(tab, () => {
      openStage(state, { lesson, stage: 0 });
      // On a phone this list lies below the lesson.
      scrollTo(0, 0);
    });
    const name = html`${LESSON_NAMES.indexOf(lesson) + 1}. ${words.lessons[lesson].title} ${mark}`;
    return html`<li>${button(name, open, { isPressed: lesson === state.doc.lesson })}</li>`;
  }
  const lists = COURSES.map(
    (lessons, course) =>
      html`<h3>${text.courses[course]}</h3><ol class="puyo-list puyo-lessons">${lessons.map(item)}</ol>`,
  );
  return recordCard(state, text.all, html`<div class="puyo-courses stack tight">${lists}</div>`);
}

/** @param {Tab["state"]} state */
function lessonsDone(state) {
  const { lessons } = readProgress(state);
  const done = LESSON_NAMES.map((name) => lessons.includes(name));
  const caption = words.learn.doneSoFar({ done: done.filter(Boolean).length, lessons: done.length });
  return ladder(caption, done.length, (step) => done[step - 1]);
}

/** @type {(tab: Tab) => import("../../core/task.js").Panels} */
export const lessonView = (tab) => ({
  rail: stageAt(tab.state.doc).counts
    ? countButtons(tab)
    : pad(tab, Math.min(tab.state.doc.queue.length, facts().steps_in_sight) - 1),
  result: card(tab.state),
  helper: { title: words.learn.title, ask: askButtons(tab), answer: answer(tab.state) },
  details: playbackBar(tab),
  glance: lessonsDone(tab.state),
  overview: lessonList(tab),
  otherKeys: stageAt(tab.state.doc).counts ? { [COUNTS.join(" ")]: words.learn.counts } : undefined,
});
