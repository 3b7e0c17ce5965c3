// What every tool on the page uses: elements, requests and messages.

export const byId = (id) => document.getElementById(id);

/** An element. Children that are strings become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children);
  return made;
}

/** The server's answer, which has `errors` if anything went wrong. */
export async function ask(path, body, method = body ? "POST" : "GET") {
  const json = body && !(body instanceof FormData);
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      body: json ? JSON.stringify(body) : body,
      headers: json ? { "Content-Type": "application/json" } : {},
    });
    return await response.json();
  } catch {
    return { errors: [{ key: "", message: "printkit does not answer. Is it still running?" }] };
  }
}

export function send(path, file) {
  const body = new FormData();
  body.append("file", file);
  return ask(path, body);
}

export function message(text, kind = "error") {
  const lead = element("strong", {}, kind === "error" ? "Problem: " : "Check: ");
  return element("p", { className: `message ${kind}` }, lead, text);
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
