// Makes a page's scripts and styles few and small.
//
//   node bundle.js PAGE SITE
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { argv } from "node:process";
import { build } from "esbuild";

const [page, site] = argv.slice(2).map((folder) => resolve(folder));

/** The browsers that docs/browser.md names. */
const target = ["chrome111", "firefox121", "safari16.2"];
const shared = { absWorkingDir: page, bundle: true, minify: true, target };

// All of it lands in one folder, since scripts look beside themselves for the worker and the wasm.
await build({
  ...shared,
  entryPoints: { main: "js/main.js", worker: "js/match3/workshop/worker.js" },
  outdir: site,
  format: "esm",
  splitting: true,
});

// The example games' page is bundled apart, so that the first screen has no code for its sake.
await build({
  ...shared,
  entryPoints: { more: "js/more/main.js" },
  outdir: site,
  format: "esm",
  splitting: true,
});

await build({ ...shared, entryPoints: ["js/theme.js"], outdir: site });
// The games and the Workshop fetch these themselves.
await build({
  ...shared,
  entryPoints: ["css/play.css", "css/workshop*.css"],
  outdir: join(site, "css"),
});

for (const [name, sheet] of Object.entries({
  "index.html": "style.css",
  "more.html": "more.css",
})) {
  const html = readFileSync(join(page, name), "utf8");
  const links = [...html.matchAll(/<link rel="stylesheet" href="(.+?)" \/>/g)];
  await build({
    ...shared,
    stdin: {
      contents: links.map(([, file]) => `@import "./${file}";`).join(""),
      loader: "css",
      resolveDir: page,
    },
    outfile: join(site, sheet),
  });
  writeFileSync(
    join(site, name),
    html
      .replace(/(<link rel="stylesheet".*\n *)+/, `<link rel="stylesheet" href="${sheet}" />\n    `)
      .replace("js/more/main.js", "more.js")
      .replaceAll('src="js/', 'src="'),
  );
}
copyFileSync(join(page, "icon.svg"), join(site, "icon.svg"));
