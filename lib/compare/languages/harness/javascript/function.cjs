// Loads a solution as LeetCode would, and calls it. See ../README.md.
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");
const loading = require("./loading.cjs");

// A solution may declare names that hide these.
const { process, BigInt, Buffer, Error, JSON, Object, RegExp } = globalThis;
const { SOURCE, NOT_A_SOLUTION, THREW, describe, giveUp, inert } = loading;
const TEST_FUNCTIONS = "describe it test expect assert before after beforeEach afterEach";
const MILLISECONDS_TO_LOAD = 5000;
const [OWNER, FUNCTION] = process.argv.slice(3);
const PATTERN = FUNCTION.replace(/\$/g, "\\$&");

let isLoaded = false;
let loadingError = null;

globalThis.laddersHarness = {
  solve: null,
  caught(error) {
    if (isLoaded) throw error;
    loadingError ??= error;
  },
};

// So that a function which is made inside a block is handed over.
function capturing(script) {
  const assigned = new RegExp(`\\b(?:var|let|const) +${PATTERN} *=`, "g");
  const declared = new RegExp(`(?<![=(,:]\\s*|(?:async|return) +)\\bfunction +${PATTERN}\\b`, "g");
  return script
    .replace(assigned, "$& laddersHarness.solve =")
    .replace(declared, (text) => `;laddersHarness.solve = ${FUNCTION}; ${text}`);
}

// So that loading goes on past a call that fails, if that is a line of its own at the margin.
// The body of an `if` or a loop is left alone, since braces could change what it holds.
function forgiving(script) {
  const guarded = "try { $& } catch (error) { laddersHarness.caught(error); }";
  const call = /^(?<!(?:\b(?:if|for|while) *\(.*\)|\belse)\s*)[\w$.]+\(.*\);[ \t\r]*$/gm;
  return script.replace(call, guarded);
}

// Those changes are made without parsing, so each is kept only if the result compiles.
function compile(script) {
  let fault;
  for (const text of [forgiving(capturing(script)), capturing(script), script]) {
    try {
      return new vm.Script(text, { filename: SOURCE });
    } catch (error) {
      fault = error;
    }
  }
  giveUp(NOT_A_SOLUTION, describe(fault));
}

function defineGlobals(script) {
  const missing = (name) => inert(`cannot find ${name}`, () => isLoaded);
  const { queues, names } = loading.prepareModules(script, missing);
  for (const name of TEST_FUNCTIONS.split(" ")) globalThis[name] = missing(name);
  Object.assign(globalThis, queues, names, { _: names.require("lodash") });
}

// As a script, what it declares can be reached even if its own tests then throw, exit or hang.
function load() {
  const script = loading.readScript();
  const compiled = compile(script);
  defineGlobals(script);
  process.exit = () => {
    throw new Error("it called process.exit");
  };
  try {
    compiled.runInThisContext({ timeout: MILLISECONDS_TO_LOAD });
  } catch (error) {
    loadingError ??= error;
  }
  isLoaded = true;
}

function valueOf(expression) {
  try {
    return vm.runInThisContext(expression);
  } catch {
    return undefined;
  }
}

function methodOf(owner) {
  if (typeof owner?.[FUNCTION] === "function") return (...given) => owner[FUNCTION](...given);
  if (typeof owner !== "function") return null;
  // A field is made by the constructor, and shows only in its text.
  if (!owner.prototype?.[FUNCTION] && !new RegExp(`\\b${PATTERN}\\s*=`).test(owner)) return null;
  return (...given) => new owner()[FUNCTION](...given);
}

function find(owner) {
  const free = owner ? null : valueOf(FUNCTION);
  if (typeof free === "function") return free;
  const exported = ["module.exports", "exports.default"].map(valueOf);
  const solve =
    [valueOf(owner || "Solution"), ...exported].map(methodOf).find((method) => method) ??
    exported.find((value) => typeof value === "function") ??
    globalThis.laddersHarness.solve;
  if (solve) return solve;
  if (loadingError) giveUp(THREW, describe(loadingError));
  giveUp(NOT_A_SOLUTION, `${SOURCE} defines no ${FUNCTION}`);
}

function* commands() {
  const buffer = Buffer.alloc(65536);
  let unfinished = "";
  for (let size; (size = fs.readSync(4, buffer)) > 0; ) {
    const lines = buffer.toString("latin1", 0, size).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield* lines;
  }
}

function reply(answer) {
  const isNumber = typeof answer === "number" || typeof answer === "bigint";
  const text = isNumber ? answer : util.inspect(answer).replace(/\s+/g, " ").slice(0, 200);
  fs.writeSync(3, `${text}\n`);
}

function nanosecondsQueued() {
  try {
    return BigInt(fs.readFileSync("/proc/thread-self/schedstat", "latin1").split(" ")[1]);
  } catch {
    return 0n;
  }
}

function copyOf(value) {
  if (typeof value === "number") return value;
  return typeof value[0] === "object" ? value.map((row) => row.slice()) : value.slice();
}

function timePasses(solve, passes, kept, answers) {
  const queued = nanosecondsQueued();
  const start = process.hrtime.bigint();
  for (let pass = 0; pass < passes; ++pass) {
    for (let i = 0; i < kept.length; ++i) answers[i] = solve(...kept[i].map(copyOf));
  }
  return process.hrtime.bigint() - start - (nanosecondsQueued() - queued);
}

function serve(solve) {
  const kept = [];
  const answers = [];
  fs.writeSync(3, "ready\n");
  for (const line of commands()) {
    const [command, ...words] = line.split(" ");
    const given = words.map((word) => JSON.parse(word));
    if (command === "solve") reply(solve(...given));
    if (command === "keep") kept.push(given);
    if (command === "time") reply(timePasses(solve, given[0], kept, answers));
    if (command === "recall") {
      answers.splice(0).forEach(reply);
      kept.length = 0;
    }
  }
}

try {
  load();
  serve(find(OWNER));
  loading.exit(0);
} catch (error) {
  // A name is missing, most likely, because the line that would have made it was not reached.
  const isBlamed = loadingError && error?.name === "ReferenceError";
  giveUp(THREW, describe(error) + (isBlamed ? `; while loading, ${describe(loadingError)}` : ""));
}
