// For `make bench`: how well and how fast drawn pictures are read. Tuning used other seeds, but for three pictures.
import { median, printTable } from "../../benches/measure.js";
import { engine } from "../node/support.js";
import { drawScene, KINDS, measure } from "./scenes.js";

const [FIRST_SEED, PICTURES, TIMED] = [50_000, 100, 9];

const totals = KINDS.map((kind) => ({ kind, ...measure(engine.read_picture, kind, FIRST_SEED, PICTURES) }));
const title = `Reading ${PICTURES} pictures of each kind, in Node`;
printTable({ title, head: Object.keys(totals[0]), rows: totals.map(Object.values) });

function millisecondsFor(read) {
  const start = performance.now();
  read();
  return performance.now() - start;
}

const rows = [854, 1920, 6072].map((width) => {
  const times = Array.from({ length: TIMED }, (_, index) => {
    const { picture, fields } = drawScene("frame", FIRST_SEED + index, width);
    return [{}, { area: fields[0].area }].map((options) =>
      millisecondsFor(() => engine.read_picture(picture, options)),
    );
  });
  const [whole, outlined] = [0, 1].map((way) => times.map((both) => Math.round(both[way])));
  return [width, median(whole), Math.max(...whole), median(outlined)];
});
printTable({ title: "Reading a frame, ms", head: ["Width", "Median", "Slowest", "With an area"], rows });
