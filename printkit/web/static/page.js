// Starts the page, and shows the tool that the address names.

import { ask, byId } from "./common.js";
import { startKit } from "./kit.js";
import { showProblems } from "./problems.js";
import { startRandomizer } from "./randomizer.js";
import { startStuckTable } from "./stuck.js";

function showTool() {
  const tools = [...document.querySelectorAll("[data-tool]")];
  const shown = tools.find((tool) => `#${tool.dataset.tool}` === location.hash) ?? tools[0];
  tools.forEach((tool) => (tool.hidden = tool !== shown));
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${shown.dataset.tool}` ? "page" : "false");
  }
  if (shown.contains(byId("deal")) && !byId("dealt").firstChild) byId("deal").requestSubmit();
}

const site = await ask("start");
if (site.errors) showProblems(site);
else startKit(site);
startRandomizer();
startStuckTable(site.games ?? {});
addEventListener("hashchange", showTool);
showTool();
