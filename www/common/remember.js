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
 * Caches an answer for each subject, for as long as that object lives. For subjects that are strings, pass a `Map`.
 * @template Subject
 * @template {unknown[]} Rest
 * @template Answer
 * @param {(subject: Subject, ...rest: Rest) => Answer} compute The cache ignores the other arguments.
 * @returns {(subject: Subject, ...rest: Rest) => Answer}
 */
export function rememberEach(compute, /** @type {WeakMap<any, any>} */ answers = new WeakMap()) {
  return (subject, ...rest) => {
    if (!answers.has(subject)) answers.set(subject, compute(subject, ...rest));
    return answers.get(subject);
  };
}
