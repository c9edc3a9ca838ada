import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { validateBytes } from "gltf-validator";

/** The options of each set, with its number of parts and the width of its base. */
const SETS = [
  ["--board 4,4", 1 + 16 + 64, 130],
  ["--board 7x1x6,4 --ball 1in --preset marbles", 1 + 7 + 42, 279.4],
  ["--board 5x5x3-a1-b1-a2-c3-e5,3 --outline pegs --margin 0 --preset heirloom", 1 + 20 + 60, 140],
  ["--board 8x8x8,8 --ball 12 --pitch 12 --balls-each 20", 1 + 64 + 40, 108],
];

const folder = mkdtempSync(join(tmpdir(), "pegline-models-"));
after(() => rmSync(folder, { recursive: true }));

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
const slicer = (...args) => run("prusa-slicer", "--datadir", folder, ...args);
const figures = (text, name) => [...text.matchAll(new RegExp(`${name}\\s*[:=]\\s*(-?[\\d.]+)`, "g"))].map((it) => Number(it[1]));

function model(options, ending) {
  const path = join(folder, `set.${ending}`);
  run(process.env.PEGLINE, "model", ...options.split(" "), "--replace", "-o", path);
  return path;
}

for (const [options, parts, width] of SETS) {
  test(`admesh has nothing to repair in the STL of ${options}`, () => {
    const report = run("admesh", model(options, "stl"));
    const repairs = ["Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed", "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"];
    for (const repair of repairs) assert.deepEqual(figures(report, repair), [0], repair);
    assert.deepEqual([figures(report, "Number of parts"), figures(report, "Min Z")], [[parts], [0]]);
  });

  test(`PrusaSlicer finds every part closed and on the bed in the 3MF of ${options}`, () => {
    const report = slicer("--info", model(options, "3mf"));
    assert.equal(report.match(/manifold = yes/g)?.length, parts);
    assert.deepEqual(figures(report, "min_z"), Array(parts).fill(0));
    assert.ok(Math.abs(figures(report, "size_x")[0] - width) < 0.01, report);
  });

  test(`Khronos's validator has no remark on the glTF of ${options}`, async () => {
    const { issues, info } = await validateBytes(new Uint8Array(readFileSync(model(options, "glb"))));
    assert.deepEqual(issues.messages, []);
    assert.deepEqual([info.drawCallCount, info.materialCount], [4, 4]);
  });
}

test("PrusaSlicer slices a set as it lies", () => {
  const gcode = join(folder, "set.gcode");
  slicer("--export-gcode", "--dont-arrange", "--output", gcode, model("--board 3x2x2,3", "3mf"));
  assert.ok(figures(readFileSync(gcode, "utf8"), "filament used \\[cm3\\]")[0] > 20);
});
