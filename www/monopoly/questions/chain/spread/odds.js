import { rememberLast } from "../../../../common/remember.js";
import { page_spread } from "../../../../pkg/monopoly.js";
import { boardOf, ifOnBoard, startOf } from "../board/board.js";
import { params } from "../question.js";

const spreadFrom = rememberLast(page_spread);

/** @param {import("../../../core/state.js").State} state */
export const spreadOf = (state) =>
  spreadFrom(boardOf(state), startOf(state), ifOnBoard(state, params.of(state).second));
