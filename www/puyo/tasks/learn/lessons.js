// The lessons, in order. Their sentences are in locales/*/lessons.js, and tests/model/puyo-learn.test.js plays them all.
import { SECOND_COURSE } from "./second-course.js";

/**
 * One position to play. With no goal, each move must be the solution's, and its cells are outlined.
 * @typedef {object} Stage
 * @property {string} [field] Its lowest rows, top first.
 * @property {string} [moves] A solution: each pair, its axis's column, and the first letter of where its child lies.
 * @property {number} [pattern] In place of `moves`: real pairs, and a coach.
 * @property {number} [links] The goal is a chain of at least this length.
 * @property {import("../../../pkg/puyo.js").Form} [form] What that coach builds on.
 * @property {number} [colors] The goal is to pop this many colors at once.
 * @property {"numbers" | "frames"} [shows] The links of the solution's chain, and with `frames` each of its moves too.
 * @property {boolean} [digs] The goal is to clear the nuisance.
 * @property {boolean} [counts] The pair drops once the player has said how many links it will fire.
 * @property {{ field: string, ticksAgo: number }} [attack] The opponent's field, which pops by itself, and when it dropped its pair.
 */

/** @typedef {keyof import("../../../locales/locale.js").Words["lessons"]} LessonName */

const TWO_LINKS = "G..... R..... RG.... RG.... RG....";
const THREE_LINKS = "G..... RB.... RGB... RGB... RGB...";
const FOUR_LINKS = "G..... RBY... RGBY.. RGBY.. RGBY..";

/** @satisfies {Record<string, Stage[]>} */
const FIRST_COURSE = {
  steer: [{ moves: "RR5u" }, { moves: "BY1r" }, { field: "...G.. ...G..", moves: "RY4r" }],
  four: [
    { field: ".....R .....R .....R", moves: "RB5u", links: 1 },
    { field: "G..... YG..G. GY..GG", moves: "BG5d", links: 1 },
    { field: "YY....", moves: "YB1u YR2u", links: 1 },
  ],
  fall: [
    { field: ".B.... .RB... .RB... .RB...", moves: "RY1u", links: 2 },
    { field: ".RB... .RB... .RB...", moves: "BY2u RG1u", links: 2 },
    { field: ".RRRGG", moves: "GG3r RY1u", links: 2 },
  ],
  stairs: [
    { field: ".GB... .RGB.. .RGB.. .RGB..", moves: "RY1u", links: 3 },
    { field: ".G.... .RGB.. .RGB.. .RGB..", moves: "BY3u RY1u", links: 3 },
    { field: ".GB... .RGB.. .RGB.. .RGB..", moves: "YY5u YY4r RG1u", links: 4 },
  ],
  sandwich: [
    { field: "....B. ....R. ...RR. ...BB. ...YB.", moves: "RG4u", links: 2 },
    { field: ".G.... .RGB.. .RGB.. .GBY..", moves: "BY3u RR1u", links: 3 },
  ],
  trigger: [
    { field: "..BG.. .BGR.. .BGR.. .BGR..", moves: "BR5d", links: 3 },
    { field: ".G.... .RB... .RGB.. .RGB.. .GBY..", moves: "RY1d", links: 3 },
    { field: ".....B ..Y.GG YYRRGB YGGRBB", moves: "GR5u", links: 3 },
  ],
  count: [
    { field: "...GB. ...RGB ...RGB ...RGB", moves: "RY3u", counts: true },
    { field: "...GY. ...RGB ...RGB ...RGB", moves: "RB3u", counts: true },
    { field: ".G.BY. GR.RBY GR.RBY GR.RBY", moves: "RG3u", counts: true },
  ],
  dig: [
    { field: "O..... RRO...", moves: "RR2u", digs: true },
    { field: ".O..O. .O..O.", moves: "GG3r GG3r", digs: true },
    { field: "....B. ....B. ....OR ....BR ...OBR", moves: "RY6u", digs: true },
  ],
  gtr: [
    { field: "GR.... GGR... RRB...", moves: "GY1u", links: 2 },
    { moves: "RR1r GG1r GR1r BR3u" },
    { field: "GRB... GGRB.. RRBBYY", moves: "YY4r GB1u", links: 4 },
  ],
  own: [
    { pattern: 26, links: 3 },
    { pattern: 49, links: 5 },
  ],
  offset: [
    { field: ".B.... .RB... .RB... .RB...", moves: "RY1u", links: 2, attack: { field: TWO_LINKS, ticksAgo: 8 } },
    { field: "...BG. ..BGR. ..BGR. Y.BGR.", moves: "BR6d", links: 3, attack: { field: THREE_LINKS, ticksAgo: 11 } },
    { field: ".GBY.. .RGBY. .RGBY. .RGBY.", moves: "YR1d", links: 4, attack: { field: THREE_LINKS, ticksAgo: 11 } },
  ],
  second: [
    { field: ".GB... .RGBY. .RGBY. .RGBY.", moves: "YR4u RB1u", links: 4, attack: { field: FOUR_LINKS, ticksAgo: 10 } },
    {
      field: ".GB... .RGBY. .RGBYR .RGBYR",
      moves: "YR4r RG6u RB1u",
      links: 5,
      attack: { field: FOUR_LINKS, ticksAgo: 8 },
    },
  ],
};

/** @type {Record<LessonName, Stage[]>} */
export const LESSONS = { ...FIRST_COURSE, ...SECOND_COURSE };

export const COURSES = [FIRST_COURSE, SECOND_COURSE].map((course) => /** @type {LessonName[]} */ (Object.keys(course)));
