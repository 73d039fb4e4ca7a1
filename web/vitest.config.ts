import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Browser tests drive in real time, so they mostly wait. What must be done in time is under `Learner.inStep`.
    maxWorkers: 4,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
