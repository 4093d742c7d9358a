"use strict";
// Whatever an agent or a world wrote enters the page only as text.
const PAGE = 25;
const byId = (id) => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const episodes = index.episodes.map(([cell, seed, ending, score, steps, stages], number) => {
  const [task, pipeline, agent] = index.cells[cell];
  const id = [task, pipeline, agent, seed].join("/");
  return { number, id, task, pipeline, agent, seed, ending, score, steps, stages };
});
let matching = episodes, start = 0, chosen = null;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function filter() {
  const wanted = [...new FormData(byId("filters"))].filter(([, value]) => value.trim());
  const fits = (episode, [name, value]) =>
    name === "stage" ? episode.stages.includes(value) : episode[name].trim() === value.trim();
  matching = episodes.filter((episode) => wanted.every((pair) => fits(episode, pair)));
  list(0);
}

function list(from) {
  start = from;
  const shown = matching.slice(start, start + PAGE);
  byId("list").replaceChildren(...shown.map(row));
  byId("range").textContent = shown.length
    ? `${start + 1} to ${start + shown.length} of ${matching.length}`
    : "No episode fits.";
  byId("previous").disabled = start === 0;
  byId("next").disabled = start + PAGE >= matching.length;
}

function row(episode) {
  const link = element("a", "", episode.id);
  link.href = "#" + encodeURI(episode.id);
  return element("tr", episode === chosen ? "chosen" : "",
    element("td", "", link), element("td", "", episode.ending),
    element("td", "number", episode.score), element("td", "number", episode.steps));
}

async function unpack(episode) {
  const packed = atob(byId("batch-" + Math.floor(episode.number / index.batch)).textContent);
  const bytes = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]);
  const batch = await new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();
  return batch[episode.number % index.batch];
}

async function show(episode) {
  chosen = episode;
  list(start);
  const { opening, steps, error } = await unpack(episode);
  if (chosen !== episode) return;
  const tag = (actor) => (Object.keys(opening).length > 1 ? `[${actor}] ` : "");
  const read = (texts, className) =>
    Object.entries(texts).map(([actor, text]) => element("p", className, tag(actor), text));
  const step = ([actor, command, reply, text, others, outcome, stage, reason]) =>
    element("div", "step " + outcome,
      element("div", "text faint", reply),
      element("div", "text command", tag(actor), "> ", command),
      element("div", "text", text),
      element("div", "verdict", stage ? [outcome, stage, reason].filter(Boolean).join(" · ") : ""),
      ...read(others, "text faint"));
  byId("transcript").replaceChildren(
    element("h3", "", episode.id), ...read(opening, "text"), ...steps.map(step),
    element("p", error ? "text warning" : "faint", error ?? `Ending: ${episode.ending}`));
  byId("transcript").scrollTop = 0;
}

const linked = () => episodes.find((episode) => "#" + encodeURI(episode.id) === location.hash);
byId("filters").oninput = filter;
byId("filters").onsubmit = (event) => event.preventDefault();
byId("previous").onclick = () => list(start - PAGE);
byId("next").onclick = () => list(start + PAGE);
window.onhashchange = () => linked() && show(linked());
filter();
if (linked()) {
  start = Math.floor(Math.max(0, matching.indexOf(linked())) / PAGE) * PAGE;
  byId("transcripts").scrollIntoView();
}
show(linked() ?? episodes[0]);
