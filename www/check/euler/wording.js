// A diagnosis in words, for the page and for the command.
import { paragraph, points, roughly } from "../../common/format.js";
import { words } from "../../common/language.js";
import { rememberLast } from "../../common/remember.js";
import { page_board } from "../../pkg/chainlab.js";

/** @import { Cause, PageDiagnosis } from "../../pkg/chainlab.js" */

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
  const mistake = square !== undefined ? onSquare(square) : typeof general === "string" ? general : general({ faces });
  return paragraph(mistake, text.effect({ points: points(effect, 2) }));
}

/**
 * The verdict, a sentence for each cause, and what else to know.
 * @type {(report: PageDiagnosis, faces: number) => { headline: string, causes: string[], remark: string }}
 */
export function describeReport({ diagnosis, visits, is_shares, is_coarse, other_faces: other }, faces) {
  const text = words.check.euler;
  // This is not reported as a mistake, since the user may simply have given the wrong number of faces.
  if (other)
    return { headline: text.otherFaces({ other, faces }), causes: [], remark: text.otherFacesMeans({ other }) };
  const { verdict, causes } = diagnosis;
  const squares = diagnosis.squares.map(squareName);
  const headlines = {
    agrees: text.agrees,
    too_few: is_coarse ? text.tooFewDigits : text.tooFew,
    explained: text.explained({ count: causes.length }),
    differs: text.differs({ squares }),
  };
  const remarks = {
    agrees: text.agreesMeans,
    too_few: is_shares ? text.moreDigits : text.moreThrows,
    explained: squares.length > 0 && text.alsoDiffers({ squares }),
    differs: text.differsMeans,
  };
  const basis = (is_shares ? text.assumed : text.counted)({ visits: roughly(visits) });
  return {
    headline: headlines[verdict],
    causes: causes.map((cause) => describeCause(cause, faces)),
    remark: paragraph(remarks[verdict], basis),
  };
}
