// The second course, from five links to ten. Most positions grow one chain: green, red, blue, and then its two ends.

const GTR_AND_TAIL = "GRBP.. GGRBB. RRBPPP";
const FIRST_FLOOR = "GRBPGG GGRBBG RRBPPP";
const TRANSITION = `G..... YYY... ${FIRST_FLOOR}`;
const SIX_LINKS = `G..Y.. YYYRRR ${FIRST_FLOOR}`;

/** @satisfies {Record<string, import("./lessons.js").Stage[]>} */
export const SECOND_COURSE = {
  tail: [
    { field: "GRB... GGRBB. RRBPPP", moves: "PY4u GY1u", links: 4, shows: "frames" },
    { field: GTR_AND_TAIL, moves: "YY6u YY4r GB1u", links: 5, shows: "frames" },
    { field: "BYGR.P BBYG.P YYGGRR", moves: "RP5u PG4u BR1u", links: 5, shows: "numbers" },
  ],
  transition: [
    { field: `G..... YYY... ${GTR_AND_TAIL}`, moves: "RY4d", links: 5, shows: "numbers" },
    { field: GTR_AND_TAIL, moves: "YG1u YY2r RY4d", links: 5, shows: "frames" },
    { field: "BYGR.. BBYGG. YYGRRR", moves: "BP1d PP2r GP4d", links: 5, shows: "numbers" },
  ],
  floor: [
    { field: TRANSITION, moves: "RY4u RR5r BR6d", links: 6, shows: "frames" },
    { field: SIX_LINKS, moves: "BR5u BB6u PB6d", links: 7, shows: "frames" },
    { field: `....RB G..YBB YYYRRR ${FIRST_FLOOR}`, moves: "GY4u PB6d", links: 8, shows: "numbers" },
  ],
  together: [
    { field: "R....G RR..GG", moves: "GR4l", colors: 2 },
    { field: "B.R..G BBRRGG", moves: "BG3r RY2u", colors: 2 },
    { field: "GRBPPY GGRBBY RRBPPP", moves: "YY4r GR1u", colors: 2, shows: "numbers" },
  ],
  rescue: [
    { field: "OOOO.. GRBPO. GGRBBO RRBPPP", moves: "YG1u YY2r RY4d", links: 5, shows: "frames" },
    { field: "YYY... OOOO.. OOOO.. GRBPO. GGRBBO RRBPPP", moves: "YY4u BB1r BB3r GR1u", links: 4 },
    { field: "OOOO.. OOOYO. OOOYY. GRBPB. GGRBB. RRBPPP", moves: "YB6d", links: 3 },
  ],
  ten: [
    { moves: "RR1r GG1r GR1r BR3u PP4r BB4r PG6u BP3r GG5r" },
    { field: FIRST_FLOOR, moves: "YG1u YY2r RY4u RR5r BR5u BB6u GY4u" },
    {
      field: `...Y.. ...GRB G..YBB YYYRRR ${FIRST_FLOOR}`,
      moves: "YB6u YP5u PY4r PP4u",
      links: 10,
      shows: "frames",
    },
    { pattern: 10, links: 10, form: "gtr" },
  ],
};
