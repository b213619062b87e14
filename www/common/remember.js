/**
 * Computes again only when an input has changed, so answers can be compared by identity.
 * @template {unknown[]} Inputs
 * @template Answer
 * @param {(...inputs: Inputs) => Answer} compute
 * @returns {(...inputs: Inputs) => Answer}
 */
export function rememberLast(compute) {
  /** @type {{ inputs: Inputs, answer: Answer } | undefined} */
  let last;
  return (...inputs) => {
    if (!last || inputs.some((input, index) => input !== last?.inputs[index])) {
      last = { inputs, answer: compute(...inputs) };
    }
    return last.answer;
  };
}
