import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["bench/frames.ts"], testTimeout: 600_000, hookTimeout: 120_000 },
});
