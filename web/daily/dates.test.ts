/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { addDays, dateAt, endEverywhere, isDate, startOf, weeksOf } from "./dates.ts";

Deno.test("each date begins where the one before it ends", () => {
  for (let date = "2027-12-01"; date < "2029-01-01"; date = addDays(date, 1)) {
    assert.equal(dateAt(startOf(date)), date);
    assert.equal(dateAt(startOf(date) - 1), addDays(date, -1));
  }
});

Deno.test("only a real date, written in full, is one", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-3-1", "20270301", "0001-01-01", "soon", ""];
  assert.deepEqual(texts.filter(isDate), ["2028-02-29"]);
});

Deno.test("a date ends everywhere at noon UTC on the next", () => {
  assert.equal(endEverywhere("2027-03-10"), Date.UTC(2027, 2, 11, 12));
});

Deno.test("a month is laid out in weeks from Monday", () => {
  assert.deepEqual(weeksOf("2027-02").map((week) => week[0]), ["2027-02-01", "2027-02-08", "2027-02-15", "2027-02-22"]);
  const august = weeksOf("2027-08");
  assert.deepEqual(august[0], [null, null, null, null, null, null, "2027-08-01"]);
  assert.deepEqual(august[5].slice(0, 3), ["2027-08-30", "2027-08-31", null]);
});
