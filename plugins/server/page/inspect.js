// The inspector's controls. The server keeps the game, and this page what is asked of each observer.

import { byId, element, languageName, socketAt } from "./dom.js";
import { drawTrace } from "./inspect-trace.js";
import { commandLine } from "./line.js";

const LISTS = { cultural: "Cultural", environmental: "Environmental", repairs: "Repairs" };
const socket = socketAt("inspect-socket");

/** What the server has accepted, and what it has yet to answer. */
let accepted = [0, 1].map(() => ({ with: [], without: [] }));
const asked = [];
let latest = null;

socket.addEventListener("open", () => {
  socket.send(location.hash.slice(1));
  ask();
});
socket.addEventListener("close", () => {
  byId("error").textContent ||= "The connection is lost. Open the address that the server printed.";
});
socket.addEventListener("message", ({ data }) => {
  const [reply, observers] = [JSON.parse(data), asked.shift()];
  byId("error").textContent = reply.error ?? "";
  if (!reply.error) [latest, accepted] = [reply, observers];
  if (latest) draw(latest);
});
addEventListener("hashchange", () => location.reload());

function ask(step, change = () => {}) {
  const observers = structuredClone(asked.at(-1) ?? accepted);
  change(observers);
  asked.push(observers);
  socket.send(JSON.stringify({ observers, step }));
}

function draw(reply) {
  const focused = document.activeElement.id;
  const opened = [...document.querySelectorAll("details[open]")].map((it) => it.id);
  byId("world").textContent = `${reply.world}, a private copy`;
  byId("live").hidden = !reply.can_copy;
  byId("back").disabled = reply.lines.length === 0;
  byId("observers").replaceChildren(...reply.observers.map((_, seat) => controls(reply, seat)));
  byId("mirror").replaceChildren(...drawTrace(reply));
  const facts = (list, kind) => list.map((fact) => element("div", { class: kind }, fact.join(" ")));
  const changes = [...facts(reply.removed, "removed"), ...facts(reply.added)];
  byId("state").replaceChildren(
    element("h2", {}, "What changed in the true state"),
    element("div", { class: "value" }, ...(changes.length ? changes : ["nothing"])),
    folded("facts", "All of the true state", reply.facts.map((fact) => fact.join(" ")).join("\n")),
    folded("lines", "The lines so far", reply.lines.join("\n")),
  );
  for (const id of opened) byId(id).open = true;
  byId(focused)?.focus();
}

function controls(reply, seat) {
  const observer = reply.observers[seat];
  const change = (edit) => ask(undefined, (observers) => edit(observers[seat]));
  const choice = (key, label, options) => {
    const all = options.map(([value, name]) => element("option", { value }, name));
    const select = element("select", { id: `${key}-${seat}`, "aria-label": label }, ...all);
    select.value = observer[key];
    select.addEventListener("change", () => change((own) => (own[key] = select.value)));
    return select;
  };
  const toggle = ({ name, summary }) => {
    const box = element("input", { type: "checkbox", id: `${name}-${seat}` });
    box.checked = observer.stages.some((stage) => stage.name === name);
    box.addEventListener("change", () => change((own) => switchStage(own, name, box.checked)));
    return element("label", { class: "switch", title: summary }, box, name);
  };
  const list = ([slot, title]) => {
    const all = [...reply.filters, ...observer.stages].filter((stage) => stage.slot === slot);
    const once = all.filter((stage, index) => all.findIndex((it) => it.name === stage.name) === index);
    return element("div", { class: "row" }, element("h3", {}, title), ...once.map(toggle));
  };
  const hint = "Add: noise:percent=80";
  const adder = element("form", {}, element("input", { id: `add-${seat}`, placeholder: hint, "aria-label": "A stage to add" }));
  adder.addEventListener("submit", (event) => {
    event.preventDefault();
    const stage = adder.firstChild.value.trim();
    if (!stage) return;
    change((own) => {
      own.with.push(stage);
      own.without = own.without.filter((name) => name !== stage.split(":")[0]);
    });
  });
  return element(
    "fieldset",
    {},
    element("legend", {}, seat === 0 ? "Who types" : "Who is compared"),
    element(
      "div",
      { class: "row" },
      choice("actor", "Character", reply.characters.map(({ id, name }) => [id, name ?? id])),
      choice("locale", "Locale", reply.languages.map((tag) => [tag, `${tag} · ${languageName(tag)}`])),
      adder,
    ),
    ...Object.entries(LISTS).map(list),
    folded(`toml-${seat}`, "As a pipeline file", observer.toml),
  );
}

/** A stage that is switched back on has the options that it had. */
function switchStage(own, name, isOn) {
  if (!isOn) own.without.push(name);
  else if (own.without.includes(name)) own.without = own.without.filter((other) => other !== name);
  else own.with.push(name);
}

function folded(id, title, text) {
  return element("details", { id }, element("summary", {}, title), element("pre", {}, text));
}

const remember = commandLine(byId("line"), (line) => {
  ask({ line });
  remember(line);
  return true;
});
const restart = (step) => ask(step, (observers) => observers.forEach((own) => delete own.actor));
byId("back").addEventListener("click", () => ask("back"));
byId("new").addEventListener("click", () => restart("new_game"));
byId("live").addEventListener("click", () => restart("live"));
