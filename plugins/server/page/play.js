// The players' page.

import { Connection } from "./connection.js";
import { button, byId, element, languageName } from "./dom.js";
import { commandLine } from "./line.js";
import { centreMap, drawMap } from "./map.js";

const KEPT_ENTRIES = 2000;
const [transcript, input] = [byId("transcript"), byId("line")];

let page = { labels: { reconnecting: "The server is down, full, or does not accept this address. Trying again…" } };
let prompt = null;
let places = [];
/** Whether this connection has yet to say who it is. */
let isNew = true;
/** How many messages still lack the prompt that ends their reply. */
let unanswered = 0;
/** Whether the reader is at the end of the transcript, and so wants to be kept there. */
let follows = true;

const isAtEnd = () => transcript.scrollHeight - transcript.scrollTop - transcript.clientHeight < 60;

function scrollToEnd() {
  [transcript.scrollTop, follows] = [transcript.scrollHeight, true];
}

// Each tab can be another player. A study's game belongs to the browser, so that it outlasts a tab.
const storage = () => (page.mode === "study" ? localStorage : sessionStorage);
const tokenKey = () => `wordglass ${location.pathname} ${page.mode}`;

const connection = new Connection({
  opened() {
    [isNew, unanswered, places] = [true, 0, []];
    byId("status").textContent = "";
  },
  received(messages) {
    const last = transcript.lastElementChild;
    for (const message of messages) {
      const [kind] = Object.keys(message);
      handlers[kind](message[kind], message);
    }
    // A reply that is taller than the window is read from its start.
    const first = last?.isConnected ? last.nextElementSibling : transcript.firstElementChild;
    const isReplay = messages.some((message) => message.typed);
    if (isReplay) scrollToEnd();
    else if (follows && first) transcript.scrollTop = first.offsetTop - 8;
    follows = isAtEnd();
  },
  lost() {
    if (unanswered > 0 && prompt === "line") addEntry("server", page.labels.unanswered);
    unanswered = 0;
    byId("status").textContent = page.labels.reconnecting;
  },
});

const handlers = {
  page(given) {
    page = given;
    document.documentElement.lang = page.language;
    document.title = byId("title").textContent = page.title;
    for (const it of document.querySelectorAll("[data-label]")) it.textContent = page.labels[it.dataset.label];
    for (const it of document.querySelectorAll("[data-name]")) it.ariaLabel = page.labels[it.dataset.name];
    const option = (tag) => element("option", { value: tag, lang: tag }, languageName(tag));
    byId("language").replaceChildren(...page.languages.map(option));
    byId("language").value = page.language;
    byId("language").hidden = page.languages.length < 2;
    // A study's welcome is sent again with each connection.
    if (isNew && page.mode === "study") handlers.clear();
  },
  prompt(kind) {
    unanswered = Math.max(0, unanswered - 1);
    if (isNew) introduce();
    else if (kind !== "lobby" || unanswered === 0) showPrompt(kind);
  },
  token(token) {
    if (token) storage().setItem(tokenKey(), token);
    else storage().removeItem(tokenKey());
  },
  text(spans, { answers, from_server }) {
    if (spans.length === 0) return;
    // Only the newest names are tab stops, or there would be thousands.
    if (spans.some((span) => span.link)) {
      for (const old of transcript.querySelectorAll('[tabindex="0"]')) old.tabIndex = -1;
    }
    addEntry(from_server ? "server" : null, ...spans.map(span));
    if (answers.length > 0) {
      byId("answers").replaceChildren(...answers.map((answer) => button(answer, () => play(answer))));
    }
  },
  typed(line) {
    addEntry("typed", line);
    dropAnswers();
  },
  clear() {
    transcript.replaceChildren();
    follows = true;
  },
  map({ places: changed, here }) {
    for (const place of changed) places[place.index] = place;
    byId("map").hidden = byId("show-map").hidden = false;
    drawMap(places, here, page.labels, play);
  },
  close(parting) {
    if (parting !== "final") return;
    connection.close();
    showPrompt(null);
  },
};

function introduce() {
  const token = storage().getItem(tokenKey());
  isNew = false;
  send({ prefers: [localStorage.getItem("wordglass language") ?? [], navigator.languages].flat() });
  if (token) send({ resume: token });
}

function showPrompt(kind) {
  const [was, isPlaying] = [prompt, kind === "line" || kind === "secret"];
  prompt = kind;
  byId("login").hidden = kind !== "lobby" || page.mode !== "shared";
  byId("begin").hidden = kind !== "lobby" || page.mode !== "study";
  byId("play").hidden = !isPlaying;
  byId("leave").hidden = kind !== "line" || page.mode !== "shared";
  byId("again").hidden = kind !== null;
  byId("language").disabled = kind === null || kind === "secret";
  input.type = kind === "secret" ? "password" : "text";
  if (isPlaying) byId("login").reset();
  else byId("map").hidden = byId("show-map").hidden = true;
  if (!isPlaying) dropAnswers();
  if (kind !== was) document.querySelector("main > form:not([hidden]) :is(input, button), #again:not([hidden])")?.focus();
}

/** Takes the answers away, and keeps the focus from being lost with them. */
function dropAnswers() {
  if (byId("answers").contains(document.activeElement) && matchMedia("(pointer: fine)").matches) input.focus();
  byId("answers").replaceChildren();
}

function span({ words, style, link }) {
  if (!link) return element("span", { class: style }, words);
  const made = element("span", { class: `link ${style ?? ""}`, role: "button", tabindex: 0 }, words);
  const use = () => {
    if (prompt !== "line") return;
    if (!input.value.trim()) return play(link);
    input.value = `${input.value.trimEnd()} ${words} `;
    input.focus();
  };
  made.addEventListener("click", use);
  made.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    use();
  });
  return made;
}

function addEntry(kind, ...parts) {
  transcript.append(element("p", { class: kind, lang: page.language }, ...parts));
  if (transcript.childElementCount > KEPT_ENTRIES) transcript.firstChild.remove();
}

function send(message) {
  const isSent = connection.send(message);
  unanswered += isSent;
  return isSent;
}

/** Tells whether the line was sent. */
function play(line) {
  const isTooLong = new TextEncoder().encode(line).length > page.limit;
  const isReady = !isNew && (prompt === "secret" || line.trim());
  const isSent = !isTooLong && isReady && send({ line });
  if (isTooLong) addEntry("server", page.labels["too-long"]);
  if (isSent && prompt === "line") {
    handlers.typed(line);
    remember(line);
  }
  scrollToEnd();
  return isSent;
}

const remember = commandLine(input, play);

transcript.addEventListener("scroll", () => (follows = isAtEnd()));
// A phone's keyboard, the answers and the map all take room from the transcript.
new ResizeObserver(() => follows && scrollToEnd()).observe(transcript);

byId("login").addEventListener("submit", (event) => {
  event.preventDefault();
  handlers.clear();
  send({ [event.submitter.value]: Object.fromEntries(new FormData(event.target)) });
});
byId("begin").addEventListener("submit", (event) => {
  event.preventDefault();
  if (unanswered === 0) send({ line: "begin" });
});
byId("language").addEventListener("change", ({ target }) => {
  localStorage.setItem("wordglass language", target.value);
  send({ line: `language ${target.value}` });
  scrollToEnd();
});
byId("show-map").addEventListener("click", ({ target }) => {
  target.ariaExpanded = target.ariaExpanded !== "true";
  centreMap();
});
byId("leave").addEventListener("click", () => send({ line: "quit" }));
byId("again").addEventListener("click", () => connection.open());
