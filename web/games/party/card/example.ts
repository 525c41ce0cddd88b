/** A sample board, as a message has it: "HAPPY -GY-G, PARTY GGGGG". The tests check its tiles against the rules. */
export function exampleRows(sample: string): string[][] {
  return sample.split(", ").map((row) => row.split(" "));
}
