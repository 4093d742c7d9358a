// Everything that the pages show is built here, from text nodes. No string is ever read as HTML.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, click) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", click);
  return made;
}

/** A WebSocket beside this page, wherever a proxy has put it. */
export function socketAt(name) {
  const address = new URL(name, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/** A language's name in that language. */
export function languageName(tag) {
  return new Intl.DisplayNames([tag], { type: "language", languageDisplay: "standard" }).of(tag);
}

function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}
