// Classes come and go for a bounded time, in the yard and on the road by turns, while the server's memory is
// printed. A room keeps its seats for ten minutes, so memory rises for that long and should then stay level.
// Usage: node bench/server/soak.js [MINUTES]

import { metricsOf, runLoad, usageOf, withLukao } from "./programs.js";

const minutes = Number(process.argv[2] ?? 30);

await withLukao(async (server, url) => {
  const began_s = usageOf(server).at_s;
  console.log("minute\tmemory_MB\trooms\tattempts_saved\tdropped");
  for (let round = 0; usageOf(server).at_s < began_s + 60 * minutes; ++round) {
    const words = ["--drivers", 32, "--room-size", 16, "--seconds", 30, "--subject", 2 + (round % 2)];
    const { dropped } = await runLoad(url, words);
    const { at_s, memory_kB } = usageOf(server);
    const metrics = await metricsOf(url);
    const cells = [((at_s - began_s) / 60).toFixed(1), (memory_kB / 1000).toFixed(1), metrics.lukao_rooms];
    console.log([...cells, metrics.lukao_attempts_saved_total, dropped].join("\t"));
  }
});
