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

/**
 * Caches an answer for each argument, for as long as that object lives. For arguments that are strings, pass a `Map`.
 * @template Argument
 * @template {unknown[]} Rest
 * @template Answer
 * @param {(argument: Argument, ...rest: Rest) => Answer} compute The cache ignores the other arguments.
 * @returns {(argument: Argument, ...rest: Rest) => Answer}
 */
export function rememberEach(compute, /** @type {WeakMap<any, any>} */ answers = new WeakMap()) {
  return (argument, ...rest) => {
    if (!answers.has(argument)) answers.set(argument, compute(argument, ...rest));
    return answers.get(argument);
  };
}
