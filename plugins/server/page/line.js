// The command line: its history, and its care for input methods.

const KEPT = 200;

/** `send` tells whether it took the line. Gives the means to add a line to the history. */
export function commandLine(input, send) {
  const history = [];
  let position = 0;
  let draft = "";
  let isMethodKey = false;

  input.addEventListener("keydown", (event) => {
    // While Japanese is being composed, Enter and the arrows choose among words. Safari has ended
    // the composition by the time of that Enter, and marks it only by the key code.
    isMethodKey = event.isComposing || event.keyCode === 229;
    setTimeout(() => (isMethodKey = false));
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (isMethodKey || !step || input.type === "password") return;
    event.preventDefault();
    if (position === history.length) draft = input.value;
    position = Math.max(0, Math.min(history.length, position + step));
    input.value = history[position] ?? draft;
  });

  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isMethodKey && send(input.value)) input.value = "";
    input.focus();
  });

  return (line) => {
    if (line !== history.at(-1)) history.push(line);
    history.splice(0, history.length - KEPT);
    position = history.length;
  };
}
