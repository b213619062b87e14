// lit-html needs this much to load. Nothing here renders: `textOfView` reads templates as they are.
globalThis.document = { createTreeWalker: () => ({}) };
globalThis.Element = class {};
globalThis.location = { origin: "", pathname: "" };

// A message that is waiting to expire must not keep the tests running.
const { setTimeout: setTimer } = globalThis;
globalThis.setTimeout = (...parameters) => setTimer(...parameters).unref();
