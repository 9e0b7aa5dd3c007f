// Writes bot/datetime/data/cldr.yaml and places.yaml. Run it from the repository's root:
//
//   npm install --prefix /tmp/cldr cldr-core@48 cldr-dates-full@48 cldr-units-full@48
//   node scripts/cldr.mjs /tmp/cldr/node_modules /usr/share/zoneinfo/zone.tab
import fs from "node:fs";

const [modules, zoneTab] = process.argv.slice(2);
const tags = "en id de es fr it nl pl pt-BR sv vi tr ru uk hi th ja ko zh-CN zh-TW".split(" ");
const cldrTag = (tag) => ({ "pt-BR": "pt", "zh-CN": "zh", "zh-TW": "zh-Hant" })[tag] ?? tag;
const json = (path) => JSON.parse(fs.readFileSync(`${modules}/${path}.json`));
const load = (pkg, tag, file) => json(`cldr-${pkg}-full/main/${cldrTag(tag)}/${file}`).main[cldrTag(tag)];
const header = "# Written by scripts/cldr.mjs from Unicode CLDR 48 (see NOTICE). Do not edit.\n";
const week = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

// list joins spellings, each once.
const list = (words) => [...new Set(words.filter(Boolean).map((w) => w.replace(/\s+/g, " ").trim().toLowerCase()))].filter(Boolean).join("|");
// widths gives a name in each context and width, but for single letters.
const widths = (names, key) => Object.values(names).flatMap((c) => [c.wide, c.abbreviated, c.short].map((w) => w?.[key]));

function wordsOf(tag) {
  const calendar = load("dates", tag, "ca-gregorian").dates.calendars.gregorian;
  const { fields } = load("dates", tag, "dateFields").dates;
  const { units } = load("units", tag, "units");
  const field = (name, key) => [fields[name]?.[key], fields[`${name}-short`]?.[key]];
  const days = [0, 1, 2].map((n) => list(field("day", `relative-type-${n}`)));
  const words = {
    month: Array.from({ length: 12 }, (_, m) => list(widths(calendar.months, m + 1))).join("; "),
    weekday: week.map((d) => list([...widths(calendar.days, d), ...field(d, "relative-type-0")])).join("; "),
    next_weekday: week.map((d) => list(field(d, "relative-type-1"))).join("; "),
    day: days.join("; "),
  };

  // A pattern such as "in {0} hours" gives a word for "in" and one for the unit.
  const before = [];
  words.unit = ["minute", "hour", "day", "week"].map((unit) => {
    const waits = field(unit, "relativeTime-type-future").flatMap(Object.values).map((p) => p.split("{0}"));
    const lengths = [units.long, units.short].flatMap((u) => Object.entries(u[`duration-${unit}`]))
      .filter(([key, pattern]) => key.includes("unitPattern-count") && pattern.startsWith("{0}"));
    before.push(...waits.map((w) => w[0]));
    return list([...waits.map((w) => w[1]), ...lengths.map(([, pattern]) => pattern.slice(3))]);
  }).join("; ");
  words.in = list(before);

  const rules = json("cldr-core/supplemental/dayPeriods").supplemental.dayPeriodRuleSet;
  const periods = { am: { _from: "0", _before: "12" }, pm: { _from: "12", _before: "24" }, ...(rules[cldrTag(tag)] ?? rules[tag.split("-")[0]]) };
  for (const [name, rule] of Object.entries(periods)) {
    // German and Spanish have one word for morning and tomorrow. Alone, it is tomorrow.
    const names = list(widths(calendar.dayPeriods, name)).split("|").filter((w) => !days[1].split("|").includes(w));
    const from = parseInt(rule._from ?? rule._at), key = `period ${from}-${rule._at ? from + 1 : parseInt(rule._before)}`;
    words[key] = list([words[key], ...names]);
    if (rule._at) words[name] = list([calendar.dayPeriods["stand-alone"].wide[name]]);
  }
  return words;
}

fs.writeFileSync("bot/datetime/data/cldr.yaml", header + tags.map((tag) =>
  `${tag}:\n` + Object.entries(wordsOf(tag)).filter(([, w]) => w).map(([kind, w]) => `  ${kind}: ${JSON.stringify(w)}\n`).join("")).join(""));

// Each zone is named by its country, in English and in the country's language, and by its city in that language.
fs.writeFileSync("bot/datetime/data/places.yaml", header + fs.readFileSync(zoneTab, "utf8").split("\n").filter((row) => /^[A-Z]/.test(row)).map((row) => {
  const [country, , zone] = row.split("\t");
  const spoken = new Intl.Locale(`und-${country}`).maximize();
  const tag = tags.find((t) => t === `zh-${country}` || t !== "zh-CN" && t.split("-")[0] === spoken.language) ?? "en";
  const cldrZone = new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone;
  const city = cldrZone.split("/").reduce((at, part) => at?.[part], load("dates", tag, "timeZoneNames").dates.timeZoneNames.zone)?.exemplarCity;
  const countries = ["en", tag].flatMap((t) => ["long", "short"].map((style) => new Intl.DisplayNames(t, { type: "region", style }).of(country)));
  return `- [${zone}, ${JSON.stringify(list([...countries, tag !== "en" && city]))}]\n`;
}).join(""));
