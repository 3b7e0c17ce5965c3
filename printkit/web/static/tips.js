// What a teacher might not expect of the kit, each with the button that changes it.

import { button, byId, element } from "./common.js";
import { written } from "./fields.js";
import { notify } from "./notices.js";
import * as settings from "./settings.js";
import { say, withCommas } from "./words.js";
import * as work from "./work.js";

const PART = { "class.only": "kit.pupil", "unit.only": "kit.lesson" };

const tip = () => element("p", { className: "tip" });
const worded = (fact, action, act) => [say(fact), " ", button(say(action), act)];

/** For a class whose kit was not begun as a lesson. */
export function thriftTip() {
  const thrifty = () => {
    const { jobs, thrift } = settings.site;
    const values = thrift.map((key) => [key, settings.valueIn(jobs[settings.game()].lesson, key)]);
    return values.filter(([key, value]) => value !== undefined && !(settings.isUnit() && key.startsWith("setups.")));
  };
  const accept = () => {
    settings.setAll(Object.fromEntries(thrifty()));
    notify(say("notice.thrift"), work.undo);
  };
  const node = tip();
  node.append(...worded("kit.thrift", "kit.use_thrift", accept));
  const show = () => {
    const makesCards = settings.materials().includes("deck");
    const saving = /^(yes|true)$/i.test(settings.get("printer.save_paper"));
    node.hidden = saving || !makesCards || !(settings.get("class.roster") || settings.get("class.size") > 4);
  };
  return { node, show };
}

/** The button stays the same one, so that it keeps the focus. */
export function oneSetTip() {
  const [node, fact] = [tip(), element("span")];
  const change = button("", () => settings.serveClass(settings.setsClassAside()));
  node.append(fact, " ", change);
  const show = () => {
    const aside = settings.setsClassAside();
    node.hidden = !settings.mayServeClass();
    fact.textContent = say(aside ? "kit.one_set" : "kit.class_set");
    change.textContent = say(aside ? "kit.make_class_set" : "kit.make_one_set");
  };
  return { node, show };
}

/** A changed list makes new groups, which the sheets that were printed would not match. */
export function groupsTip() {
  const node = tip();
  node.append(...worded("kit.new_groups", "kit.keep_groups", () => settings.set("class.keep_groups", work.state().downloaded.groups)));
  const show = () => {
    const [{ downloaded }, roster] = [work.state(), settings.get("class.roster")];
    const sameJob = downloaded?.game === settings.game() && downloaded.job === settings.job();
    node.hidden = !sameJob || !roster || roster === downloaded.roster || settings.get("class.keep_groups") === downloaded.groups;
  };
  return { node, show };
}

/** The choice of one pupil or lesson is folded away, and outlasts a visit. */
export function showPart() {
  const named = ([key, phrase]) => written(settings.get(key)).replace(/^\d+$/, (number) => say(phrase, { number }));
  const parts = Object.entries(PART).map(named).filter(Boolean);
  const whole = () => settings.setAll(Object.fromEntries(Object.keys(PART).map((key) => [key, ""])));
  byId("part").hidden = !parts.length;
  byId("part").replaceChildren(say("kit.only_part", { parts: withCommas(parts) }), " ", button(say("kit.whole_kit"), whole));
}
