// The probe under `workerd test`.
import { probe } from "./probe.mjs";

export default { test: (_controller, { ORIGIN }) => probe(ORIGIN) };
