import { expect, test } from "vitest";
import { compress, expand, SAMPLES_PER_S, Thinner } from "../console/talk/telephone";

test("a sample comes back to within 2.5%, or nearly silent", () => {
  for (let sample = -1; sample <= 1; sample += 0.001) {
    expect(Math.abs(expand(compress(sample)) - sample)).toBeLessThan(0.025 * Math.abs(sample) + 1e-4);
  }
  expect([-9, 9].map(compress)).toEqual([1, 255]);
});

test.each([16_000, 44_100, 48_000])("a second at %i samples keeps its length and its pitch", (rate) => {
  const tone = Float32Array.from({ length: rate }, (_, index) =>
    Math.cos((2 * Math.PI * 440 * index) / rate),
  );
  const thinner = new Thinner(rate);
  const heard = [tone.slice(0, 4096), tone.slice(4096)].flatMap((part) => thinner.take(part)).map(expand);
  expect(heard).toHaveLength(SAMPLES_PER_S);
  expect(heard.filter((sample, index) => sample >= 0 && heard[index - 1] < 0)).toHaveLength(440);
});
