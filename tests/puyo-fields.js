// Fields and queues that the tests of the Puyo tab share. A field is its lowest rows, top first.
import { write_position } from "chainlab";

export const STAIRS = ".GBYR. .RGBYR .RGBYR RRGBYR";
/** Without its trigger. */
export const OPEN_STAIRS = ".GBYR. .RGBYR .RGBYR .RGBYR";
export const BAEKJOON = ".Y.... .YG... RRYG.. RRYGG.";

export const pairs = (text) => text.split(" ").map((pair) => ({ pair }));
export const urlTo = (field, more) => write_position({ rows: field.split(" "), ...more }, "chainlab");
