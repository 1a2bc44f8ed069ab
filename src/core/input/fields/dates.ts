import { fold } from "../../language/fold.ts";
import { formatDate } from "../../language/formats.ts";
import { LANGUAGES } from "../../language/phrase.ts";
import { says, things } from "../messages/values.ts";
import type { Slot } from "../slot.ts";
import type { Node } from "../yaml/node.ts";
import { type Field, field, refuse } from "./field.ts";
import { corrected, scalar } from "./values.ts";

type Digits = string | number | undefined;

function dayOf(year: Digits, month: Digits, day: Digits): string | undefined {
  const iso = `${year}-${`${month}`.padStart(2, "0")}-${`${day}`.padStart(2, "0")}`;
  const date = new Date(iso);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(iso) ? iso : undefined;
}

/** A month by its name, or the start of it, in either language. */
function monthNamed(name: string): number | undefined {
  const months = Array.from({ length: 12 }, (_, index) => index + 1).filter((month) =>
    LANGUAGES.some((language) => {
      const [, monthName = ""] = formatDate(`${dayOf(2000, month, 2)}`, language).split(" ");
      return fold(monthName).startsWith(fold(name));
    }),
  );
  return months.length === 1 ? months[0] : undefined;
}

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/;
const DAY_THEN_NAME = /^(?<day>\d\d?)(?:er|st|nd|rd|th)?[\s-](?<month>\p{L}{3,})\.?,?[\s-](?<year>\d{4})$/u;
const NAME_THEN_DAY = /^(?<month>\p{L}{3,})\.?\s(?<day>\d\d?)(?:st|nd|rd|th)?,?\s(?<year>\d{4})$/u;

/** Every day that the text could mean, day first before month first. */
function readingsOf(typed: string, isDayFirst: boolean): (string | undefined)[] {
  const iso = YEAR_FIRST.exec(typed);
  if (iso) return [dayOf(iso[1], iso[2], iso[3])];
  const digits = YEAR_LAST.exec(typed);
  if (digits) {
    const [, first, second, year] = digits;
    const dayFirst = dayOf(year, second, first);
    return isDayFirst ? [dayFirst] : [dayFirst, dayOf(year, first, second)];
  }
  const { day, month, year } = (DAY_THEN_NAME.exec(typed) ?? NAME_THEN_DAY.exec(typed))?.groups ?? {};
  return month ? [dayOf(year, monthNamed(month), day)] : [];
}

const WEEKDAY_FIRST =
  /^(?:le )?(?:(lun|mar(?=di|\.? \d+\w* \p{L})|mer|jeu|ven|sam|dim|mon|tue|wed|thu|fri|sat|sun)\p{L}*\.?,? )?(.+)/iu;
const WEEKDAYS = ["sun dim", "mon lun", "tue mar", "wed mer", "thu jeu", "fri ven", "sat sam"];

const fallsOn = (day: string, weekday: string): boolean =>
  WEEKDAYS[new Date(day).getUTCDay()]?.includes(weekday.toLowerCase()) ?? false;

function dayAt(slot: Slot, typed: string, hour = ""): string {
  const [, named = "", rest = typed] = WEEKDAY_FIRST.exec(typed) ?? [];
  const readings = readingsOf(rest, slot.reading.language === "fr").filter((each) => each !== undefined);
  const [day, other] = new Set(readings.filter((each) => fallsOn(each, named)));
  if (!day) refuse(slot, (readings.length > 0 ? says.otherWeekday : says.notADate)({ typed }));
  if (other) refuse(slot, says.twoDates({ typed, day, other }), corrected(slot.node as Node, day + hour));
  return day;
}

const typedAt = (slot: Slot): string =>
  scalar(slot, things.date)
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/ (?:midi|noon|midday)$/i, " 12h")
    // "By Thursday midnight" is the end of Thursday.
    .replace(/ (?:minuit|midnight)$/i, " 23h59");

/** A day, as `2026-03-14`. */
export const date: Field<string> = field({ kind: "date" }, (slot) => dayAt(slot, typedAt(slot)));

/** After a day: `20h`, `à 20 h 30`, `T20:30:00`, `at 8.30pm`. */
const HOUR =
  /(?:,? (?:(?:à|a|at|-) )?|\BT)(\d\d?)(?: ?h(?:eures?)?(?: ?(\d\d))?|:(\d\d)(?::00)?|(?:[:.](\d\d))? ?([ap])\.?m\.?)$/i;

function timeAt(slot: Slot, [typed, hours, french, plain, english, half]: RegExpExecArray): string {
  const minutes = french ?? plain ?? english ?? "00";
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) refuse(slot, says.notAnHour({ typed: typed.trim() }));
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return `${`${hour}`.padStart(2, "0")}:${minutes}`;
}

/** A day, perhaps with an hour by the club's own clock: `2026-03-14T20:30`. */
export const moment: Field<string> = field({ kind: "date" }, (slot) => {
  const typed = typedAt(slot);
  const hour = HOUR.exec(typed);
  return hour ? `${dayAt(slot, typed.slice(0, hour.index), hour[0])}T${timeAt(slot, hour)}` : dayAt(slot, typed);
});
