// A diagnosis in words, for the page and for the command.

import { paragraph, points, roughly } from "../../common/format.js";
import { words } from "../../common/language.js";
import { rememberLast } from "../../common/remember.js";
import { filledIn } from "../../common/sentences.js";
import { page_board } from "../../pkg/monopoly.js";

/** @import { Cause, DiagnosisReport } from "../../pkg/monopoly.js" */

const board = rememberLast(() => page_board().squares);

/** @param {number} square */
export const squareName = (square) => words.check.euler.square({ square, code: board()[square].code });

/** @type {(cause: Cause, faces: number) => string} */
function describeCause({ kind, square, effect }, faces) {
  const text = words.check.euler;
  /** @param {number} square */
  function onSquare(square) {
    const drawn = Object.entries(text.drawsNo).find(([pile]) => pile === board()[square].kind)?.[1];
    return (kind === "card_ignored" ? text.cardTo : (drawn ?? text.drawsOne))({ square: squareName(square) });
  }
  const general = text.mistakes[kind];
  const mistake = square !== undefined ? onSquare(square) : filledIn(general, { faces });
  return paragraph(mistake, text.effect({ points: points(effect, 2) }));
}

/** @param {Cause[]} causes */
const partsOf = (causes) => causes.map(({ kind }) => words.check.euler.parts[kind]);

/** @param {Cause[]} causes Largest first. */
function describeHiding(causes) {
  const text = words.check.euler;
  if (causes.length === 0) return text.noneCouldHide;
  // It is an upper limit, so it is rounded up.
  return text.couldHide({ parts: partsOf(causes), points: points(Math.ceil(1e4 * causes[0].effect) / 1e4, 2) });
}

/** @param {DiagnosisReport} report */
function describeAgreement({ games, not_ruled_out }) {
  const text = words.check.euler;
  return {
    headline: games ? text.agreesForGames({ length: lengthOf(games) }) : text.agrees,
    advice: paragraph(!games && text.agreesMeans, describeHiding(not_ruled_out)),
  };
}

/** @param {NonNullable<DiagnosisReport["games"]>} games */
const lengthOf = ({ length, is_turns }) => words.check.euler.lengths[is_turns ? "turns" : "throws"]({ length });

/** @type {(report: DiagnosisReport) => { headline: string, advice: string | false }} */
function describeVerdict(report) {
  const text = words.check.euler;
  const { verdict, causes, squares } = report.diagnosis;
  if (report.doubt) return text.doubts[report.doubt];
  if (verdict === "agrees") return describeAgreement(report);
  if (verdict === "differs")
    return { headline: text.differs({ squares: squares.map(squareName) }), advice: text.differsMeans };
  const parts = partsOf(report.not_ruled_out);
  return { headline: text.explained({ count: causes.length }), advice: parts.length > 0 && text.couldBe({ parts }) };
}

/**
 * The verdict, a sentence for each cause, and what else to know.
 * @type {(report: DiagnosisReport, faces: number) => { headline: string, causes: string[], remark: string }}
 */
export function describeReport(report, faces) {
  const text = words.check.euler;
  const { diagnosis, visits, is_shares, doubt, games, other_faces: other } = report;
  // This is not reported as a mistake, since the user may simply have given the wrong number of faces.
  if (other)
    return { headline: text.otherFaces({ other, faces }), causes: [], remark: text.otherFacesMeans({ other }) };
  const { headline, advice } = describeVerdict(report);
  const shortness = games && text.shortGames({ length: lengthOf(games), points: points(games.effect, 2) });
  const basis = doubt !== "noisy" && (is_shares ? text.assumed : text.counted)({ visits: roughly(visits) });
  const causes = diagnosis.causes.map((cause) => describeCause(cause, faces));
  return { headline, causes, remark: paragraph(shortness, advice, basis) };
}
