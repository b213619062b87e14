import { rememberLast } from "../../common/remember.js";
import { page_facts } from "../engine.js";

/** The engine's limits, and the places on the field that its rules single out. */
export const facts = rememberLast(page_facts);
