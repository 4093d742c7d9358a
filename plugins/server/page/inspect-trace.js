// Lays a trace out as the pipeline's diagram: down the left, through the core, and up the right.

import { element } from "./dom.js";

const WAY_IN = ["objectifier", "cultural", "environmental", "analyser"];
const WAY_OUT = ["object_view", "environmental", "cultural", "lexical_view"];

/** One diagram for each clause of the line. */
export function drawTrace({ line, observers }) {
  const passes = observers.map(({ trace }) => split(trace));
  const texts = observers.map(({ trace }) => trace.find((it) => it.stage === "textual_view")?.value ?? "");
  const card = (title, value, kind = "", names = "") => {
    const heading = element("h3", {}, title, " ", element("span", {}, names));
    const body = value === undefined ? [] : [show(value, kind)];
    return element("div", { class: `stage ${kind} ${value === undefined ? "idle" : ""}` }, heading, ...body);
  };
  const stage = (arrow, slot, seat, value, kind) => {
    const names = observers[seat].stages.filter((it) => it.slot === slot).map((it) => it.name);
    return card(`${arrow} ${slot.replace("_", " ")}`, value, kind, names.join(", "));
  };
  const both = (slot, values, kind = "") => {
    const differs = JSON.stringify(values[0]) !== JSON.stringify(values[1]);
    return values.map((value, seat) => stage("↑", slot, seat, value, `out ${kind} ${seat && differs ? "differs" : ""}`));
  };
  const [first, second] = observers.map(({ actor, locale }) => `${actor} (${locale})`);
  const head = [
    element("h2", {}, `In, from ${first}`),
    element("h2", {}, `Out, to ${first}`),
    element("h2", {}, `Out, to ${second} `, element("small", {}, "shaded where it differs")),
    card("↓ text", line ?? undefined, "prose", line === null ? "none typed yet" : ""),
    ...both("textual_view", texts, "prose"),
  ];
  const diagrams = passes[0].map((pass, index) => {
    const rows = WAY_IN.map((slot, row) => {
      const out = WAY_OUT.at(-1 - row);
      return [stage("↓", slot, 0, pass.in[slot], "in"), ...both(out, passes.map((own) => own[index]?.out[out]))];
    });
    return [...rows.flat(), stage("→", "core", 0, pass.core, "core")];
  });
  diagrams[0] = [...head, ...(diagrams[0] ?? [])];
  return diagrams.map((cards) => element("div", { class: "pass" }, ...cards));
}

/** Both traces have the same way in, so they are split at the same places. */
function split(trace) {
  const passes = [];
  let isOut = false;
  for (const { stage, value } of trace.filter((it) => it.stage !== "textual_view")) {
    isOut = stage.endsWith("_view") || (isOut && WAY_OUT.includes(stage));
    if (stage === "objectifier" || passes.length === 0) passes.push({ in: {}, out: {} });
    const pass = passes.at(-1);
    if (stage === "core") pass.core = [pass.core ?? [], value].flat();
    else if (isOut) pass.out[stage] = [...(pass.out[stage] ?? []), ...value];
    else pass.in[stage] = value;
  }
  return passes;
}

function show(value, kind) {
  const lines = [value].flat().flatMap((it) => {
    const { events, ...rest } = it;
    return events ? [rest, ...events] : [it];
  });
  const prose = kind.includes("prose") ? "prose" : "";
  return element("div", { class: `value ${prose}`, tabindex: 0 }, ...lines.map((it) => element("div", {}, ...inline(it))));
}

function inline(value) {
  if (Array.isArray(value)) return value.map((it) => element("span", { class: "piece" }, ...inline(it)));
  if (typeof value !== "object" || value === null) return [String(value)];
  const fields = Object.entries(value).filter(([, it]) => it !== "" && it?.length !== 0);
  return fields.flatMap(([key, it]) => [element("span", { class: "key" }, `${key} `), ...inline(it), "  "]);
}
