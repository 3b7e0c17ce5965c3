// How the kit looks: its theme, its colours, and whether the printer has any.

import { button, element, radio } from "./common.js";
import { file } from "./fields.js";
import { notify } from "./notices.js";
import * as settings from "./settings.js";
import { cardName, optionName, say } from "./words.js";
import { undo } from "./work.js";

const GREY = "mono";
const theme = () => settings.get("theme") ?? "classic";

export function themes(field) {
  const game = settings.game();
  const tiles = settings.site.forms[game].themes.map(({ name }) => {
    const picture = element("img", { src: `api/themes/${game}/${name}.png`, alt: "", loading: "lazy" });
    return radio("theme", name, () => settings.set("theme", name), picture, optionName(game, "theme", name));
  });
  const own = file(field, say("kit.own_theme"));
  const show = () => {
    tiles.forEach(({ control }) => (control.checked = control.value === theme()));
    own.show();
  };
  return { parts: [element("div", { className: "tiles" }, ...tiles), ...own.parts], show, grouped: true };
}

/** It chooses the theme, so the files themselves are in black and white. */
export function ink() {
  const options = [element("option", { value: "classic" }, say("kit.in_colour")), element("option", { value: GREY }, say("kit.in_grey"))];
  const onchange = () => {
    const was = theme();
    settings.set("theme", select.value);
    if (![GREY, "classic"].includes(was)) notify(say("notice.style_replaced", { name: optionName(settings.game(), "theme", was) }), undo);
  };
  const select = element("select", { id: "ink", onchange }, ...options);
  const node = element("div", { className: "field" }, element("label", { htmlFor: "ink" }, say("kit.colour")), select);
  return { node, show: () => (select.value = theme() === GREY ? GREY : "classic") };
}

/** The swatches follow the build, since the theme decides which colours there are. */
export function colors(field) {
  const swatches = element("div", { className: "swatches" });
  const inputs = new Map();
  const show = (about, typing) => {
    for (const [name, value] of Object.entries(about?.colors ?? {})) {
      if (!inputs.has(name)) {
        inputs.set(name, element("input", { type: "color", oninput: ({ target }) => settings.set(`${field.key}.${name}`, target.value, true) }));
        swatches.append(element("label", {}, inputs.get(name), cardName(settings.game(), name)));
      }
      const own = String(settings.get(`${field.key}.${name}`));
      if (!typing || inputs.get(name) !== document.activeElement) inputs.get(name).value = /^#[0-9a-f]{6}$/i.test(own) ? own : value;
    }
  };
  return { parts: [swatches, button(say("kit.theme_colours"), () => settings.reset(field.key))], show, grouped: true };
}
