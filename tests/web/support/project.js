// A folder in which `import "boardkit"` gives the whole module.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { path } from "./hosts.js";

/** Gives the path of a copy of one of the checkout's folders, which lasts as long as the tests. */
export function projectFrom(folder) {
  const project = mkdtempSync(join(tmpdir(), "boardkit-"));
  after(() => rmSync(project, { recursive: true }));
  cpSync(path(folder), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  mkdirSync(join(project, "node_modules"));
  symlinkSync(path("build/web/with-games"), join(project, "node_modules/boardkit"));
  return project;
}
