import { ensureBuilt } from "../../scripts/bootstrap.js";

/** Once, before any test, so that no test races another to build. */
export default () => ensureBuilt();
